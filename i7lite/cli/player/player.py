"""What every way of playing at the command line shares: files, and the author's commands."""

from __future__ import annotations

import errno
import os
import re
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from i7lite.cli.messages import complain, harmless
from i7lite.cli.player.identity import identity_of
from i7lite.files.external import Folder
from i7lite.files.text import read_text
from i7lite.files.writing import append_text, check_writable, exists_as_file, write_text
from i7lite.runtime import limits
from i7lite.runtime.host import Host, SaveError
from i7lite.runtime.program import Program
from i7lite.runtime.session import Session

AUTHOR_COMMANDS = ("/eval", "/why", "/help")

# A story may reword either of these, but hardly both.
_TRANSCRIPT = re.compile(r"\s*(Start of a transcript|(.*\n){0,5}Release \d+ / Serial number )")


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


def _path(name: str) -> Path:
    if "\0" in name:
        raise OSError(errno.EINVAL, "That cannot be the name of a file")
    return Path(os.path.expanduser(name))


def _unless_a_transcript(old: str) -> str:
    return "" if _TRANSCRIPT.match(old) else "That file already exists, and is not a transcript"


class Player(Host):
    """Files are in the current folder."""

    def __init__(self, screen: Screen, program: Program, seed: int | None) -> None:
        super().__init__()
        self.screen = screen
        self.session = Session(program, self, seed)
        self.has_author_commands = not program.world.is_release
        story = identity_of(program.source.name)
        self._folder = Folder(Path(), story, program.world.file_owners, limits.FILE_SIZE)
        self._restored: set[str] = set()  # saves that the player has taken for this story's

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

    def read_key(self) -> int:
        return self.screen.read_key()

    def screen_size(self) -> tuple[int, int] | None:
        return self.screen.size()

    def read_file(self, name: str) -> str | None:
        return self._folder.read(name)

    def write_file(self, name: str, text: str) -> None:
        self._folder.write(name, text)

    def read_save(self, name: str) -> str | None:
        return read_text(_path(name), limits.SAVE_SIZE) if exists_as_file(_path(name)) else None

    def note_restored(self, name: str) -> None:
        self._restored.add(os.path.realpath(_path(name)))

    def write_save(self, name: str, text: str) -> None:
        from i7lite.runtime import saves

        path = os.path.realpath(_path(name))
        story = identity_of(self.session.program.source.name, seen_from=os.path.dirname(path))
        owner = f"{zlib.crc32(story.name.encode()):08x}"  # a save that is passed on shows no path

        def unless_our_own(old: str) -> str:
            program, g = self.session.program, self.session.game
            try:
                saved = saves.read(program, g, old)
                if path not in self._restored:
                    saves.check_owner(program, g, saved, owner)
            except SaveError as error:
                return f"That file already exists. {error} Choose another name"
            return ""

        write_text(_path(name), saves.with_owner(text, owner), unless_our_own)

    def begin_transcript(self, name: str) -> None:
        self.check_transcript(name)
        append_text(_path(name), "")

    def check_transcript(self, name: str) -> None:
        check_writable(_path(name), _unless_a_transcript)

    def append_transcript(self, name: str, text: str) -> None:
        try:
            append_text(_path(name), harmless(text))
        except OSError as error:
            self.transcript = None
            complain(f"{name}: {error.strerror}. The transcript has stopped.")
