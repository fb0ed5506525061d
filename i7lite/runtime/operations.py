"""What compiled code calls when the short, inline way will not do."""

from __future__ import annotations

from typing import Any, NoReturn

from i7lite.model.entities import Property
from i7lite.runtime import limits
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj

LARGEST = 2**31 - 1
SMALLEST = -(2**31)


def wrap(number: int) -> int:
    return (number - SMALLEST) % 2**32 + SMALLEST


def divide(g: Game, dividend: int, divisor: int) -> int:
    """Division that truncates towards zero."""
    if divisor == 0:
        g.problem("A number cannot be divided by zero.")
        return 1
    quotient = abs(dividend) // abs(divisor)
    return wrap(quotient if (dividend < 0) == (divisor < 0) else -quotient)


def remainder(g: Game, dividend: int, divisor: int) -> int:
    quotient = divide(g, dividend, divisor)
    return wrap(dividend - quotient * divisor) if divisor else 0


def missing_property(g: Game, owner: Obj, prop: Property) -> Any:
    g.problem(f"There is no '{prop.name}' property for {owner}.")
    return g.default(prop.kind)


def set_property(g: Game, owner: Obj, prop: Property, value: Any) -> None:
    if not owner.provides(prop.slot):
        missing_property(g, owner, prop)
    elif prop.setter:
        prop.setter(g, owner, value)
    else:
        setattr(owner, prop.slot, value)


def out_of_fuel() -> NoReturn:
    raise limits.LimitReached(
        f"This turn passed the limit of {limits.WORK_PER_TURN:,} steps. Is a loop endless?"
    )
