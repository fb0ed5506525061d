"""What a game replied to each command, so that its replay after an edit can be compared."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import zip_longest
from os.path import commonprefix

from i7lite.cli.messages import harmless

_LEAD, _WIDTH = 30, 80  # how much of a long line is shown before the difference, and in all


@dataclass
class _Reply:
    command: str
    text: str = ""

    @property
    def lines(self) -> list[str]:
        return [line for line in self.text.split("\n") if line.strip()]


class Replies:
    def __init__(self) -> None:
        self._before: list[_Reply] = []  # of the game that has still to be compared with this one
        self._now: list[_Reply] = []  # the first is the opening

    def begin_again(self) -> None:
        self._before, self._now = self._before or self._now, [_Reply("")]

    def begin_reply(self, command: str) -> None:
        self._now.append(_Reply(command))

    def add(self, pieces: list[str]) -> None:
        self._now[-1].text += "".join(pieces)

    def compare(self) -> str:
        """Where the replay first differs. It is "" except the first time after a replay."""
        before, self._before = self._before, []
        for number, (old, new) in enumerate(zip(before, self._now, strict=False)):
            if old.text != new.text:
                where = f'at command {number}, "{new.command}"' if number else "in the opening"
                return harmless(f"[The replay first differs {where}.]\n{_difference(old, new)}")
        return "[The replay is the same as before the edit.]" if before else ""


def _difference(old: _Reply, new: _Reply) -> str:
    """The last line of each is left out if it is the same, being the prompt."""
    olds, news = old.lines, new.lines
    if olds[-1:] == news[-1:]:
        olds, news = olds[:-1], news[:-1]
    for was, now in zip_longest(olds, news, fillvalue=""):
        if was != now:
            start = max(len(commonprefix([was, now])) - _LEAD, 0)
            return f"  was: {_excerpt(was, start)}\n  now: {_excerpt(now, start)}"
    return "  Only the blank lines differ."


def _excerpt(line: str, start: int) -> str:
    if len(line) <= _WIDTH:
        return line or "(nothing more)"
    end = start + _WIDTH
    return f"{'...' if start else ''}{line[start:end]}{'...' if line[end:] else ''}"
