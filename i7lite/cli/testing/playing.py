"""Playing a story for a test."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from i7lite.api.turns import effects, problems_among
from i7lite.cli.testing.coverage import Coverage
from i7lite.runtime.host import Host
from i7lite.runtime.program import Program
from i7lite.runtime.session import Session


class Outcome(NamedTuple):
    """How one test went."""

    name: str
    failures: Sequence[str]
    remark: str = ""


class _Host(Host):
    size: tuple[int, int] | None = None

    def screen_size(self) -> tuple[int, int] | None:
        return self.size


class Play:
    """A fresh game, whose files are in memory."""

    def __init__(
        self, program: Program, seed: int, coverage: Coverage | None, status_line: bool = False
    ) -> None:
        self.problems: list[str] = []
        self.status = ""
        host = _Host()
        host.size = (80, 24) if status_line else None
        self._session = Session(program, host, seed)
        if coverage:
            coverage.follow(self._session)
        self.opening = self._run()

    @property
    def has_quit(self) -> bool:
        return self._session.finished

    def reply_to(self, line: str) -> str:
        self._session.host.typed.append(line)
        return self._run()

    def _run(self) -> str:
        self._session.run()
        pieces, self._session.host.shown = self._session.host.shown, []
        self.problems += problems_among(pieces)
        for each in effects(pieces, "status"):
            self.status = "\n".join(each.details)
        return "".join(pieces)
