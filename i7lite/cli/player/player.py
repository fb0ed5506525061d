"""What every way of playing at the command line shares: files, and the author's commands."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from i7lite.cli.messages import complain, harmless
from i7lite.runtime.host import Host
from i7lite.runtime.program import Program
from i7lite.runtime.session import Session

if TYPE_CHECKING:
    from i7lite.cli.player.disk import Disk

AUTHOR_COMMANDS = ("/eval", "/why", "/help")


class Screen(ABC):
    """Where text goes and input comes from."""

    @abstractmethod
    def show(self, pieces: list[str]) -> None: ...

    @abstractmethod
    def read_line(self) -> str:
        """Raises `Suspend` at the end of input."""

    @abstractmethod
    def echo(self, line: str) -> None:
        """Show a line as if it had just been typed."""

    @abstractmethod
    def aside(self, printer: Callable[[], None]) -> None:
        """Let something else print, between a line that was read and the same prompt again."""

    def read_key(self) -> int:
        return ord(" ")

    def size(self) -> tuple[int, int] | None:
        return None

    def can_be_interrupted(self) -> bool:
        """Whether what has been typed so far would survive an exception in `read_line`."""
        return True

    @abstractmethod
    def close(self) -> None:
        """Finish the last line."""


class Player(Host):
    def __init__(self, screen: Screen, program: Program, seed: int | None) -> None:
        super().__init__()
        self.screen = screen
        self.session = Session(program, self, seed)
        self.has_author_commands = not program.world.is_release

    @cached_property
    def disk(self) -> Disk:
        from i7lite.cli.player.disk import Disk  # which a game without files never needs

        return Disk(self.session.program)

    def show(self, pieces: list[str]) -> None:
        self.screen.show(pieces)

    def read_line(self) -> str:
        while True:
            line = self.next_line()
            command, _, rest = line.strip().partition(" ")
            if command.lower() not in AUTHOR_COMMANDS or not self.has_author_commands:
                return line
            self._obey(command.lower(), rest)

    def next_line(self) -> str:
        return self.screen.read_line()

    def _obey(self, command: str, rest: str) -> None:
        from i7lite.cli.player.author import obey

        self.screen.aside(lambda: obey(self.session, command, rest))

    def read_key(self) -> int | None:
        return self.screen.read_key()

    def screen_size(self) -> tuple[int, int] | None:
        return self.screen.size()

    def read_file(self, name: str) -> str | None:
        return self.disk.external.read(name)

    def write_file(self, name: str, text: str) -> None:
        self.disk.external.write(name, text)

    def read_save(self, name: str) -> str | None:
        return self.disk.read_save(name)

    def note_restored(self, name: str) -> None:
        self.disk.note_restored(name)

    def write_save(self, name: str, text: str) -> None:
        self.disk.write_save(name, text, self.session.game)

    def begin_transcript(self, name: str) -> None:
        self.disk.check_transcript(name)
        self.disk.append_transcript(name, "")

    def append_transcript(self, name: str, text: str) -> None:
        try:
            self.disk.append_transcript(name, harmless(text))
        except OSError as error:
            self.transcript = None
            complain(f"{name}: {error.strerror}. The transcript has stopped.")
