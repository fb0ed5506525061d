"""Units in play. Each unit's own phrases are these functions, given their first arguments."""

from __future__ import annotations

from operator import mul

from i7lite.library.declare import implements
from i7lite.model import primitives
from i7lite.model.kinds import Kind
from i7lite.model.units import Notation, Quantity, Unit
from i7lite.runtime.game import Game
from i7lite.runtime.operations import wrap


def format_unit(value: Quantity, kind: Kind) -> str:
    assert kind.unit is not None
    return kind.unit.format(value)


@implements(primitives.SAY_IN_NOTATION)
def _say_in_notation(g: Game, unit: Unit, name: str, value: Quantity) -> None:
    g.out.write(unit.format(value, name))


@implements(primitives.UNIT_WITH_PARTS)
def _pack(g: Game, notation: Notation, *numbers: int) -> Quantity:
    count = sum(map(mul, numbers, notation.weights))
    return float(count) if notation.real else wrap(count * int(notation.size))
