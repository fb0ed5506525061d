"""Descriptions as values in play."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any


class Described:
    """A description as a value: a test, and the values that might pass it."""

    __slots__ = ("candidates", "locals", "matches", "origin")

    def __init__(
        self,
        matches: Callable[[Any], Any],
        candidates: Callable[[], Sequence[Any]],
        origin: object = None,
        locals: Callable[[], tuple[Any, ...]] = tuple,
    ) -> None:
        self.matches = matches
        self.candidates = candidates
        self.origin = origin  # the code that made it, by which a save can make it again
        self.locals = locals  # gives the values of that code's `free_locals`

    def members(self) -> list[Any]:
        matches = self.matches
        return [value for value in self.candidates() if matches(value)]


def one_ahead(matches: Callable[[Any], Any], candidates: Sequence[Any]) -> Iterator[Any]:
    """Those that match, as `repeat` meets them: each is found before the previous one is used."""
    waiting = None
    for value in candidates:
        if matches(value):
            if waiting is not None:
                yield waiting
            waiting = value
    if waiting is not None:
        yield waiting
