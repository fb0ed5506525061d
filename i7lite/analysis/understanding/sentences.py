"""Taking an `Understand` sentence apart, and acting on it."""

from __future__ import annotations

from typing import NamedTuple

from i7lite.analysis import phrases
from i7lite.analysis.understanding import commands
from i7lite.analysis.understanding.lines import read_line, token_name
from i7lite.analysis.understanding.meanings import (
    Meaning,
    State,
    Value,
    provides,
    read_meaning,
    read_property,
    unknown_meaning,
)
from i7lite.analysis.understanding.named_tokens import settle_tokens
from i7lite.analysis.understanding.namings import add_name, settle_namings
from i7lite.analysis.understanding.ordering import insert_longest_first
from i7lite.model.entities import Instance
from i7lite.model.grammar import Line, NamedToken, VisibleProperty
from i7lite.model.kinds import Kind
from i7lite.model.routines import Routine
from i7lite.model.rules import Action
from i7lite.model.world import World
from i7lite.problems import Mistake, quoted
from i7lite.source import (
    Words,
    is_text,
    outside_brackets,
    spelling,
    split_at,
    without_article,
)

_REVERSED = ("(", "with", "nouns", "reversed", ")")


class Sentence(NamedTuple):
    """`Understand (subject) as (meaning) when (proviso)`."""

    subject: Words
    meaning: Words
    proviso: Words

    @property
    def defines_token(self) -> bool:
        return is_text(self.subject[0]) and is_text(self.meaning[0])


def understand(world: World, wordings: list[Words]) -> None:
    """Obey the sentences in order, except that a token may be used before it is defined."""
    commands.cut_verbs(world)
    sentences: list[Sentence] = []
    for words in wordings:
        with world.problems:
            sentences.append(_divide(words))
    definitions = []
    for sentence in sentences:
        if sentence.defines_token:
            with world.problems:
                definitions += [(sentence, token) for token in _tokens(world, sentence.meaning)]
    for sentence, token in definitions:
        with world.problems:
            token.lines += _lines(world, sentence)
    settle_tokens(world)
    for sentence in sentences:
        if not sentence.defines_token:
            with world.problems:
                _obey(world, sentence)
    commands.settle_commands(world.grammar)
    settle_namings(world)


def _divide(words: Words) -> Sentence:
    positions = outside_brackets(words)
    middle = next((at for at in positions if words[at] == "as"), 0)
    if not 1 < middle < len(words) - 1:
        raise Mistake(
            "bad-understanding",
            words,
            f"{quoted(words)} does not say which words are to be understood as what.",
            'Write it like this: Understand "lantern" as the lamp.',
        )
    later = (at for at in positions if middle + 1 < at < len(words) - 1)
    end = next((at for at in later if words[at] in ("when", "while")), len(words))
    return Sentence(words[1:middle], words[middle + 1 : end], words[end + 1 :])


def _tokens(world: World, words: Words) -> list[NamedToken]:
    tokens = []
    for text in _texts(words):
        name = " ".join(token_name(text) or ())
        if not name:
            raise Mistake(
                "bad-understanding",
                (text,),
                f"Words cannot be understood as other words, such as {text.text}.",
                'Name the action or object that they mean, or a new token such as "[greeting]".',
            )
        tokens.append(world.grammar.tokens.setdefault(name, NamedToken(name)))
    return tokens


def _texts(words: Words) -> Words:
    """The quoted texts in a list of them."""
    pieces = split_at(words, ",", "and", "or")
    for piece in pieces:
        if len(piece) > 1 and all(map(is_text, piece)):
            message = f"Nothing joins {piece[0].text} to {piece[1].text}."
            raise Mistake("bad-understanding", piece, message, "Put 'or' between them.")
        if len(piece) > 1 or not is_text(piece[0]):
            raise Mistake(
                "bad-understanding",
                piece,
                f"What the player types has to be in quotation marks, and {quoted(piece)} is not.",
                None if any(map(is_text, piece)) else f'Write "{spelling(piece)}".',
            )
    return tuple(piece[0] for piece in pieces)


def _lines(world: World, sentence: Sentence) -> list[Line]:
    condition = _condition(world, sentence.proviso)
    is_token = is_text(sentence.meaning[0]) and token_name(sentence.meaning[0]) is not None
    lines = []
    for text in _texts(sentence.subject):
        with world.problems:
            lines.append(read_line(world, text, may_be_empty=is_token))
            lines[-1].condition = condition
    return lines


def _condition(world: World, words: Words) -> Routine | None:
    if not words:
        return None
    if phrases.is_action(world, words):
        raise Mistake(
            "bad-understanding",
            words,
            f"{quoted(words)} is an action, and there is none yet while a command is being read.",
            "Test the state of the world here, and test the action in a rule.",
        )
    return phrases.condition(world, words)


def _obey(world: World, sentence: Sentence) -> None:
    subject = without_article(sentence.subject)
    meaning = without_article(sentence.meaning)
    if subject == ("nothing",):
        _forget_actions(world, sentence)
    elif subject[0] in ("command", "commands") and subject[1:]:
        _change_verbs(world, _texts(subject[1:]), sentence)
    elif subject[-1] == "property" and subject[1:]:
        _show_properties(world, sentence)
    elif meaning[0] == "mistake" and meaning[1:2] in ((), ("(",)):
        _add_mistakes(world, sentence, meaning[1:])
    elif meaning[:2] == ("plural", "of") and meaning[2:]:
        _add_plurals(world, sentence, meaning[2:])
    else:
        _add_lines(world, sentence)


def _meanings(world: World, words: Words) -> list[Meaning]:
    if whole := read_meaning(world, words):
        return [whole]
    meanings = []
    for piece in split_at(words, ",", "and", "or") or [words]:
        meaning = read_meaning(world, piece)
        if meaning is None:
            raise unknown_meaning(world, piece)
        meanings.append(meaning)
    return meanings


def _add_lines(world: World, sentence: Sentence) -> None:
    words = sentence.meaning
    is_reversed = words[-len(_REVERSED) :] == _REVERSED and len(words) > len(_REVERSED)
    _texts(sentence.subject)
    try:
        meanings = _meanings(world, words[: -len(_REVERSED)] if is_reversed else words)
    except Mistake:
        _doubt_verbs(world, sentence)
        raise
    for meaning in meanings:
        if is_reversed and not isinstance(meaning, Action):
            message = "Only an action has nouns to reverse."
            raise Mistake("bad-understanding", words, message, "Remove '(with nouns reversed)'.")
        for line in _lines(world, sentence):
            line.reversed = is_reversed
            with world.problems:
                _add_line(world, line, meaning)


def _doubt_verbs(world: World, sentence: Sentence) -> None:
    """Keep the verbs of a failed sentence, so that their synonyms are not reported too."""
    for text in _texts(sentence.subject):
        for verb in text.text[1:-1].lower().split()[:1]:
            world.grammar.commands.setdefault(world.grammar.cut(verb), [])


def _add_line(world: World, line: Line, meaning: Meaning) -> None:
    grammar = world.grammar
    if isinstance(meaning, Action):
        line.action = meaning
        commands.add_command(world, line)
    elif isinstance(meaning, Value):
        line.value = meaning.value
        insert_longest_first(world, grammar.values.setdefault(meaning.kind, []), line)
    elif isinstance(meaning, State):
        insert_longest_first(world, grammar.states.setdefault(meaning, []), line)
    else:
        add_name(world, meaning, line)


def _add_mistakes(world: World, sentence: Sentence, reply: Words) -> None:
    if reply and (len(reply) != 3 or not is_text(reply[1])):
        raise Mistake(
            "bad-understanding",
            reply,
            "The reply to a mistake has to be one quoted text, in round brackets.",
            'Write it like this: as a mistake ("That will not help.").',
        )
    text = phrases.text(world, reply[1]) if reply else ""
    for line in _lines(world, sentence):
        line.mistake = text
        with world.problems:
            commands.add_command(world, line)


def _owners(world: World, words: Words, purpose: str) -> list[Instance | Kind]:
    meanings = _meanings(world, words)
    owners = [each for each in meanings if isinstance(each, Instance | Kind)]
    if len(owners) < len(meanings):
        message = (
            f"Only an object or a kind of object can {purpose}, and {quoted(words)} is neither."
        )
        raise Mistake("bad-understanding", words, message)
    return owners


def _add_plurals(world: World, sentence: Sentence, words: Words) -> None:
    for owner in _owners(world, words, "have a plural"):
        for line in _lines(world, sentence):
            line.plural = True
            add_name(world, owner, line)


def _show_properties(world: World, sentence: Sentence) -> None:
    names = [without_article(piece) for piece in split_at(sentence.subject, ",", "and", "or")]
    properties = [
        read_property(world, name[:-1] if name[1:] and name[-1] == "property" else name)
        for name in names
    ]
    words = sentence.meaning
    describes = words[0] == "describing"
    target = words[1:] if describes else words[2:] if words[:2] == ("referring", "to") else ()
    if not target:
        raise Mistake(
            "bad-understanding",
            words,
            f"A property cannot be understood as {quoted(words)}.",
            "Write 'as describing' or 'as referring to', and then an object or a kind.",
        )
    condition = _condition(world, sentence.proviso)
    for owner in _owners(world, target, "be named by a property"):
        for prop in properties:
            if not provides(owner, prop):
                raise Mistake(
                    "property-not-provided",
                    target,
                    f"{quoted(target)} cannot have the {prop.name} property to be named by.",
                    "Give it the property, or name a kind that has it.",
                )
            visible = VisibleProperty(prop, describes, condition)
            world.grammar.synonyms_of(owner).properties.append(visible)


def _refuse_proviso(sentence: Sentence) -> None:
    if sentence.proviso:
        raise Mistake(
            "bad-understanding",
            sentence.proviso,
            "This sentence changes a command for the whole story, so it cannot have a condition.",
            'Put the condition on a full command: Understand "grab [things]" as taking when ...',
        )


def _forget_actions(world: World, sentence: Sentence) -> None:
    _refuse_proviso(sentence)
    words = sentence.meaning
    for action in [None] if is_text(words[0]) else _meanings(world, words):
        if not isinstance(action, Action):
            message = f"'Understand nothing' removes an action's commands, but {quoted(words)} "
            hint = "To stop an object answering to its name, make it privately-named."
            raise Mistake("bad-understanding", words, message + "is not an action.", hint)
        commands.forget_action(world.grammar, action)


def _change_verbs(world: World, verbs: Words, sentence: Sentence) -> None:
    _refuse_proviso(sentence)
    meaning = sentence.meaning
    if meaning != ("something", "new") and (meaning[1:] or not is_text(meaning[0])):
        raise Mistake(
            "bad-understanding",
            meaning,
            f"A command can be understood as another in quotation marks, or as 'something new', "
            f"but not as {quoted(meaning)}.",
            f"To give it an action, leave out 'the command': Understand {verbs[0].text} as ..."
            if verbs
            else None,
        )
    for verb in verbs:
        with world.problems:
            if is_text(meaning[0]):
                commands.add_synonym(world, verb, meaning[0])
            else:
                commands.forget_verb(world, verb)
