"""Telling the name of an action from the words for its nouns."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from i7lite.analysis.phrases.brackets import halves
from i7lite.model import english
from i7lite.model.rules import Action
from i7lite.source import ARTICLES, Name, Words, name_of, outside_brackets

if TYPE_CHECKING:
    from i7lite.analysis.phrases.reader import Reader

Operands = tuple[Words, Words]  # the words for the noun and the second noun; either may be empty


def actors(r: Reader, words: Words) -> Iterator[tuple[Words, Words, bool]]:
    """Each way of telling the actor from the action, and whether it is a request."""
    if words[0] == "asking":
        for actor, rest in halves(words[1:], "to", "try"):
            yield actor, rest, True
    if _could_begin(r, words):
        yield (), words, False
    for at in outside_brackets(words):
        if at and words[at] == "trying" and at + 1 < len(words):
            yield words[:at], words[at + 1 :], False
        elif at and _could_begin(r, words[at:]):
            yield words[:at], words[at:], False


def _could_begin(r: Reader, words: Words) -> bool:
    is_named = words[0] in ARTICLES and words[1:] and words[1] in r.phrasebook.kinds_of_action
    return bool(is_named) or words[0] == "doing" or r.phrasebook.begins_action(words[0])


def actions_named(r: Reader, words: Name) -> tuple[Action, ...]:
    """The actions that these words name in full or, failing that, in part."""
    named = r.phrasebook.actions_starting(words[0])
    exact = [action for name, action in named if words == name] or [
        action for name, action in named if words == _without_it(name)
    ]
    short = [
        action
        for name, action in named
        if name[: len(words)] == words and name[len(words) :][:1] in (("it",), ("to",))
    ]
    return tuple(exact[-1:] or short)


def action_named(r: Reader, words: Name) -> Action | None:
    return next(iter(actions_named(r, words)), None)


def _without_it(name: Name) -> Name:
    return tuple(word for word in name if word != "it")


def applications(r: Reader, words: Words, past: bool = False) -> Iterator[tuple[Action, Operands]]:
    """Each action that the words could be, with the words for its nouns."""
    named = _past_names(r, words[0]) if past else r.phrasebook.actions_starting(words[0])
    for name, action in named:
        at = name.index("it") if "it" in name and len(action.slots) == 2 else len(name)
        if words[:at] != name[:at]:
            continue
        rest, joiner = words[at:], name[at + 1 :]
        if len(action.slots) < 2:
            if action.slots or not rest:
                yield action, (rest, ())
            continue
        if joiner:
            for first, second in halves(rest, *joiner):
                yield action, (first, second)
            if rest[-len(joiner) :] == joiner:
                yield action, (rest[: -len(joiner)], ())
            elif rest[: len(joiner)] == joiner:
                yield action, ((), rest[len(joiner) :])
        else:
            for cut in outside_brackets(rest)[1:]:
                yield action, (rest[:cut], rest[cut:])
            yield action, (rest, ())


def _past_names(r: Reader, word: str) -> list[tuple[Name, Action]]:
    found = []
    for name, action in r.world.actions.items():
        first, *rest = name_of(name)
        past = name_of(action.past) or (english.participle_of_gerund(first), *rest)
        if past[0] == word:
            found.append((past, action))
    return sorted(found, key=lambda each: -len(each[0]))
