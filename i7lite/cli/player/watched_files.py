"""For --watch: a game's files as they were before it wrote to them, so that it can be replayed."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

Read = Callable[[], str | None]


class WatchedFile:
    """An external file or a save. Once another program changes it, that is how it first was."""

    def __init__(self) -> None:
        self._on_disk: str | None = None  # when it was last read or written
        self._at_first: str | None = None
        self._in_play: str | None = None
        self._failure: OSError | None = None  # of the latest real write

    def rewind(self) -> None:
        self._in_play = self._at_first

    def read(self, from_disk: Read) -> str | None:
        if (text := from_disk()) != self._on_disk:
            self._on_disk = self._at_first = self._in_play = text
        return self._in_play

    def write(self, from_disk: Read, to_disk: Callable[[], None]) -> None:
        with suppress(OSError):
            self.read(from_disk)
        try:
            to_disk()
        except OSError as error:
            self._failure = error
            raise
        self._failure = None
        self._on_disk = self._in_play = from_disk()

    def pretend_to_write(self, from_disk: Read, text: str) -> None:
        if self._failure:
            raise self._failure
        self.read(from_disk)
        self._in_play = text
