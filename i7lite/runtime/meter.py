"""Stopping a turn that runs away, by counting its work.

Nothing that is counted depends on a clock, a cache or the caller, so a turn stops at the same
place on every machine. A step is about as much work as adding two numbers.
"""

from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from i7lite.runtime import limits
from i7lite.runtime.depth import depth_of_calls
from i7lite.runtime.store import Store

# The names of the tanks of fuel, by the steps that one item from each stands for.
TANKS = {weight: f"of_{weight}" for weight in (1, 4, 12, 32)}
STEPS_PER_RULE = 12  # for trying one, and as many again if its body is then run
_BATCH = 200  # items that are paid for at once, so that taking one costs next to nothing
_FRAMES_PER_ITEM = 20  # about the most by which a story goes deeper between two items
_STEPS_PER_CHECK = 20_000
_KEPT_OF_A_FLOOD = 2_000


class Usage(NamedTuple):
    """What a story has used since the last prompt."""

    steps: int = 0
    printed: int = 0
    read: int = 0


def _check_after(steps: int) -> int:
    """Checks fall at round numbers, and so at the same places on a replay."""
    return (steps // _STEPS_PER_CHECK + 1) * _STEPS_PER_CHECK


class Meter:
    """Compiled code and rulebooks take items of `Fuel`. Work that varies calls `spend`.

    Work that cannot be repeated without one of those may just add to `steps`.
    """

    def __init__(self, screen: list[str], store: Store) -> None:
        self._screen = screen
        self._store = store
        self.count_from(Usage())

    def count_from(self, used: Usage) -> None:
        self.steps, self._printed, self._read = used
        self._next_check = _check_after(self.steps)
        self._first_piece = self._pieces_counted = len(self._screen)

    def usage(self) -> Usage:
        self._count_output()
        return Usage(self.steps, self._printed, self._read)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps >= self._next_check:
            self.check()

    def _count_output(self) -> None:
        if self._pieces_counted != len(self._screen):
            self._printed += sum(map(len, self._screen[self._pieces_counted :]))
            self._pieces_counted = len(self._screen)

    def output_taken(self) -> None:
        """Call before the screen is emptied, so that its characters still count."""
        self.check()
        self._first_piece = self._pieces_counted = 0

    def file_read(self, length: int) -> None:
        self._read += length
        if self._read > limits.READING_PER_TURN:
            self.check()

    def check(self) -> None:
        self._count_output()
        self._next_check = _check_after(self.steps)
        if self._printed > limits.OUTPUT_PER_TURN:
            passed = f"{limits.OUTPUT_PER_TURN:,} printed characters"
        elif self.steps > limits.WORK_PER_TURN:
            passed = f"{limits.WORK_PER_TURN:,} steps"
        elif len(self._store.changes) > limits.CHANGES_PER_TURN:
            passed = f"{limits.CHANGES_PER_TURN:,} changed lists, relations and objects"
        elif self._read > limits.READING_PER_TURN:
            passed = f"{limits.READING_PER_TURN:,} characters read from files"
        else:
            return
        raise limits.LimitReached(f"This turn passed the limit of {passed}. Is a loop endless?")

    def cut_output_short(self) -> None:
        """Its beginning is enough to show what a loop was repeating."""
        room = _KEPT_OF_A_FLOOD
        for position, piece in enumerate(self._screen[self._first_piece :], self._first_piece):
            if len(piece) > room:
                self._screen[position:] = [piece[:room], "...\n"]
                return
            room -= len(piece) or 1


def _batch_size(depth: int) -> int:
    return min(_BATCH, 1 + (limits.CALL_DEPTH - depth) // _FRAMES_PER_ITEM)


class Fuel:
    """A tank for each weight. One runs dry only by raising an error, and is of no use after."""

    __slots__ = (*TANKS.values(), "_batches", "_free", "_meter")

    of_12: Iterator[bool]  # the one that rulebooks take from

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._batches = {TANKS[weight]: map(self._next_batch, repeat(weight)) for weight in TANKS}
        self._free = [[True] * _batch_size(0)]  # the first batch, as few turns need another
        self.discard_leftovers()

    def discard_leftovers(self) -> None:
        """Make it as new, so that what comes next is counted as it would be on a replay."""
        for tank, batches in self._batches.items():
            setattr(self, tank, chain.from_iterable(chain(self._free, batches)))

    def _next_batch(self, weight: int) -> Iterator[bool]:
        depth = depth_of_calls()
        if depth > limits.CALL_DEPTH:
            raise RecursionError
        size = _batch_size(depth)
        self._meter.spend(size * weight + depth)
        return repeat(True, size)
