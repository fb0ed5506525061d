"""Typing and lowering arithmetic on numbers, real numbers, times and units."""

from __future__ import annotations

from math import gcd

from i7lite.analysis.units.dimensions import Dimensions, combined, dimensions_of, kind_with
from i7lite.model import ir, primitives
from i7lite.model.kinds import NUMBER, REAL, TIME, UNKNOWN, VAGUE_KINDS, Kind, KindVariable
from i7lite.model.reals import single
from i7lite.model.units import Unit
from i7lite.model.world import World
from i7lite.problems import Mistake, Where, messages

_ON_REALS = {
    "+": primitives.REAL_PLUS,
    "-": primitives.REAL_MINUS,
    "*": primitives.REAL_TIMES,
    "/": primitives.REAL_DIVIDE,
    "%": primitives.REAL_REMAINDER,
    "nearest": primitives.REAL_NEAREST,
}
_SCALED = {
    "*": primitives.SCALED_TIMES,
    "/": primitives.SCALED_DIVIDE,
    "root": primitives.SCALED_ROOT,
}
_DEGREES = {"sqrt": 2, "cbrt": 3}


def operate(
    world: World, operator: str, operands: list[ir.Expr], where: Where, unnamed: bool = False
) -> ir.Expr:
    """One of `+ - * / % nearest sqrt cbrt`.

    A product or quotient may be of a kind that the story has no name for. With `unnamed`, so may a
    root, as in the steps of an equation.
    """
    if operator in ("+", "-", "*", "/", "%") and operands[0].kind is operands[1].kind is NUMBER:
        return ir.Arithmetic(operator, operands[0], operands[1], NUMBER)  # type: ignore[arg-type]
    if any(operand.kind is UNKNOWN for operand in operands):
        return ir.Const(0, UNKNOWN)
    if any(
        operand.kind in VAGUE_KINDS or type(operand.kind) is KindVariable for operand in operands
    ):
        plain = [ir.Retyped(each, REAL if each.kind.is_real else NUMBER) for each in operands]
        return ir.Retyped(operate(world, operator, list(plain), where), operands[0].kind)
    for operand in operands:
        if not operand.kind.is_arithmetic:
            raise Mistake(messages.NOT_ARITHMETICAL.at(where, kind=operand.kind.plural))
    if operator in _DEGREES:
        return root(world, operands[0], _DEGREES[operator], where, unnamed)
    left, right = operands
    if operator in ("*", "/"):
        return _product(world, operator, left, right)
    return _like_terms(world, operator, left, right, where)


def as_real(world: World, value: ir.Expr) -> ir.Expr:
    """A number as a real number. A unit becomes a count of its first notation."""
    if value.kind.is_real:
        return value
    scale = scale_of(value.kind)
    if isinstance(value, ir.Const):
        return ir.Const(single(value.value / scale), REAL)
    return world.call(primitives.AS_REAL, value, scale)


def converted(world: World, value: ir.Expr, kind: Kind) -> ir.Expr:
    """The same quantity, stored as another kind with the same dimensions stores it."""
    if kind.is_real:
        return ir.Retyped(as_real(world, value), kind)
    if value.kind.is_real:
        return world.call(primitives.AS_WHOLE, value, scale_of(kind), kind=kind)
    if scale_of(value.kind) == scale_of(kind):
        return ir.Retyped(value, kind)
    one = ir.Const(1, NUMBER)
    return _scaled(world, "*", [value, one], scale_of(kind), scale_of(value.kind), kind)


def scale_of(kind: Kind) -> int:
    return kind.unit.scale if kind.unit else 1


def root(world: World, value: ir.Expr, degree: int, where: Where, unnamed: bool = False) -> ir.Expr:
    powers = dimensions_of(value.kind)
    dimensions = {base: power // degree for base, power in powers.items()}
    kind = kind_with(world, dimensions, value.kind.is_real)
    if kind is None and unnamed:
        kind = _unnamed_kind(dimensions, value.kind.is_real, scale_of(value.kind))
    if kind is None or any(power % degree for power in powers.values()):
        raise Mistake(messages.NO_SUCH_ROOT.at(where, kind=value.kind.plural))
    power = ir.Const(degree, NUMBER)
    if kind.is_real or value.kind.is_real:
        found = world.call(primitives.REAL_ROOT, as_real(world, value), power)
        return converted(world, found, kind)
    return _scaled(
        world, "root", [value, power], scale_of(kind) ** degree, scale_of(value.kind), kind
    )


def _scaled(
    world: World, operator: str, operands: list[ir.Expr], times: int, over: int, kind: Kind
) -> ir.Expr:
    common = gcd(times, over)
    return world.call(_SCALED[operator], *operands, times // common, over // common, kind=kind)


def _whole(world: World, operator: str, left: ir.Expr, right: ir.Expr, kind: Kind) -> ir.Expr:
    result: ir.Expr
    match operator:
        case "+" | "-" | "*" | "/" | "%":
            result = ir.Arithmetic(operator, left, right, kind)
        case _:
            result = world.call(primitives.NEAREST, left, right, kind=kind)
    return world.call(primitives.TIME_OF_DAY, result) if kind is TIME else result


def _real(world: World, operator: str, left: ir.Expr, right: ir.Expr, kind: Kind) -> ir.Expr:
    operands = [as_real(world, left), as_real(world, right)]
    if kind.is_real:
        return world.call(_ON_REALS[operator], *operands, kind=kind)
    return converted(world, world.call(_ON_REALS[operator], *operands), kind)


def _like_terms(
    world: World, operator: str, left: ir.Expr, right: ir.Expr, where: Where
) -> ir.Expr:
    kind, other = left.kind, right.kind
    if dimensions_of(kind) != dimensions_of(other) and (operator != "%" or dimensions_of(other)):
        if operator == "+":
            raise Mistake(
                messages.UNLIKE_KINDS_ADDED.at(
                    where, other=_plural(other), kind=kind.plural, example=_example(kind)
                )
            )
        if operator == "-":
            raise Mistake(
                messages.UNLIKE_KINDS_SUBTRACTED.at(
                    where, other=_plural(other), kind=kind.plural, example=_example(kind)
                )
            )
        done = "divided by" if operator == "%" else "rounded to"
        raise Mistake(
            messages.UNLIKE_KINDS_DIVIDED.at(
                where,
                kind=_plural(kind),
                done=done,
                other=other.plural,
                wanted=kind.plural,
                example=_example(kind),
            )
        )
    if kind.is_real or other.is_real:
        return _real(world, operator, left, right, REAL if kind is NUMBER else kind)
    if other.unit and other is not kind:
        right = converted(world, right, kind)
    return _whole(world, operator, left, right, kind)


def _plural(kind: Kind) -> str:
    """To begin a sentence."""
    return kind.plural[0].upper() + kind.plural[1:]


def _example(kind: Kind) -> str:
    if kind.unit and kind.unit.notations:
        return f", such as '{kind.unit.format(5 * kind.unit.scale)}'"
    return ", such as '5 minutes'" if kind is TIME else ""


def _product(world: World, operator: str, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    first, second = left.kind, right.kind
    real, dividing = first.is_real or second.is_real, operator == "/"
    dimensions = combined(dimensions_of(first), dimensions_of(second), -1 if dividing else 1)
    if second in (NUMBER, REAL) and first is not NUMBER:
        kind = first
    elif first in (NUMBER, REAL) and second is not NUMBER and not dividing:
        kind = second
    else:
        scale = scale_of(first) * (1 if dividing else scale_of(second))
        kind = kind_with(world, dimensions, real) or _unnamed_kind(dimensions, real, scale)
    if real or kind.is_real:
        return _real(world, operator, left, right, kind)
    times = scale_of(kind) * (scale_of(second) if dividing else 1)
    over = scale_of(first) * (1 if dividing else scale_of(second))
    if times == over:
        return _whole(world, operator, left, right, kind)
    return _scaled(world, operator, [left, right], times, over, kind)


def _unnamed_kind(dimensions: Dimensions, real: bool, scale: int) -> Kind:
    name = " times ".join(
        base.name if power == 1 else f"{base}^{power}" for base, power in dimensions.items()
    )
    kind = Kind(name, plural=f"values of {name}")
    kind.unit, kind.dimensions = Unit(real), dimensions
    kind.unit.scale = 1 if real else scale
    return kind


def check_sayable(world: World, kind: Kind, where: Where) -> None:
    if kind.unit and kind not in world.kinds:
        raise Mistake(messages.NO_KIND_FOR_RESULT.at(where, kind=kind.plural))
