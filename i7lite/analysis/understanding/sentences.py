"""Acting on each form of `Understand` sentence."""

from __future__ import annotations

from i7lite.analysis.phrases import fragments
from i7lite.analysis.state import Analysis
from i7lite.analysis.understanding import commands
from i7lite.analysis.understanding.lines import check_outside_commands, read_line
from i7lite.analysis.understanding.meanings import (
    Meaning,
    SomeOfKind,
    State,
    Value,
    is_one_name,
    read_meaning,
    read_meanings,
    read_property,
)
from i7lite.analysis.understanding.named_tokens import named_token, settle_tokens
from i7lite.analysis.understanding.ordering import insert_longest_first
from i7lite.analysis.understanding.synonyms import add_name
from i7lite.model.entities import Instance
from i7lite.model.grammar import Line, VisibleProperty
from i7lite.model.kinds import Kind
from i7lite.model.routines import Routine
from i7lite.model.rules import Action
from i7lite.problems import Mistake, messages
from i7lite.source import Words, is_text, without_article
from i7lite.syntax.special.understand import (
    AsMistake,
    AsNamed,
    AsPlural,
    AsToken,
    UnderstandCommands,
    Understanding,
    UnderstandNothing,
    UnderstandProperties,
    UnderstandWords,
)


def obey_all(analysis: Analysis, sentences: list[Understanding]) -> None:
    """Obey the sentences in order, except that a token may be used before it is defined."""
    _define_tokens(analysis, [each for each in sentences if isinstance(each, UnderstandWords)])
    for sentence in sentences:
        with analysis.problems:
            _obey(analysis, sentence)


def _define_tokens(analysis: Analysis, sentences: list[UnderstandWords]) -> None:
    definitions = []
    for sentence in sentences:
        for meaning in sentence.meanings:
            if isinstance(meaning, AsToken):
                with analysis.problems:
                    definitions.append((sentence, named_token(analysis.world, *meaning.words)))
    for sentence, token in definitions:
        with analysis.problems:
            token.lines += _lines(analysis, sentence, may_be_empty=True)
    settle_tokens(analysis)


def _obey(analysis: Analysis, sentence: Understanding) -> None:
    match sentence:
        case UnderstandWords():
            _understand_words(analysis, sentence)
        case UnderstandProperties():
            _show_properties(analysis, sentence)
        case UnderstandCommands():
            _change_verbs(analysis, sentence)
        case UnderstandNothing():
            _forget_actions(analysis, sentence.actions)


def _lines(analysis: Analysis, sentence: UnderstandWords, may_be_empty: bool = False) -> list[Line]:
    condition = _condition(analysis, sentence.condition)
    lines = []
    for text in sentence.texts:
        with analysis.problems:
            line = read_line(analysis, text, may_be_empty)
            line.condition = condition
            lines.append(line)
    return lines


def _condition(analysis: Analysis, words: Words) -> Routine | None:
    if not words:
        return None
    if fragments.is_action(analysis, words):
        raise Mistake(messages.ACTION_IN_UNDERSTAND_CONDITION.at(words))
    return fragments.condition(analysis, words)


def _understand_words(analysis: Analysis, sentence: UnderstandWords) -> None:
    meanings = sentence.meanings
    names = [each.name for each in meanings if isinstance(each, AsNamed)]
    if is_one_name(analysis, sentence.undivided, names):
        meanings = [AsNamed(sentence.undivided, sentence.undivided, ())]
    for meaning in meanings:
        match meaning:
            case AsNamed():
                _add_lines(analysis, sentence, meaning)
            case AsPlural():
                _add_plurals(analysis, sentence, meaning.name)
            case AsMistake():
                _add_mistakes(analysis, sentence, meaning.reply)


def _add_lines(analysis: Analysis, sentence: UnderstandWords, named: AsNamed) -> None:
    try:
        meaning = read_meaning(analysis, named.name)
    except Mistake:
        commands.doubt_verbs(analysis.world, sentence.texts)
        raise
    for line in _lines(analysis, sentence):
        line.reversed = bool(named.reversal) and isinstance(meaning, Action)
        with analysis.problems:
            _add_line(analysis, line, meaning)


def _add_line(analysis: Analysis, line: Line, meaning: Meaning) -> None:
    grammar = analysis.world.grammar
    match meaning:
        case Action():
            line.action = meaning
            commands.add_command(analysis, line)
        case Value():
            check_outside_commands(line, f"a {meaning.kind}", most_values=0)
            line.value = meaning.value
            insert_longest_first(analysis, grammar.values.setdefault(meaning.kind, []), line)
        case State():
            check_outside_commands(line, "an adjective", most_values=1)
            insert_longest_first(analysis, grammar.states.setdefault(meaning, []), line)
        case _:
            add_name(analysis, meaning, line)


def _add_mistakes(analysis: Analysis, sentence: UnderstandWords, reply: Words) -> None:
    text = fragments.text(analysis, *reply) if reply else ""
    for line in _lines(analysis, sentence):
        line.mistake = text
        with analysis.problems:
            commands.add_command(analysis, line)


def _add_plurals(analysis: Analysis, sentence: UnderstandWords, name: Words) -> None:
    owner = read_meaning(analysis, name)
    if not isinstance(owner, Instance | Kind | SomeOfKind):
        raise _not_an_owner(name, "have a plural")
    for line in _lines(analysis, sentence):
        line.plural = True
        add_name(analysis, owner, line)


def _show_properties(analysis: Analysis, sentence: UnderstandProperties) -> None:
    properties = [read_property(analysis, without_article(name)) for name in sentence.properties]
    condition = _condition(analysis, sentence.condition)
    owners = read_meanings(analysis, sentence.owners)
    if len(owners) > 1:
        analysis.problems.add(messages.PROPERTY_DESCRIBES_SEVERAL.at(sentence.owners))
    for owner in owners:
        if not isinstance(owner, Instance | Kind):
            raise _not_an_owner(sentence.owners, "be named by a property")
        for prop in properties:
            if not prop.is_provided_by(owner):
                raise Mistake(
                    messages.NAMED_BY_MISSING_PROPERTY.at(sentence.owners, prop=prop.name)
                )
            visible = VisibleProperty(prop, sentence.describes, condition)
            analysis.world.grammar.synonyms_of(owner).properties.append(visible)


def _not_an_owner(words: Words, purpose: str) -> Mistake:
    return Mistake(messages.NOT_AN_OBJECT_OR_KIND.at(words, purpose=purpose))


def _forget_actions(analysis: Analysis, words: Words) -> None:
    for action in [None] if is_text(words[0]) else read_meanings(analysis, words):
        if not isinstance(action, Action):
            raise Mistake(messages.NOTHING_UNDERSTOOD_AS_NON_ACTION.at(words))
        commands.forget_action(analysis.world.grammar, action)


def _change_verbs(analysis: Analysis, sentence: UnderstandCommands) -> None:
    for words in sentence.commands:
        with analysis.problems:
            if sentence.original:
                commands.add_synonym(analysis, words, sentence.original)
            else:
                commands.forget_verb(analysis, words)
