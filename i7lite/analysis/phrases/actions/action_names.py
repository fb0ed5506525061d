"""Telling the name of an action from the words for its actor and its nouns."""

from collections.abc import Iterator
from typing import NamedTuple

from i7lite import budget
from i7lite.analysis.phrases.reading.phrasebook import ActionName, action_name
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import english
from i7lite.model.rules import Action
from i7lite.source import ARTICLES, Name, Words, name_of, outside_brackets
from i7lite.wording import Fixed, after, cuts, matches

Operands = tuple[Words, Words]  # the words for the noun and the second noun; either may be empty


class Attempt(NamedTuple):
    """The words for an actor, which are empty for the player, and for what they do."""

    actor: Words
    action: Words
    is_request: bool = False
    lacks_trying: bool = False  # as in `Bob jumping`, which not every place allows


def attempts(r: Reader, words: Words) -> Iterator[Attempt]:
    """Each way of telling the actor from the action."""
    budget.spend(2 * len(words))
    for actor, action in matches("asking (actor) to try (action)", words):
        yield Attempt(actor, action, is_request=True)
    if _could_begin(r, words):
        yield Attempt((), words)
    if action := after("trying", words):
        yield Attempt((), action)
    for at in outside_brackets(words):
        if words[at] != "trying" and not _could_begin(r, words[at : at + 2]):
            continue
        budget.spend(len(words) // 50)
        actor, rest = words[:at], words[at:]
        if actor and (action := after("trying", rest)):
            yield Attempt(actor, action)
        elif actor and _could_begin(r, rest):
            yield Attempt(actor, rest, lacks_trying=actor != ("an", "actor"))


def _could_begin(r: Reader, words: Words) -> bool:
    is_named = words[0] in ARTICLES and words[1:] and words[1] in r.phrasebook.kinds_of_action
    return bool(is_named) or words[0] == "doing" or r.phrasebook.begins_action(words[0])


def actions_named(r: Reader, words: Name) -> tuple[Action, ...]:
    """The actions that these words name in full or, failing that, in part."""
    whole = joined = None
    short: tuple[Action, ...] = ()
    for each in r.phrasebook.actions_starting(words[0]):
        if words == each.whole:
            whole = each.action
        elif words == each.opening + each.closing:
            joined = each.action
        elif words == each.short:
            short += (each.action,)
    return (meant,) if (meant := whole or joined) else short


def action_named(r: Reader, words: Name) -> Action | None:
    return next(iter(actions_named(r, words)), None)


def applications(r: Reader, words: Words, past: bool = False) -> Iterator[tuple[Action, Operands]]:
    """Each action that the words could be, with the words for its nouns."""
    for name in _past_names(r, words[0]) if past else r.phrasebook.actions_starting(words[0]):
        if words == name.short != name.opening:  # `listening`, for `listening to`
            yield name.action, ((), ())
        elif words[: len(name.opening)] == name.opening:
            for operands in _operands(name, words[len(name.opening) :]):
                yield name.action, operands


def _operands(name: ActionName, words: Words) -> Iterator[Operands]:
    """Each way of finding the nouns in what follows the opening of an action's name."""
    gap, closing = None, tuple(Fixed((word,)) for word in name.closing)
    count = len(name.action.slots)
    if count == 2:
        yield from ((first, second) for first, second in cuts((gap, *closing, gap), words))
    if count:
        yield from ((first, ()) for (first,) in cuts((gap, *closing), words))
    if count == 2 and closing:
        yield from (((), second) for (second,) in cuts((*closing, gap), words))
    if words == name.closing:
        yield (), ()


def _past_names(r: Reader, word: str) -> list[ActionName]:
    found = []
    for spelt, action in r.world.actions.items():
        first, *rest = name_of(spelt)
        past = name_of(action.past) or (english.participle_of_gerund(first), *rest)
        if past[0] == word:
            found.append(action_name(past, action))
    return sorted(found, key=lambda each: -len(each.whole))
