"""Reading a run of adjectives, the same way in assertions and in conditions.

`not` belongs to the one adjective after it: `not stale edible` is edible. But `not a` or `not the`
denies all that follow: `not a ripe sweet` is neither.
"""

from collections.abc import Callable
from typing import NamedTuple

from i7lite.model.entities import Adjective
from i7lite.source import Words
from i7lite.wording import after

_LONGEST_ADJECTIVE = 8  # words

Lookup = Callable[[Words], Adjective | None]


class Quality(NamedTuple):
    """An adjective, or its negation."""

    adjective: Adjective
    truth: bool
    words: Words


Split = tuple[tuple[Quality, ...], Words]  # with the words left over


def leading_qualities(words: Words, find: Lookup, longest: int = _LONGEST_ADJECTIVE) -> list[Split]:
    """Each way of taking an adjective off the front, longest first."""
    denied = after("not", words) if words[0] == "not" else ()
    if listed := denied and after("a/an/the", denied):
        return _all_denied(listed, find)
    found: list[Split] = []
    for adjective, rest in _first_adjective(denied or words, find, longest):
        spelt = words[: len(words) - len(rest)]
        found.append(((Quality(adjective, not denied, spelt),), rest))
    return found


def _first_adjective(words: Words, find: Lookup, longest: int) -> list[tuple[Adjective, Words]]:
    found, name = [], words[:longest][:_LONGEST_ADJECTIVE]
    while name:
        if adjective := find(name):
            found.append((adjective, words[len(name) :]))
        name = name[:-1]
    return found


def _all_denied(words: Words, find: Lookup) -> list[Split]:
    denied: tuple[Quality, ...] = ()
    while found := _first_adjective(words, find, _LONGEST_ADJECTIVE):
        adjective, rest = found[0]
        denied += (Quality(adjective, False, words[: len(words) - len(rest)]),)
        words = rest
    return [(denied, words)] if denied else []
