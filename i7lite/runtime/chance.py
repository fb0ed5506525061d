"""The random number generator, whose state is noted at every checkpoint."""

from __future__ import annotations

from random import Random
from typing import Any


class Chance(Random):
    """As `Random`, but turns that draw nothing share one copy of its state."""

    _state: tuple[Any, ...] | None = None  # unless something has been drawn since

    def getstate(self) -> tuple[Any, ...]:
        self._state = self._state or super().getstate()
        return self._state

    def setstate(self, state: tuple[Any, ...]) -> None:
        if state is not self._state:
            self._state = None
            super().setstate(state)
            self._state = state

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._state = None
        super().seed(a, version)

    def random(self) -> float:
        self._state = None
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self._state = None
        return super().getrandbits(k)
