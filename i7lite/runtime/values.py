"""Values in play that need more than Python gives them: equality, copying and descriptions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from i7lite.model.routines import Template, quick
from i7lite.model.rules import StoredAction
from i7lite.runtime.game import Game
from i7lite.runtime.texts import peek


@quick
def equal(g: Game, first: Any, second: Any) -> bool:
    """Inform's `is`. It differs from `==` only where a text with substitutions may be involved."""
    if isinstance(first, str | list):
        g.meter.spend(len(first) // (500 if isinstance(first, str) else 4))
    if first == second:
        return True
    if isinstance(first, str | Template) and isinstance(second, str | Template):
        return peek(g, first) == peek(g, second)
    if isinstance(first, list) and isinstance(second, list) and len(first) == len(second):
        return all(equal(g, one, other) for one, other in zip(first, second, strict=True))
    if isinstance(first, StoredAction) and isinstance(second, StoredAction):
        player = g.player
        return first._replace(actor=first.actor or player) == second._replace(
            actor=second.actor or player
        )
    return False


def copied(value: Any) -> Any:
    """An independent copy. Lists are the only values that change in place."""
    if not isinstance(value, list):
        return value
    return [copied(entry) for entry in value] if value and isinstance(value[0], list) else value[:]


def copy_of(g: Game, value: Any) -> Any:
    """As `copied`, and paid for."""
    if isinstance(value, list):
        inner = value[-1] if value and isinstance(value[-1], list) else None  # as typical
        g.meter.spend(len(value) // 16 if inner is None else len(value) * (4 + len(inner) // 16))
    return copied(value)


def position_in(g: Game, entries: list[Any], wanted: Any) -> int | None:
    """By Python's equality. Only the entries that are searched are paid for."""
    try:
        position = entries.index(wanted)
    except ValueError:
        position = None
    g.meter.spend(2 + (len(entries) if position is None else position) // 4)
    return position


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

    def one_ahead(self) -> Iterator[Any]:
        """The members, as `repeat` meets them: each is found before the previous one is used."""
        waiting = None
        for value in self.candidates():
            if self.matches(value):
                if waiting is not None:
                    yield waiting
                waiting = value
        if waiting is not None:
            yield waiting
