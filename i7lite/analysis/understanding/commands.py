"""The verbs that begin commands, and the lines that lead from them to actions and mistakes."""

from __future__ import annotations

from itertools import pairwise

from i7lite.analysis.state import Analysis
from i7lite.analysis.understanding.lines import check_one_multiple, refuse_related_tokens
from i7lite.analysis.understanding.ordering import insert_shortest_first
from i7lite.model import kinds
from i7lite.model.grammar import (
    WORD_SIZE,
    Element,
    Grammar,
    Line,
    Literal,
    TextToken,
    ValueToken,
    gives_value,
    kind_given,
)
from i7lite.model.kinds import Fit, Kind, fit
from i7lite.model.rules import Action, Slot
from i7lite.model.world import World
from i7lite.problems import AlreadyReported, Mistake, closest, quoted
from i7lite.source import Word, Words, spelling


def cut_verbs(world: World) -> None:
    """Settle how many letters of a word count, now that the use options are known."""
    grammar = world.grammar
    grammar.word_size = max(WORD_SIZE, world.options.get("dict_word_size", 0))
    grammar.commands = {grammar.cut(verb): lines for verb, lines in grammar.commands.items()}


def add_command(analysis: Analysis, line: Line) -> None:
    """File a line, whose meaning is already set, under its verb."""
    _check_tokens(line)
    if line.action:
        _check_nouns(line, line.action)
    first, *rest = line.elements
    lines = analysis.world.grammar.verbless
    if isinstance(first, Literal):
        if len(first.words) > 1 or first.optional:
            raise Mistake(
                "bad-grammar-line",
                line.where,
                f"The first word of the command {line.where[0].text} cannot have alternatives.",
                'Give each verb its own text, or write: Understand the command "..." as "...".',
            )
        line.elements = tuple(rest)
        lines = analysis.world.grammar.commands.setdefault(first.words[0], [])
    insert_shortest_first(analysis, lines, line)


def doubt_verbs(world: World, texts: Words) -> None:
    """Keep the verbs of a failed sentence, so that their synonyms are not reported too."""
    for text in texts:
        if verb := next(iter(_typed(text)), None):
            world.grammar.commands.setdefault(world.grammar.cut(verb), [])


def forget_verb(analysis: Analysis, words: Words) -> None:
    analysis.world.grammar.commands.pop(_verb(analysis, words), None)


def add_synonym(analysis: Analysis, new: Words, old: Word) -> None:
    commands = analysis.world.grammar.commands
    verb, original = _verb(analysis, new), _verb(analysis, (old,))
    if original not in commands:
        if original in analysis.doubtful:
            raise AlreadyReported
        meant = closest(original, commands)
        raise Mistake(
            "unknown-command",
            (old,),
            f"There is no command {old.text} yet for {spelling(new)} to stand for.",
            f'Did you mean "{meant}"?' if meant else f"First understand {old.text} as an action.",
        )
    if existing := commands.get(verb):
        earlier = next((line.where for line in existing if line.where), ())
        raise Mistake(
            "duplicate-command",
            new,
            f"The command {spelling(new)} already has a meaning of its own.",
            f"First write: Understand the command {spelling(new)} as something new.",
            (earlier, "It is given a meaning here."),
        )
    commands[verb] = commands[original]


def forget_action(grammar: Grammar, action: Action) -> None:
    for lines in (*grammar.commands.values(), grammar.verbless):
        lines[:] = [line for line in lines if line.action is not action]


def settle_commands(grammar: Grammar) -> None:
    grammar.commands = {verb: lines for verb, lines in grammar.commands.items() if lines}
    for verb, lines in grammar.testing.items():
        grammar.commands[grammar.cut("!" + verb if verb in grammar.commands else verb)] = lines
    grammar.prepositions = {
        word
        for lines in (*grammar.commands.values(), grammar.verbless)
        for line in lines
        for element in line.elements
        if type(element) is Literal
        for word in element.words
    }


def _typed(text: Word) -> list[str]:
    return text.strip('"').lower().split()


def _verb(analysis: Analysis, words: Words) -> str:
    """Inform goes by the first word alone, whether or not it is in quotation marks."""
    text, typed = words[0], _typed(words[0])
    if len(typed) != 1:
        raise Mistake(
            "bad-understanding",
            (text,),
            f"A command here is the single word that begins it, which {text.text} is not.",
            f"To give several words a meaning, write: Understand {text.text} as (an action).",
        )
    if len(words) > 1 or "/" in text.strip('"/'):
        analysis.problems.warning(
            "bad-understanding",
            words,
            f"Inform reads {quoted(words)} as the one command '{typed[0]}'.",
            'List commands like this: Understand the commands "grab" and "snag" as ...',
        )
    return analysis.world.grammar.cut(typed[0])


def _check_tokens(line: Line) -> None:
    elements, text = line.elements, line.where[0].text
    refuse_related_tokens(line, "a command")
    if sum(map(gives_value, elements)) > 2:
        message = f"The command {text} has more than two tokens that stand for something."
        hint = "An action applies to two things at most."
        raise Mistake("bad-grammar-line", line.where, message, hint)
    check_one_multiple(line)
    for element, following in pairwise(elements):
        if isinstance(element, TextToken) and not isinstance(following, Literal):
            message = f"Nothing in {text} shows where the [text] ends and the next token begins."
            hint = 'Put a word between them, as in "write [text] on [something]".'
            raise Mistake("bad-grammar-line", line.where, message, hint)


def _check_nouns(line: Line, action: Action) -> None:
    tokens = [each for each in line.elements if gives_value(each)]
    text = line.where[0].text
    if line.reversed and len(tokens) < 2:
        message = f"The nouns of {text} cannot be reversed, since it does not have two."
        raise Mistake("grammar-mismatch", line.where, message, "Remove '(with nouns reversed)'.")
    if line.reversed:
        tokens.reverse()
    if _suit(tokens, action.slots):
        return
    given = " and ".join(_in_words(kind_given(token) or kinds.TOPIC) for token in tokens)
    wanted = " and ".join(_in_words(slot.kind) for slot in action.slots) or "nothing"
    if _suit(tokens[::-1], action.slots):
        hint = f"{'Remove' if line.reversed else 'Add'} '(with nouns reversed)'."
    else:
        hint = "Change the tokens, or what the action applies to, so that they agree."
    raise Mistake(
        "grammar-mismatch",
        line.where,
        f"The command {text} supplies {given}, but {action.name} applies to {wanted}.",
        hint,
        (action.where, "The action is declared here."),
    )


def _suit(tokens: list[Element], slots: tuple[Slot, ...]) -> bool:
    return len(tokens) <= len(slots) and all(
        _suits(token, slot.kind) for token, slot in zip(tokens, slots, strict=False)
    )


def _suits(token: Element, wanted: Kind) -> bool:
    if isinstance(token, ValueToken) and token.duration and wanted is kinds.NUMBER:
        return True  # the number of minutes
    given = kind_given(token) or kinds.TOPIC
    return (given.is_object and wanted.is_object) or fit(given, wanted) is not Fit.NEVER


def _in_words(kind: Kind) -> str:
    return "one thing" if kind.is_object else f"one {kind}"
