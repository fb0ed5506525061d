"""The order in which values are sorted."""

from __future__ import annotations

from typing import Any

from i7lite.model.routines import Template
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.texts import peek


def sort_key(g: Game, value: Any) -> Any:
    """Values of a kind that has no order, such as rules, all tie."""
    if isinstance(value, int | float | str):
        return value
    if isinstance(value, Obj):
        return value.rank
    if isinstance(value, Template):
        return peek(g, value)
    if isinstance(value, list):
        return len(value), [sort_key(g, entry) for entry in value]
    return 0
