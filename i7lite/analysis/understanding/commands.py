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
from i7lite.problems import AlreadyReported, Mistake, closest, messages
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
            raise Mistake(messages.SLASH_IN_FIRST_WORD.at(line.where, line=line.where[0].text))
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
            messages.UNKNOWN_COMMAND.at((old,), old=old.text, new=spelling(new), meant=meant)
        )
    if existing := commands.get(verb):
        earlier = next((line.where for line in existing if line.where), ())
        raise Mistake(messages.COMMAND_TAKEN.at(new, new=spelling(new), note=earlier))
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
        raise Mistake(messages.COMMAND_NOT_ONE_WORD.at((text,), text=text.text))
    if len(words) > 1 or "/" in text.strip('"/'):
        analysis.problems.add(messages.COMMANDS_READ_AS_ONE.at(words, typed=typed[0]))
    return analysis.world.grammar.cut(typed[0])


def _check_tokens(line: Line) -> None:
    elements, text = line.elements, line.where[0].text
    refuse_related_tokens(line, "a command")
    if sum(map(gives_value, elements)) > 2:
        raise Mistake(messages.TOO_MANY_TOKENS_IN_COMMAND.at(line.where, text=text))
    check_one_multiple(line)
    for element, following in pairwise(elements):
        if isinstance(element, TextToken) and not isinstance(following, Literal):
            raise Mistake(messages.TEXT_TOKEN_UNBOUNDED.at(line.where, text=text))


def _check_nouns(line: Line, action: Action) -> None:
    tokens = [each for each in line.elements if gives_value(each)]
    text = line.where[0].text
    if line.reversed and len(tokens) < 2:
        raise Mistake(messages.NOUNS_CANNOT_BE_REVERSED.at(line.where, text=text))
    if line.reversed:
        tokens.reverse()
    if _suit(tokens, action.slots):
        return
    given = " and ".join(_in_words(kind_given(token) or kinds.TOPIC) for token in tokens)
    wanted = " and ".join(_in_words(slot.kind) for slot in action.slots) or "nothing"
    if _suit(tokens[::-1], action.slots):
        hint = messages.REVERSE_THE_NOUNS.format(add_or_remove="Remove" if line.reversed else "Add")
    else:
        hint = messages.MAKE_TOKENS_AGREE
    raise Mistake(
        messages.TOKENS_DO_NOT_SUIT_ACTION.at(
            line.where,
            text=text,
            given=given,
            action=action.name,
            wanted=wanted,
            help=hint,
            note=action.where,
        )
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
