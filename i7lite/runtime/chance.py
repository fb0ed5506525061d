"""The random number generator, whose place is noted at every checkpoint."""

from __future__ import annotations

from random import Random
from typing import Any

State = tuple[Any, ...]  # as `Random` gives it, which is some 600 numbers
Mark = tuple[State, int]  # an earlier state, and how many words have been drawn since

_WORD = 32  # bits
_MOST_REDRAWN = 2_000


class Chance(Random):
    """As `Random`, but many turns can share one copy of its state."""

    _state: State | None = None
    _drawn = 0

    def mark(self) -> Mark:
        if self._state is None or self._drawn > _MOST_REDRAWN:
            self._state, self._drawn = self.getstate(), 0
        return self._state, self._drawn

    def go_back_to(self, mark: Mark) -> None:
        state, drawn = mark
        if state is not self._state or drawn != self._drawn:
            self.setstate(state)
            super().getrandbits(_WORD * drawn)
            self._state, self._drawn = mark

    def setstate(self, state: State) -> None:
        self._state = None
        super().setstate(state)

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._state = None
        super().seed(a, version)

    def random(self) -> float:
        self._drawn += 2
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self._drawn += (k + _WORD - 1) // _WORD
        return super().getrandbits(k)


def state_at(mark: Mark) -> State:
    chance = Chance(0)
    chance.go_back_to(mark)
    return chance.getstate()
