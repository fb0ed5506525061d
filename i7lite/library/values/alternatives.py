"""Choosing among the alternatives of `[one of]` and `[first time]`."""

from __future__ import annotations

from random import Random

from i7lite.library.declare import implements
from i7lite.model import primitives
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory


class Alternatives(Memory):
    """For each `[one of]` in the source: the choices still to come, and the last one shown."""

    plans: dict[str, tuple[tuple[int, ...], int]] = {}
    shown: dict[str, int] = {}  # how many times


_NONE_YET = -1
_IN_ORDER_AT_FIRST = (
    "cycling",
    "stopping",
    "first time",
    "then at random",
    "then purely at random",
)


@implements(primitives.CHOOSE_ALTERNATIVE)
def choose_alternative(g: Game, key: str, count: int, mode: str) -> int:
    """A comparison sees what the next printing will show, and does not use that choice up."""
    if g.comparing and mode == "first time":
        return count - 1
    memory = g.memory[Alternatives]
    plans = g.store.touch(memory.plans)
    coming, last = plans.get(key, ((), _NONE_YET))
    coming = coming or _plan(g.random, count, mode, last)
    plans[key] = (coming, last) if g.comparing else (coming[1:], coming[0])
    if not g.comparing:
        g.store.touch(memory.shown)[key] = memory.shown.get(key, last + 1) + 1
    return coming[0]


def plan_after(shown: int, count: int, mode: str) -> tuple[tuple[int, ...], int] | None:
    """The choices to come and the last one, after so many showings. None if chance had a say."""
    if mode == "cycling" and shown:
        shown = (shown - 1) % count + 1
    elif mode in ("stopping", "first time"):
        shown = min(shown, count)
    if shown and (mode not in _IN_ORDER_AT_FIRST or shown > count):
        return None
    return (tuple(range(shown, count)), shown - 1) if shown else ((), _NONE_YET)


def _plan(random: Random, count: int, mode: str, last: int) -> tuple[int, ...]:
    """The next choice, or the next several."""
    if mode == "cycling" or (last == _NONE_YET and mode in _IN_ORDER_AT_FIRST):
        return tuple(range(count))
    if last != _NONE_YET and mode in ("stopping", "first time", "sticky random"):
        return (last,)
    if mode == "in random order":
        return tuple(random.sample(range(count), count))
    if mode == "as decreasingly likely outcomes":
        return tuple(random.choices(range(count), weights=range(count, 0, -1)))
    if mode in ("at random", "then at random") and last != _NONE_YET and count > 1:
        return ((last + random.randrange(1, count)) % count,)
    return (random.randrange(count),)
