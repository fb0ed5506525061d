"""`say`, and texts with substitutions."""

from __future__ import annotations

from i7lite.analysis.adaptive import adapted_verb
from i7lite.analysis.phrases.matching import calls
from i7lite.analysis.phrases.reading.brackets import unbracketed
from i7lite.analysis.phrases.reading.callings import declare_all
from i7lite.analysis.phrases.reading.diagnosis import diagnose
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.texts.branches import Branches
from i7lite.model import ir, kinds, primitives
from i7lite.model.entities import Adjective, Variable
from i7lite.model.kinds import TEXT, VALUE
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import Response
from i7lite.problems import Mistake, messages
from i7lite.source import (
    LIBRARY,
    Word,
    Words,
    ends_sentence,
    is_text,
    spelling,
    split_at,
    without_the,
)
from i7lite.syntax.texts import as_printed, fragment_ends_sentence, pieces_of, spoken_pieces_of
from i7lite.wording import after, fits

Term = str | Words


def stored_text(outer: Reader, word: Word) -> str | Template:
    """A text that mentions no locals. Its substitutions are read later."""
    if "[" not in word and "]" not in word:
        return as_printed(word.text[1:-1])

    scope = outer.scope.without_locals()

    def analyse(routine: Routine) -> None:
        r = outer.within(Scope(scope))
        routine.body = text_body(r, word)
        routine.body[:0] = r.scope.prelude

    return outer.analysis.made(Template(word, Routine((word,), analyse)))


def read_text(r: Reader, words: Words) -> ir.Expr:
    """A text as a value. One that mentions a local is expanded at once."""
    word, scope = words[0], r.scope
    if "[" not in word or not (any(scope.blocks) or scope.options or scope.it):
        return ir.Const(stored_text(r, word), TEXT)
    inner = r.within(Scope(scope))
    body = text_body(inner, word)
    around = {*scope.visible().values(), *scope.options.values(), scope.it}
    if not all(around.isdisjoint(statement.walk()) for statement in body):
        scope.prelude += inner.scope.prelude
        return ir.Captured(body)
    template = r.analysis.made(Template(word, Routine(words)))
    template.routine.body = [*inner.scope.prelude, *body]
    return ir.Const(template, TEXT)


def text_body(r: Reader, word: Word) -> list[ir.Statement]:
    return _printing(r, list(pieces_of(word)), (word,), spoken=False)


def say(r: Reader, words: Words) -> list[ir.Statement]:
    """The statement whose words after `say` are these."""
    if "," in (words[0], words[-1]):
        raise Mistake(messages.SAY_STRAY_COMMA.at(words))
    if fits("(some) , , (more)", words):
        r.problems.add(messages.SAY_DOUBLE_COMMA.at(words))
    terms: list[Term] = []
    for item in split_at(words, ","):
        bare = unbracketed(item) or without_the(item)
        terms += spoken_pieces_of(bare[0]) if len(bare) == 1 and is_text(bare[0]) else [item]
    return _printing(r, terms, words, spoken=True)


def _printing(r: Reader, terms: list[Term], where: Words, spoken: bool) -> list[ir.Statement]:
    if len(terms) == 1 and isinstance(plain := terms[0], str):
        ending = "\n" if spoken and fragment_ends_sentence(plain) else ""
        return [ir.Print(plain + ending, opening=True)]
    branches = Branches(r, where)
    owes_newline = False
    for term in terms:
        code: list[ir.Statement] | None = None
        running_on = closes = False
        if isinstance(term, str):
            code, closes = [ir.Print(term)], fragment_ends_sentence(term)
        elif not branches.is_marker(term):
            code = []
            with r.problems:
                code, running_on, closes = _substitution(r.within(r.scope), term)
        if owes_newline and not running_on:
            branches.add_newline()
        if code is not None:
            branches.add(code)
        elif not isinstance(term, str):
            branches.mark(term)
        owes_newline = spoken and closes
    if owes_newline:
        branches.add_newline()
    return branches.finish()


def _substitution(r: Reader, words: Words) -> tuple[list[ir.Statement], bool, bool]:
    """Its code; whether it runs on from a full stop; and whether it ends a sentence itself."""
    if response := response_in(r, words):
        return [ir.Print(), ir.Do(_issuing(r, response))], False, response.ends_sentence
    words = unbracketed(words) or words
    if verb := adapted_verb(r.world, words):
        _warn_if_verb_hides(r, words)
        return [ir.Print(), ir.Do(verb)], True, False
    if words == ("s",) and words[0].text == "S" and (named := r.reading(words)):
        return [ir.Print(), ir.Do(r.call(primitives.SAY_VALUE, named, named.kind))], False, False
    found = calls.statements(r, "say", words)
    if found is None and r.world.find(words, Adjective) is not None:
        return [ir.Print(spelling(words))], True, False
    if found is None and (again := after("say", words)):
        say(r, again)  # which is checked, but has no effect
        r.problems.add(messages.SAY_INSIDE_SAY.at(words))
        return [], False, False
    if found is None:
        raise diagnose(r, words, "substitution")
    code, phrase = found
    declare_all(r, code, words)
    if phrase.where and phrase.capitalised and words[0].text.islower():
        r.problems.add(messages.SAY_CAPITAL_MISSING.at(words))
    takes_text = phrase.parameters and phrase.parameters[0].kind is TEXT
    literal = next(filter(is_text, words), None) if takes_text else None
    closes = bool(literal and ends_sentence(literal[1:-1]))
    return [ir.Print(), *code], phrase.running_on, closes


def _warn_if_verb_hides(r: Reader, words: Words) -> None:
    """Said alone, a verb comes before any variable or `To say` phrase of the same name."""
    if words[0].file.name == LIBRARY:
        return
    is_phrase = any(
        None not in family.wording and len(family.wording) == len(words)
        for family in r.phrasebook.candidates("say", words)
    )
    if is_phrase or r.scope.find(words) or r.world.find(words, Variable):
        help = (
            messages.RENAME_PHRASE
            if is_phrase
            else messages.SAY_WITH_THE.format(name=spelling(words))
        )
        r.problems.add(messages.SAID_AS_A_VERB.at(words, help=help))


def response_letter(words: Words) -> str:
    """The letter, if these words are a text that is marked like `"..." (A)`."""
    match words:
        case [text, "(", letter, ")"] if is_text(text) and len(letter) == 1:
            return letter.text if "A" <= letter.text <= "Z" else ""
    return ""


def response_in(r: Reader, words: Words) -> Response | None:
    letter = response_letter(words)
    rule = r.scope.rule
    if letter and not (rule and letter in rule.responses):
        raise Mistake(messages.RESPONSE_IN_NAMELESS_RULE.at(words))
    return rule.responses[letter] if rule and letter else None


def _issuing(r: Reader, response: Response) -> ir.Expr:
    visible = list(r.scope.visible().values())
    r.analysis.has_side_effects = True
    response.rule.names.update({each.name: each.kind for each in visible})
    names = tuple(each.name for each in visible)
    return r.call(primitives.ISSUE_RESPONSE, response, names, ir.Pack(list(visible), VALUE))


def response_value(r: Reader, response: Response) -> ir.Expr:
    """A response that is used as a text, rather than said."""
    return (
        ir.Captured([ir.Do(_issuing(r, response))])
        if r.scope.visible()
        else (r.call(primitives.RESPONSE_TEXT, ir.Const(response, kinds.RESPONSE)))
    )
