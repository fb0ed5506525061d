"""Units in play. Each unit's own phrases are these functions, given their first arguments."""

from __future__ import annotations

from i7lite.library.declare import primitive
from i7lite.model.kinds import Kind
from i7lite.model.units import Notation, Quantity, Unit, truncated
from i7lite.runtime.game import Game
from i7lite.runtime.operations import wrap


def format_unit(value: Quantity, kind: Kind) -> str:
    assert kind.unit is not None
    return kind.unit.format(value)


@primitive("say in notation")
def _say_in_notation(unit: Unit, name: str, g: Game, value: Quantity) -> None:
    g.out.write(unit.format(value, name))


@primitive("part of unit")
def _part_of(notation: Notation, position: int, g: Game, value: Quantity) -> int:
    return notation.part_of(truncated(int(value), max(int(notation.size), 1)), position)


@primitive("unit with parts")
def _pack(notation: Notation, g: Game, *numbers: int) -> Quantity:
    count = sum(number * notation.weight(position) for position, number in enumerate(numbers))
    return float(count) if notation.real else wrap(count * int(notation.size))
