"""A game's values, as plain Python."""

from __future__ import annotations

from typing import Any

from i7lite.library.values.say_values import say_value
from i7lite.model import kinds
from i7lite.model.kinds import Kind
from i7lite.runtime.descriptions import Described
from i7lite.runtime.encoding import Names
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.texts import capture


def plain(g: Game, names: Names, value: Any, kind: Kind) -> Any:
    """Objects and named values become names. What Python has no type for becomes text."""
    if isinstance(value, Obj):
        return (names.of(value) if value.is_object else value.instance.name) if value else None
    if isinstance(value, Described):
        value = value.members()
    if isinstance(value, list):
        return [plain(g, names, each, (kind.parts or (kinds.VALUE,))[0]) for each in value]
    if kind is kinds.TRUTH:
        return bool(value)
    if kind in (kinds.NUMBER, kinds.REAL) or type(value) is str:
        return value
    return capture(g, say_value, g, value, kind)
