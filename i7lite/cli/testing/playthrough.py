"""Playing a story for a test."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from i7lite.api.turns import effects, turn_of
from i7lite.cli.debugging.backtraces import problems_in_full
from i7lite.cli.testing.coverage import Coverage
from i7lite.library.play.score import is_scored
from i7lite.runtime.host import Host, Suspend
from i7lite.runtime.program import Program
from i7lite.runtime.session import Session

LINE, KEY, FILE_NAME = "a line", "a key", "the name of a file"  # what a game can be waiting for


class Outcome(NamedTuple):
    """How one test went."""

    name: str
    failures: Sequence[str]
    remark: str = ""


class Setting(NamedTuple):
    """What the game is played on."""

    has_status_line: bool = False
    waits_for_keys: bool = False  # otherwise a wait for a key gets a space


class _Host(Host):
    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self._setting = setting
        self.pressed: list[int] = []
        self.wants_a_key = False

    def screen_size(self) -> tuple[int, int] | None:
        return (80, 24) if self._setting.has_status_line else None

    def read_key(self) -> int | None:
        self.wants_a_key = self._setting.waits_for_keys and not self.pressed
        if self.wants_a_key:
            raise Suspend
        return self.pressed.pop() if self.pressed else super().read_key()


class Play:
    """A fresh game, whose files are in memory."""

    def __init__(
        self, program: Program, seed: int, coverage: Coverage | None, setting: Setting
    ) -> None:
        self.problems: list[str] = []
        self.status = ""
        self.pieces: list[str] = []  # of the latest reply
        self._host = _Host(setting)
        self._session = Session(program, self._host, seed)
        if coverage:
            coverage.follow(self._session)
        self.opening = self._run()

    @property
    def awaited(self) -> str | None:
        """None once the game has quit."""
        if self._session.finished:
            return None
        if self._host.wants_a_key:
            return KEY
        return FILE_NAME if effects(self.pieces[-1:], "file prompt") else LINE

    @property
    def standing(self) -> str:
        """How the story has ended, and the score if it keeps one."""
        g, turn = self._session.game, turn_of(self._session, [])
        standing = "ended finally" if turn.final else "ended" if turn.ended else "not ended"
        if turn.ending:
            standing += f": {' '.join(turn.ending.split())}"
        if is_scored(g) or g.score:
            standing += f"; score {g.score}" + (f" of {g.maximum_score}" if g.maximum_score else "")
        return standing

    def reply_to(self, typed: str | int) -> str:
        """A line, or the number of a key."""
        if isinstance(typed, int):
            self._host.pressed.append(typed)
        else:
            self._host.typed.append(typed)
        return self._run()

    def _run(self) -> str:
        self._session.run()
        self.pieces, self._host.shown = self._host.shown, []
        self.problems += problems_in_full(self.pieces)
        for each in effects(self.pieces, "status"):
            self.status = "\n".join(each.details)
        return "".join(self.pieces)
