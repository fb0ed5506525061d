"""Values in play that need more than Python gives them: equality and copying."""

from __future__ import annotations

from typing import Any

from i7lite.model.routines import quick
from i7lite.model.rules import StoredAction
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj, Text
from i7lite.runtime.texts import peek


@quick
def equal(g: Game, first: Any, second: Any) -> bool:
    """Inform's `is`. It differs from `==` only where a text with substitutions may be involved."""
    if type(first) is Obj:
        return first is second
    if type(first) is str and type(second) is str:
        g.meter.spend(len(first) // 500)
        return first == second
    if isinstance(first, list):
        g.meter.spend(len(first) // 4)
    if first == second:
        return True
    if isinstance(first, Text) and isinstance(second, Text):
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
    if type(value) is not list:
        return value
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
