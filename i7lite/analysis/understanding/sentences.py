"""Acting on each form of `Understand` sentence."""

from __future__ import annotations

from i7lite.analysis.phrases import fragments
from i7lite.analysis.understanding import commands
from i7lite.analysis.understanding.lines import check_outside_commands, read_line
from i7lite.analysis.understanding.meanings import (
    Meaning,
    SomeOfKind,
    State,
    Value,
    is_one_name,
    provides,
    read_meaning,
    read_meanings,
    read_property,
)
from i7lite.analysis.understanding.named_tokens import named_token, settle_tokens
from i7lite.analysis.understanding.namings import add_name, settle_namings
from i7lite.analysis.understanding.ordering import insert_longest_first
from i7lite.model.entities import Instance
from i7lite.model.grammar import Line, VisibleProperty
from i7lite.model.kinds import Kind
from i7lite.model.routines import Routine
from i7lite.model.rules import Action
from i7lite.model.world import World
from i7lite.problems import Mistake, quoted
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


def understand(world: World, sentences: list[Understanding]) -> None:
    """Obey the sentences in order, except that a token may be used before it is defined."""
    commands.cut_verbs(world)
    _define_tokens(world, [each for each in sentences if isinstance(each, UnderstandWords)])
    for sentence in sentences:
        with world.problems:
            _obey(world, sentence)
    commands.settle_commands(world.grammar)
    settle_namings(world)


def _define_tokens(world: World, sentences: list[UnderstandWords]) -> None:
    definitions = []
    for sentence in sentences:
        for meaning in sentence.meanings:
            if isinstance(meaning, AsToken):
                with world.problems:
                    definitions.append((sentence, named_token(world, *meaning.words)))
    for sentence, token in definitions:
        with world.problems:
            token.lines += _lines(world, sentence, may_be_empty=True)
    settle_tokens(world)


def _obey(world: World, sentence: Understanding) -> None:
    match sentence:
        case UnderstandWords():
            _understand_words(world, sentence)
        case UnderstandProperties():
            _show_properties(world, sentence)
        case UnderstandCommands():
            _change_verbs(world, sentence)
        case UnderstandNothing():
            _forget_actions(world, sentence.actions)


def _lines(world: World, sentence: UnderstandWords, may_be_empty: bool = False) -> list[Line]:
    condition = _condition(world, sentence.condition)
    lines = []
    for text in sentence.texts:
        with world.problems:
            line = read_line(world, text, may_be_empty)
            line.condition = condition
            lines.append(line)
    return lines


def _condition(world: World, words: Words) -> Routine | None:
    if not words:
        return None
    if fragments.is_action(world, words):
        raise Mistake(
            "bad-understanding",
            words,
            f"{quoted(words)} is an action, and there is none yet while a command is being read.",
            "Test the state of the world here, and test the action in a rule.",
        )
    return fragments.condition(world, words)


def _understand_words(world: World, sentence: UnderstandWords) -> None:
    meanings = sentence.meanings
    names = [each.name for each in meanings if isinstance(each, AsNamed)]
    if is_one_name(world, sentence.undivided, names):
        meanings = [AsNamed(sentence.undivided, sentence.undivided, ())]
    for meaning in meanings:
        match meaning:
            case AsNamed():
                _add_lines(world, sentence, meaning)
            case AsPlural():
                _add_plurals(world, sentence, meaning.name)
            case AsMistake():
                _add_mistakes(world, sentence, meaning.reply)


def _add_lines(world: World, sentence: UnderstandWords, named: AsNamed) -> None:
    try:
        meaning = read_meaning(world, named.name)
    except Mistake:
        commands.doubt_verbs(world, sentence.texts)
        raise
    for line in _lines(world, sentence):
        line.reversed = bool(named.reversal) and isinstance(meaning, Action)
        with world.problems:
            _add_line(world, line, meaning)


def _add_line(world: World, line: Line, meaning: Meaning) -> None:
    grammar = world.grammar
    match meaning:
        case Action():
            line.action = meaning
            commands.add_command(world, line)
        case Value():
            check_outside_commands(line, f"a {meaning.kind}", most_values=0)
            line.value = meaning.value
            insert_longest_first(world, grammar.values.setdefault(meaning.kind, []), line)
        case State():
            check_outside_commands(line, "an adjective", most_values=1)
            insert_longest_first(world, grammar.states.setdefault(meaning, []), line)
        case _:
            add_name(world, meaning, line)


def _add_mistakes(world: World, sentence: UnderstandWords, reply: Words) -> None:
    text = fragments.text(world, *reply) if reply else ""
    for line in _lines(world, sentence):
        line.mistake = text
        with world.problems:
            commands.add_command(world, line)


def _add_plurals(world: World, sentence: UnderstandWords, name: Words) -> None:
    owner = read_meaning(world, name)
    if not isinstance(owner, Instance | Kind | SomeOfKind):
        raise _not_an_owner(name, "have a plural")
    for line in _lines(world, sentence):
        line.plural = True
        add_name(world, owner, line)


def _show_properties(world: World, sentence: UnderstandProperties) -> None:
    properties = [read_property(world, without_article(name)) for name in sentence.properties]
    condition = _condition(world, sentence.condition)
    owners = read_meanings(world, sentence.owners)
    if len(owners) > 1:
        world.problems.inform_refuses(sentence.owners, "Write a sentence for each of them.")
    for owner in owners:
        if not isinstance(owner, Instance | Kind):
            raise _not_an_owner(sentence.owners, "be named by a property")
        for prop in properties:
            if not provides(owner, prop):
                raise Mistake(
                    "property-not-provided",
                    sentence.owners,
                    f"{quoted(sentence.owners)} has no {prop.name} property to be named by.",
                    "Give it the property, or name a kind that has it.",
                )
            visible = VisibleProperty(prop, sentence.describes, condition)
            world.grammar.synonyms_of(owner).properties.append(visible)


def _not_an_owner(words: Words, purpose: str) -> Mistake:
    message = f"Only an object or a kind of object can {purpose}, and {quoted(words)} is neither."
    return Mistake("bad-understanding", words, message)


def _forget_actions(world: World, words: Words) -> None:
    for action in [None] if is_text(words[0]) else read_meanings(world, words):
        if not isinstance(action, Action):
            message = f"'Understand nothing' removes an action's commands, but {quoted(words)} "
            hint = "To stop an object answering to its name, make it privately-named."
            raise Mistake("bad-understanding", words, message + "is not an action.", hint)
        commands.forget_action(world.grammar, action)


def _change_verbs(world: World, sentence: UnderstandCommands) -> None:
    for words in sentence.commands:
        with world.problems:
            if sentence.original:
                commands.add_synonym(world, words, sentence.original)
            else:
                commands.forget_verb(world, words)
