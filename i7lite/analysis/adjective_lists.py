"""Reading a run of adjectives, the same way in assertions and in conditions.

`not` belongs to the one adjective after it: `not stale edible` is edible. But `not a` or `not the`
denies all that follow: `not a ripe sweet` is neither.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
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


def leading_qualities(words: Words, find: Lookup) -> Iterator[tuple[tuple[Quality, ...], Words]]:
    """Each way of taking an adjective off the front, longest first, with the words left over."""
    denied = after("not", words) if words[0] == "not" else ()
    if listed := denied and after("a/an/the", denied):
        yield from _all_denied(listed, find)
    else:
        for quality, rest in _first_adjective(denied or words, find):
            spelt = words[: len(words) - len(rest)]
            yield (Quality(quality.adjective, not denied, spelt),), rest


def _first_adjective(words: Words, find: Lookup) -> Iterator[tuple[Quality, Words]]:
    for end in range(min(len(words), _LONGEST_ADJECTIVE), 0, -1):
        if adjective := find(words[:end]):
            yield Quality(adjective, True, words[:end]), words[end:]


def _all_denied(words: Words, find: Lookup) -> Iterator[tuple[tuple[Quality, ...], Words]]:
    denied: tuple[Quality, ...] = ()
    while found := next(_first_adjective(words, find), None):
        quality, words = found
        denied += (quality._replace(truth=False),)
    if denied:
        yield denied, words
