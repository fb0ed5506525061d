"""What compiled code calls when the short, inline way will not do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from i7lite.model.entities import Property, Table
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


def property_of(g: Game, owner: Obj, prop: Property) -> Any:
    state = owner.state
    return state[prop.slot] if prop.slot in state else missing_property(g, owner, prop)


def set_property(g: Game, owner: Obj, prop: Property, value: Any) -> None:
    state = owner.state
    if prop.slot not in state:
        if owner or not prop.either_or:  # `now X is open` does nothing if X is nothing
            missing_property(g, owner, prop)
    elif prop.setter:
        prop.setter(g, owner, value)
    elif not (prop.either_or and state[prop.slot] is value and prop.slot in owner.assigned):
        setattr(owner, prop.slot, value)


def weighed(g: Game, value: Any) -> Any:
    """Pay for going through a text, list or table, and give it back."""
    if isinstance(value, Table):
        columns = g.tables[value]
        g.meter.spend(len(next(iter(columns.values()), ())) * (2 + len(columns) // 4))
    else:
        g.meter.spend(_bulk(value))
    return value


def _bulk(value: Any) -> int:
    if isinstance(value, str):
        return len(value) // 2
    if not isinstance(value, list) or not value:
        return 0
    inner = value[-1]  # which is taken to be typical
    return len(value) * (2 + _bulk(inner) // (32 if isinstance(inner, str) else 4))


def counted(g: Game, values: Sequence[Any], weight: int) -> Sequence[Any]:
    """Pay for testing each of these values, and give them back."""
    g.meter.spend(len(values) * weight)
    return values


def paying(g: Game, tank: Iterator[bool], steps: int) -> Iterator[bool]:
    """Fuel for code that costs more than an item of any tank."""
    for item in tank:
        g.meter.spend(steps)
        yield item
