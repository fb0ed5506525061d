"""The other side of a session: a terminal, a pipe or a Python program."""

from __future__ import annotations


class SaveError(Exception):
    """A game could not be saved, or a save could not be restored. The message says why."""


class Suspend(BaseException):
    """Raised by a host that has no line to give yet. `Session.run` returns, and can be rerun."""


class Host:
    """Shows text and supplies input. This one keeps everything, files included, in memory.

    The story names its external files, and the player names saves and transcripts. Each method for
    a file raises OSError if it fails, and reading gives None if there is no such file.
    """

    def __init__(self) -> None:
        self.shown: list[str] = []
        self.typed: list[str] = []  # lines waiting to be read
        self.files: dict[tuple[str, str], str] = {}  # by sort and name
        self.transcript: str | None = None  # the file that play is being copied to

    def show(self, pieces: list[str]) -> None:
        """Display text. Some of the pieces may be an `Effect`."""
        self.shown += pieces

    def read_line(self) -> str:
        if not self.typed:
            raise Suspend
        return self.typed.pop(0)

    def read_key(self) -> int | None:
        """A host with a screen gives None if nobody is there to press one. It counts as a space."""
        return ord(" ")

    def screen_size(self) -> tuple[int, int] | None:
        return None

    def read_file(self, name: str) -> str | None:
        return self.files.get(("external", name))

    def write_file(self, name: str, text: str) -> None:
        self.files["external", name] = text

    def read_save(self, name: str) -> str | None:
        return self.files.get(("save", name))

    def note_restored(self, name: str) -> None:
        """The save that was just read has been found to fit this story."""

    def write_save(self, name: str, text: str) -> None:
        self.files["save", name] = text

    def begin_transcript(self, name: str) -> None:
        self.files.setdefault(("transcript", name), "")

    def append_transcript(self, name: str, text: str) -> None:
        """No rule is waiting for the outcome, so a host that fails tells the player itself."""
        self.files["transcript", name] = self.files.get(("transcript", name), "") + text
