"""Matching words against a declared wording, such as `the? other side of (door)`.

In a wording, `a/b` is either word, `word?` may be left out, and `(anything)` is a gap for one or
more words. A bracket with a space on each side stands for itself: `(noun) ( called (name) )`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from i7lite import budget
from i7lite.source import Words


class Fixed(NamedTuple):
    """One word of a wording, with its alternatives."""

    choices: tuple[str, ...]
    optional: bool = False


Wording = tuple[Fixed | None, ...]  # None is a gap

_PIECE = re.compile(r"\((?! )(?:[^()]|\([^()]*\))*\)|\S+")


def match(wording: str, words: Words) -> tuple[Words, ...] | None:
    """The words in each gap, with the earlier gaps as short as they can be."""
    return next(matches(wording, words), None)


def matches(wording: str, words: Words) -> Iterator[tuple[Words, ...]]:
    """Each way of filling the gaps, for when only names can tell which is meant."""
    return cuts(read_wording(wording), words)


def fits(wording: str, words: Words) -> bool:
    return match(wording, words) is not None


def after(prefix: str, words: Words) -> Words:
    """What follows a wording that has no gaps. It is empty unless the words begin that way."""
    found = match(f"{prefix} (rest)", words)
    return found[0] if found else ()


def before(suffix: str, words: Words) -> Words:
    """What precedes a wording that has no gaps. It is empty unless the words end that way."""
    found = match(f"(rest) {suffix}", words)
    return found[0] if found else ()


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


def _fixed(piece: str) -> Fixed:
    optional = len(piece) > 1 and piece.endswith("?")
    word = (piece.removesuffix("?") if optional else piece).lower()
    is_single = len(word) == 1 or "\\/" in word  # a unit's name may have a slash in it
    return Fixed((word.replace("\\/", "/"),) if is_single else tuple(word.split("/")), optional)


def cuts(wording: Wording, words: Words) -> Iterator[tuple[Words, ...]]:
    """Each way of sharing out the words among the gaps, shortest first gap first."""
    while wording and (first := wording[0]) and not first.optional:
        if not words or words[0] not in first.choices:
            return
        wording, words = wording[1:], words[1:]
    if not wording:
        if not words:
            yield ()
        return
    first, last = wording[0], wording[-1]
    if first:
        if words and words[0] in first.choices:
            yield from cuts(wording[1:], words[1:])
        yield from cuts(wording[1:], words)
    elif last:
        if words and words[-1] in last.choices:
            yield from cuts(wording[:-1], words[:-1])
        if last.optional:
            yield from cuts(wording[:-1], words)
    elif len(wording) == 1:
        if words:
            yield (words,)
    elif all(_could_be_in(words, each) for each in wording):  # or every cut would be tried in vain
        following = wording[1]
        budget.spend(2 + len(words) // 8)
        for at in _boundaries(words):
            if following is None or following.optional or words[at] in following.choices:
                for rest in cuts(wording[1:], words[at:]):
                    yield words[:at], *rest


def _could_be_in(words: Words, element: Fixed | None) -> bool:
    return not element or element.optional or any(word in words for word in element.choices)


def _boundaries(words: Words) -> Sequence[int]:
    """Where the words can be cut in two without parting a pair of brackets."""
    if "(" not in words and "{" not in words:
        return range(1, len(words))
    found, depth = [], 0
    for at, word in enumerate(words):
        if at and depth == 0:
            found.append(at)
        depth += (word in ("(", "{")) - (word in (")", "}"))
    return found
