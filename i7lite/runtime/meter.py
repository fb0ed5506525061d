"""Stopping a turn that runs away."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, repeat
from time import thread_time

from i7lite.runtime import limits
from i7lite.runtime.store import Store

# Steps between checks, so that a step costs only one item from an iterator. A batch is small at
# first, in case each step is slow.
_SMALLEST_BATCH, _LARGEST_BATCH = 16, 250
_KEPT_OF_A_FLOOD = 2_000


class Meter:
    """Measures what a story has used since the last prompt."""

    def __init__(self, screen: list[str], store: Store) -> None:
        self._screen = screen
        self._store = store
        self._start()

    def _start(self) -> None:
        self._steps = self._characters = self._filed = 0
        self._first_piece = self._pieces_counted = len(self._screen)
        self._deadline = thread_time() + limits.SECONDS_PER_TURN

    def fuel(self) -> Iterator[None]:
        """Begin again. Compiled code takes one item for each step, until `LimitReached`."""
        self._start()
        return chain.from_iterable(iter(self._next_batch, None))

    def _next_batch(self) -> Iterator[None]:
        batch = min(_SMALLEST_BATCH + self._steps // 64, _LARGEST_BATCH)
        self._steps += batch
        self.check()
        return repeat(None, batch)

    def _count_output(self) -> None:
        self._characters += sum(map(len, self._screen[self._pieces_counted :]))
        self._pieces_counted = len(self._screen)

    def output_taken(self) -> None:
        """Call before the screen is emptied, so that its characters still count."""
        self.check()
        self._first_piece = self._pieces_counted = 0

    def file_read(self, length: int) -> None:
        self._filed += length
        self.check()

    def check(self) -> None:
        self._count_output()
        if self._characters > limits.OUTPUT_PER_TURN:
            passed = f"{limits.OUTPUT_PER_TURN:,} printed characters"
        elif self._steps > limits.WORK_PER_TURN:
            passed = f"{limits.WORK_PER_TURN:,} steps"
        elif len(self._store.changes) > limits.CHANGES_PER_TURN:
            passed = f"{limits.CHANGES_PER_TURN:,} changed lists, relations and objects"
        elif self._filed > limits.READING_PER_TURN:
            passed = f"{limits.READING_PER_TURN:,} characters read from files"
        elif thread_time() > self._deadline:
            passed = f"{limits.SECONDS_PER_TURN} seconds"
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
