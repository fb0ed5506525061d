"""What every way of playing at the command line shares: files, and the author's commands."""

from __future__ import annotations

import errno
import os
from abc import ABC, abstractmethod
from collections.abc import Callable

from i7lite.cli.messages import harmless
from i7lite.runtime import limits
from i7lite.runtime.files import Folder, write_atomically
from i7lite.runtime.host import Host
from i7lite.runtime.program import Program
from i7lite.runtime.session import Session

AUTHOR_COMMANDS = ("/eval", "/why", "/help")

_SOURCE_SUFFIXES = (".ni", ".i7x", ".i7")


class Screen(ABC):
    """Where text goes and input comes from."""

    @abstractmethod
    def show(self, pieces: list[str]) -> None: ...

    @abstractmethod
    def read_line(self) -> str:
        """Raises `Suspend` at the end of input."""

    @abstractmethod
    def aside(self, printer: Callable[[], None]) -> None:
        """Let something else print, between a line that was read and the same prompt again."""

    def read_key(self) -> int:
        return ord(" ")

    def size(self) -> tuple[int, int] | None:
        return None

    @abstractmethod
    def close(self) -> None:
        """Finish the last line."""


def _path(name: str) -> str:
    if "\0" in name:
        raise OSError(errno.EINVAL, "That cannot be the name of a file")
    return os.path.expanduser(name)


class Player(Host):
    """Files are in the current folder."""

    def __init__(self, screen: Screen, program: Program, seed: int | None) -> None:
        super().__init__()
        self.screen = screen
        self.session = Session(program, self, seed)
        self._folder = Folder(os.curdir)

    def show(self, pieces: list[str]) -> None:
        self.screen.show(pieces)

    def read_line(self) -> str:
        while True:
            line = self.next_line()
            command, _, rest = line.strip().partition(" ")
            if command.lower() not in AUTHOR_COMMANDS:
                return line
            self._obey(command.lower(), rest)

    def next_line(self) -> str:
        return self.screen.read_line()

    def _obey(self, command: str, rest: str) -> None:
        from i7lite.cli.player.author import obey

        self.screen.aside(lambda: obey(self.session, command, rest))

    def read_key(self) -> int:
        return self.screen.read_key()

    def screen_size(self) -> tuple[int, int] | None:
        return self.screen.size()

    def read_file(self, name: str) -> str | None:
        return self._folder.read(name)

    def write_file(self, name: str, text: str) -> bool:
        return self._folder.write(name, text)

    def read_save(self, name: str) -> str | None:
        try:
            if not os.path.isfile(_path(name)):
                return None
            with open(_path(name), encoding="utf-8", errors="replace") as file:
                return file.read(limits.SAVE_SIZE)
        except OSError:
            return None

    def write_save(self, name: str, text: str) -> None:
        from i7lite.runtime.saves import MARK

        path = _path(name)
        if os.path.exists(path) and MARK not in (self.read_save(name) or ""):
            raise OSError(errno.EEXIST, f"{name} already exists, and is not a saved game")
        write_atomically(os.path.realpath(path), text)

    def append_transcript(self, name: str, text: str) -> bool:
        if name.lower().endswith(_SOURCE_SUFFIXES):
            return False
        try:
            with open(_path(name), "a", encoding="utf-8") as file:
                file.write(harmless(text))
        except OSError:
            return False
        return True
