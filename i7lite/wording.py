"""Matching words against a declared wording, such as `the? other side of (door)`.

In a wording, `a/b` is either word, `word?` may be left out, and `(anything)` is a gap for one or
more words. A bracket with a space on each side stands for itself: `(noun) ( called (name) )`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from i7lite import budget
from i7lite.source import OPENING_BRACKETS, Words


class Fixed(NamedTuple):
    """One word of a wording, with its alternatives."""

    choices: tuple[str, ...]
    optional: bool = False


Wording = tuple[Fixed | None, ...]  # None is a gap

_GAP: Wording = (None,)
_PIECE = re.compile(r"\((?! )(?:[^()]|\([^()]*\))*\)|\S+")


def match(wording: str, words: Words) -> tuple[Words, ...] | None:
    """The words in each gap, with the earlier gaps as short as they can be."""
    for gaps in matches(wording, words):
        return gaps
    return None


def matches(wording: str, words: Words) -> Iterable[tuple[Words, ...]]:
    """Each way of filling the gaps, for when only names can tell which is meant."""
    key = _key_word(wording)
    return () if key and key.isdisjoint(words) else cuts(read_wording(wording), words)


def fits(wording: str, words: Words) -> bool:
    return match(wording, words) is not None


def after(prefix: str, words: Words) -> Words:
    """What follows a wording that has no gaps. It is empty unless the words begin that way."""
    wording = read_wording(prefix)
    if words and (first := wording[0]) and not first.optional and words[0] not in first.choices:
        return ()
    for (rest,) in cuts(wording + _GAP, words):
        return rest
    return ()


def before(suffix: str, words: Words) -> Words:
    """What precedes a wording that has no gaps. It is empty unless the words end that way."""
    wording = _GAP + read_wording(suffix)
    if words and (last := wording[-1]) and not last.optional and words[-1] not in last.choices:
        return ()
    for (rest,) in cuts(wording, words):
        return rest
    return ()


def without_prefix(prefix: str, words: Words) -> Words:
    """As `str.removeprefix`, but it never removes every word."""
    return after(prefix, words) or words


def without_suffix(suffix: str, words: Words) -> Words:
    """As `str.removesuffix`, but it never removes every word."""
    return before(suffix, words) or words


def pieces_of(wording: str) -> list[str]:
    """Its words and gaps, as they are written."""
    return _PIECE.findall(wording)


def is_gap(piece: str) -> bool:
    return piece[0] == "(" and len(piece) > 1


@cache
def read_wording(wording: str) -> Wording:
    return tuple(None if is_gap(piece) else _fixed(piece) for piece in pieces_of(wording))


@cache
def _key_word(wording: str) -> frozenset[str]:
    return frozenset(key_word(read_wording(wording)))


def key_word(wording: Wording) -> tuple[str, ...]:
    """The choices for the longest word that every use must have, which is likely the rarest."""
    needed = [each.choices for each in wording if each and not each.optional]
    return max(needed, key=lambda choices: len(choices[0]), default=())


@cache
def _fixed(piece: str) -> Fixed:
    optional = len(piece) > 1 and piece.endswith("?")
    word = (piece.removesuffix("?") if optional else piece).lower()
    is_single = len(word) == 1 or "\\/" in word  # a unit's name may have a slash in it
    return Fixed((word.replace("\\/", "/"),) if is_single else tuple(word.split("/")), optional)


def cuts(wording: Wording, words: Words) -> Iterable[tuple[Words, ...]]:
    """Each way of sharing out the words among the gaps, shortest first gap first.

    Most wordings fail at one end or the other, so that is settled before any search is set up.
    """
    while wording and (first := wording[0]):
        wording = wording[1:]
        if not words or words[0] not in first.choices:
            if not first.optional:
                return ()
        elif not first.optional:
            words = words[1:]
        elif with_it := cuts(wording, words[1:]):
            return _followed_by_cuts(with_it, wording, words)
    if not (wording and words):
        return () if wording or words else ((),)
    if last := wording[-1]:
        with_it = cuts(wording[:-1], words[:-1]) if words[-1] in last.choices else ()
        return _followed_by_cuts(with_it, wording[:-1], words) if last.optional else with_it
    if len(wording) == 1:
        return ((words,),)
    return () if _first_missing(wording, words) else _inner_cuts(wording, words)


def _followed_by_cuts(
    earlier: Iterable[tuple[Words, ...]], wording: Wording, words: Words
) -> Iterator[tuple[Words, ...]]:
    yield from earlier
    yield from cuts(wording, words)


def _inner_cuts(wording: Wording, words: Words) -> Iterator[tuple[Words, ...]]:
    """For a wording with a gap at each end."""
    following = wording[1]
    choices = following.choices if following and not following.optional else None
    budget.spend(2 + len(words) // 8)
    for at in _boundaries(words):
        if choices is None or words[at] in choices:
            for rest in cuts(wording[1:], words[at:]):
                yield words[:at], *rest


def _first_missing(wording: Wording, words: Words) -> Fixed | None:
    """A word that is needed but is nowhere, so that every cut would be tried in vain."""
    present = set(words)
    for element in wording:
        if element and not element.optional and present.isdisjoint(element.choices):
            return element
    return None


def _boundaries(words: Words) -> Sequence[int]:
    """Where the words can be cut in two without parting a pair of brackets."""
    if OPENING_BRACKETS.isdisjoint(words):
        return range(1, len(words))
    found, depth = [], 0
    for at, word in enumerate(words):
        if at and depth == 0:
            found.append(at)
        depth += (word in ("(", "{")) - (word in (")", "}"))
    return found
