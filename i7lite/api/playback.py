"""Playing as a published page does. The same beginning and inputs give the same game anywhere."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from i7lite.runtime.host import Host, Suspend
from i7lite.runtime.output import effect
from i7lite.runtime.program import Program
from i7lite.runtime.session import Session

SCREEN_SIZE = 80, 24  # whatever the window's, since a story can tell the difference

File = list[str]  # its sort, its name and its text
Input = str | int | File  # a line, a key, or a file that has come from outside the game

_MOST_NEW_PAUSES = 20


class Beginning(NamedTuple):
    seed: int
    files: list[File]
    saved: str | None  # to go on from, in place of a new game


class _Host(Host):
    def __init__(self) -> None:
        super().__init__()
        self.pressed: list[int] = []
        self.wants_a_key = False
        self.written: dict[tuple[str, str], str] = {}

    def screen_size(self) -> tuple[int, int]:
        return SCREEN_SIZE

    def read_key(self) -> int:
        self.wants_a_key = not self.pressed
        if self.wants_a_key:
            raise Suspend
        return self.pressed.pop()

    def write_file(self, name: str, text: str) -> None:
        self.files["external", name] = self.written["external", name] = text

    def read_save(self, name: str) -> str | None:
        """The page keeps the saves, and gives each one as it is chosen."""
        return self.files.pop(("save", name), None)

    def write_save(self, name: str, text: str) -> None:
        self.written["save", name] = text

    def append_transcript(self, name: str, text: str) -> None:
        """The page keeps a transcript in any case."""


class Playback:
    """A game that stops for every line and key. Raises `SaveError` if the save does not fit.

    A transcript begins from a save only where the page could not go on from it exactly.
    """

    def __init__(
        self,
        program: Program,
        beginning: Beginning,
        follow: Callable[[Session], None] | None = None,
        may_be_exact: bool = False,
    ) -> None:
        self.session = Session(program, _Host(), beginning.seed)
        self.misfits: list[str] = []
        self.is_as_saved = False
        if beginning.saved is None:
            for file in beginning.files:
                self._give(file)
            if follow:
                follow(self.session)
            self.session.run()
            return
        from i7lite.api import saving  # which a new game does not wait for

        if may_be_exact:
            self.session, self.misfits, turn = saving.restored(self.session, beginning.saved)
            self.is_as_saved = turn is not None
        else:
            restored = saving.restored_as_if_edited(self.session, beginning.saved, follow)
            self.session, self.misfits = restored

    @property
    def _host(self) -> _Host:
        assert isinstance(self.session.host, _Host)
        return self.session.host

    @property
    def wants_a_key(self) -> bool:
        return self._host.wants_a_key

    def play(self, inputs: Iterable[Input]) -> list[str]:
        """What has been shown since the last time. Each line is in it as the effect `typed`."""
        for each in inputs:
            self._give(each)
        pieces, self._host.shown = self._host.shown, []
        return pieces

    def take_written(self) -> list[File]:
        written, self._host.written = self._host.written, {}
        return [[*key, text] for key, text in written.items()]

    def _give(self, given: Input) -> None:
        """An edit may have added or removed a pause, so keys are supplied or dropped to suit."""
        if isinstance(given, list):
            sort, name, text = given
            self._host.files[sort, name] = text
        elif isinstance(given, int):
            self._press(given)
        else:
            for _ in range(_MOST_NEW_PAUSES):
                self._press(ord(" "))
            if not (self.wants_a_key or self.session.finished):
                self._host.shown.append(effect("typed", f"{given}\n"))
                self._host.typed.append(given)
                self.session.run()

    def _press(self, key: int) -> None:
        if self.wants_a_key:
            self._host.pressed.append(key)
            self.session.run()
