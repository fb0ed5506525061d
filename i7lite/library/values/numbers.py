"""Whole numbers: their adjectives, rounding, roots, and arithmetic on scaled units."""

from __future__ import annotations

from i7lite.library.declare import adjective, implements
from i7lite.model import primitives
from i7lite.model.kinds import NUMBER
from i7lite.model.units import truncated
from i7lite.runtime.game import Game
from i7lite.runtime.operations import divide, wrap


@adjective("even", NUMBER, opposite="odd")
def _is_even(g: Game, number: int) -> bool:
    return number % 2 == 0


@adjective("positive", NUMBER)
def _is_positive(g: Game, number: int) -> bool:
    return number > 0


@adjective("negative", NUMBER)
def _is_negative(g: Game, number: int) -> bool:
    return number < 0


@implements(primitives.NEAREST)
def _round_to_multiple(g: Game, number: int, step: int) -> int:
    size = divide(g, abs(number) + abs(step) // 2, abs(step)) * abs(step)
    return wrap(-size if number < 0 else size)


# `times / over` converts between the scales at which the operands and the result are stored.


@implements(primitives.SCALED_TIMES)
def _multiply(g: Game, left: int, right: int, times: int, over: int) -> int:
    return wrap(truncated(left * right * times, over))


@implements(primitives.SCALED_DIVIDE)
def _divide(g: Game, left: int, right: int, times: int, over: int) -> int:
    return divide(g, left * times, right * over)


@implements(primitives.SCALED_ROOT)
def _root(g: Game, number: int, degree: int, times: int, over: int) -> int:
    """Rounded towards zero."""
    if number < 0 and degree % 2 == 0:
        g.problem("A negative number has no square root.", (number, NUMBER))
        return 1
    size = abs(number) * times // over
    root: int = round(size ** (1 / degree))
    root -= root**degree > size
    return wrap(-root if number < 0 else root)


@implements(primitives.POWER)
def _power(g: Game, base: int, exponent: int) -> int:
    if exponent < 0:
        return divide(g, 1, base if exponent % 2 else abs(base))
    return wrap(pow(base, exponent, 2**32))
