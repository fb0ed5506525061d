"""Real numbers: 32-bit arithmetic, mathematical functions, and ways of printing."""

from __future__ import annotations

import math
from collections.abc import Callable

from i7lite.library.declare import adjective, implements, substitution, value
from i7lite.model import primitives
from i7lite.model.kinds import REAL
from i7lite.model.reals import format_real, nearest_whole, single
from i7lite.runtime.game import Game

__all__ = ["format_real"]

_NONEXISTENT = -math.nan  # the one that processors make, which Inform prints with its sign


@implements(primitives.AS_REAL)
def _as_real(g: Game, number: int, scale: int = 1) -> float:
    return single(number / scale)


@implements(primitives.AS_WHOLE)
@value("(real number) to the nearest whole number", "number", named="int function")
def _as_whole(g: Game, number: float, scale: int = 1) -> int:
    return nearest_whole(number * scale)


@implements(primitives.REAL_PLUS)
def _add(g: Game, left: float, right: float) -> float:
    return single(left + right)


@implements(primitives.REAL_MINUS)
def _subtract(g: Game, left: float, right: float) -> float:
    return single(left - right)


@implements(primitives.REAL_TIMES)
def _multiply(g: Game, left: float, right: float) -> float:
    return single(left * right)


@implements(primitives.REAL_DIVIDE)
def _divide(g: Game, left: float, right: float) -> float:
    if right:
        return single(left / right)
    return left * math.copysign(math.inf, right) if left else _NONEXISTENT


@implements(primitives.REAL_REMAINDER)
def _remainder(g: Game, left: float, right: float) -> float:
    return single(math.fmod(left, right)) if right and not math.isinf(left) else _NONEXISTENT


@implements(primitives.REAL_NEAREST)
def _round_to_multiple(g: Game, number: float, step: float) -> float:
    steps = _divide(g, number, step)
    if not math.isfinite(steps):
        return number
    return single(math.copysign(math.floor(abs(steps) + 0.5), steps) * step + 0.0)


@implements(primitives.REAL_ROOT)
def _root(g: Game, number: float, degree: int) -> float:
    if number < 0 and degree % 2 == 0:
        return _NONEXISTENT
    return single(math.copysign(abs(number) ** (1 / degree), number))


@implements(primitives.REAL_POWER)
@value("(real number) to the power (real number)", "real number")
def _power(g: Game, base: float, exponent: float) -> float:
    try:
        return single(math.pow(base, exponent))
    except ValueError:
        return _NONEXISTENT if base else math.inf
    except OverflowError:
        return -math.inf if base < 0 and exponent % 2 == 1 else math.inf


@value("reciprocal of (real number)", "real number")
def _reciprocal(g: Game, number: float) -> float:
    return _divide(g, 1.0, number)


@value("(real number) degrees", "real number")
def _radians(g: Game, degrees: float) -> float:
    return single(degrees * single(math.pi / 180))


@value("logarithm to base (number) of (real number)", "real number")
def _logarithm_to_base(g: Game, base: int, number: float) -> float:
    if base <= 0 or number < 0:
        return _NONEXISTENT
    return _divide(g, _log(number), _log(base))


def _log(number: float) -> float:
    return math.log(number) if number else -math.inf


def _whole(rounding: Callable[[float], int]) -> Callable[[float], float]:
    return lambda number: rounding(number) if math.isfinite(number) else number


def _declare_function(wording: str, name: str, function: Callable[[float], float]) -> None:
    @value(f"{wording} of (real number)", "real number", named=f"{name} function")
    def apply(g: Game, number: float) -> float:
        try:
            return single(function(number))
        except ValueError:
            return _NONEXISTENT
        except OverflowError:
            return math.copysign(math.inf, function(math.copysign(1, number)))


_FUNCTIONS: list[tuple[str, str, Callable[[float], float]]] = [
    ("absolute value", "abs", abs),
    ("real square root", "root", math.sqrt),
    ("real square", "rsqr", lambda number: number * number),
    ("ceiling", "ceiling", _whole(math.ceil)),
    ("floor", "floor", _whole(math.floor)),
    ("natural? logarithm", "log", _log),
    ("exponential", "exp", math.exp),
    ("sine", "sin", math.sin),
    ("cosine", "cos", math.cos),
    ("tangent", "tan", math.tan),
    ("arcsine", "arcsin", math.asin),
    ("arccosine", "arccos", math.acos),
    ("arctangent", "arctan", math.atan),
    ("hyperbolic sine", "sinh", math.sinh),
    ("hyperbolic cosine", "cosh", math.cosh),
    ("hyperbolic tangent", "tanh", math.tanh),
    ("hyperbolic arcsine", "arcsinh", math.asinh),
    ("hyperbolic arccosine", "arccosh", math.acosh),
    ("hyperbolic arctangent", "arctanh", math.atanh),
]
for _function in _FUNCTIONS:
    _declare_function(*_function)


@adjective("positive", REAL)
def _is_positive(g: Game, number: float) -> bool:
    return number > 0


@adjective("negative", REAL)
def _is_negative(g: Game, number: float) -> bool:
    return number < 0


@adjective("infinite", REAL, opposite="finite")
def _is_infinite(g: Game, number: float) -> bool:
    return math.isinf(number)


@adjective("nonexistent", REAL, opposite="existent")
def _is_nonexistent(g: Game, number: float) -> bool:
    return math.isnan(number)


@substitution("(real number) to (number) decimal places")
def _say_to_places(g: Game, number: float, places: int) -> None:
    g.out.write(format_real(number, places))


@substitution("(real number) in decimal notation")
@substitution("(real number) to (number) decimal places in decimal notation")
def _say_decimal(g: Game, number: float, places: int = 0) -> None:
    g.out.write(format_real(number, places, "decimal"))


@substitution("(real number) in scientific notation")
@substitution("(real number) to (number) decimal places in scientific notation")
def _say_scientific(g: Game, number: float, places: int = 0) -> None:
    g.out.write(format_real(number, places, "scientific"))
