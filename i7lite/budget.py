"""The one budget for checking a story: all its readings, and every search for what was meant.

It counts steps of work, never seconds, so the same story has the same problems on every machine.
A step is about what it takes to look at one word. Work that grows only as the story does is
declared with `allow_for`, and makes up a clean check. Any other work that can grow calls `spend`.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

CLEAN_CHECKS = 10  # the whole budget
_FOR_REPAIRS = 7  # clean checks, after which none is begun
_FOR_SUGGESTIONS = 2  # clean checks in each reading

# In steps, of which a clean check has these.
STARTING = 170_000
_LIBRARY = 25_000
WORD = 20
OBJECT = 60


class Overspent(Exception):
    """Raised by `spend`, at the end of the budget."""


class Budget:
    """Shared by every `Analysis` of one story."""

    def __init__(self) -> None:
        self.spent = STARTING
        self.clean_check = STARTING
        self.size: int | None = None  # what the present reading has allowed for
        self.suggesting = 0  # what it has spent on suggestions

    @property
    def is_overspent(self) -> bool:
        return self.spent > CLEAN_CHECKS * self.clean_check

    def can_repair(self, steps: int) -> bool:
        return self.spent + steps <= _FOR_REPAIRS * self.clean_check

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """For this thread. With none in force, as in play, nothing is counted."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """In force, for one reading of the whole story."""
        self.size, self.suggesting = 0, 0
        try:
            with self.in_force():
                allow_for(_LIBRARY)
                yield
        finally:
            self.size = None


_current: ContextVar[Budget | None] = ContextVar("budget", default=None)


def allow_for(steps: int) -> None:
    if budget := _current.get():
        budget.spent += steps
        if budget.size is not None:
            budget.size += steps
            budget.clean_check = max(budget.clean_check, STARTING + budget.size)


def spend(steps: int) -> None:
    if budget := _current.get():
        budget.spent += steps
        if budget.spent > CLEAN_CHECKS * budget.clean_check:
            raise Overspent


def can_suggest() -> bool:
    """An error is still reported without its suggestion, so those must leave enough to read on."""
    budget = _current.get()
    return not budget or budget.suggesting < _FOR_SUGGESTIONS * budget.clean_check


@contextmanager
def suggesting() -> Iterator[None]:
    budget = _current.get() or Budget()
    before = budget.spent
    yield
    budget.suggesting += budget.spent - before
