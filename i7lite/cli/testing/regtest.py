"""RegTest files: commands, each followed by what its reply must or must not contain."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import regex

from i7lite.cli.messages import UsageError
from i7lite.cli.testing.playing import Outcome, Play
from i7lite.runtime import limits

_PREFIX = re.compile(r"\s*(?:(!)|\{(\w+)(?:=(\d{1,9}))?\})")
_COMMAND = re.compile(r">\s*(?:\{(\w*)\})?(.*)")


class _Command(NamedTuple):
    place: str
    text: str
    is_inclusion: bool = False


class _Check(NamedTuple):
    place: str
    written: str
    pattern: regex.Pattern[str]
    options: dict[str, int]

    def failure(self, reply: str, status: str) -> str | None:
        text = status if "status" in self.options else reply
        try:
            found = len(self.pattern.findall(text, timeout=limits.EXPRESSION_SECONDS))
        except TimeoutError:
            return f"passed the limit of {limits.EXPRESSION_SECONDS} seconds"
        if (found >= self.options.get("count", 1)) != ("invert" in self.options):
            return None
        return {0: "not found", 1: "found once"}.get(found, f"found {found} times")


_Step = _Command | _Check


def _read_check(place: str, line: str) -> _Check:
    options, rest = {}, line
    while prefix := _PREFIX.match(rest):
        name = "invert" if prefix[1] else prefix[2]
        if name not in ("invert", "vital", "status", "count"):
            raise UsageError(f"{place}: {{{name}}} is not a sort of check that i7lite can make")
        options[name], rest = int(prefix[3] or 1), rest[prefix.end() :]
    rest = rest.strip()
    try:
        pattern = rest[1:].strip() if rest.startswith("/") else regex.escape(rest)
        return _Check(place, line, regex.compile(pattern, regex.MULTILINE), options)
    except regex.error as error:
        raise UsageError(f"{place}: the regular expression is faulty: {error}") from None


class RegTestFile:
    """Raises `UsageError` if the file makes no sense. Its game and interpreter are ignored."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._tests: dict[str, list[_Step]] = {}
        self._precommands: list[str] = []
        self._steps: list[_Step] | None = None  # of the test that is being read
        try:
            lines = path.read_text("utf-8-sig").split("\n")
        except UnicodeError:
            raise UsageError(f"{path} is not UTF-8 text") from None
        for number, line in enumerate(map(str.strip, lines), 1):
            if line and not line.startswith("#"):
                self._read(f"{path}:{number}", line)

    def _read(self, place: str, line: str) -> None:
        if line.startswith("**"):
            setting, _, value = line[2:].partition(":")
            if setting.strip() in ("pre", "precommand"):
                self._precommands.append(value.strip())
        elif line.startswith("*"):
            name = line[1:].strip()
            if name in self._tests:
                raise UsageError(f"{place}: there is already a test called {name}")
            self._steps = self._tests[name] = []
        elif self._steps is None:
            raise UsageError(f"{place}: a test must begin with a line such as '* opening'")
        elif not (command := _COMMAND.match(line)):
            self._steps.append(_read_check(place, line))
        elif command[1] in (None, "line", "include", "fileref_prompt"):
            self._steps.append(_Command(place, command[2].strip(), command[1] == "include"))
        elif command[1] != "char":  # a wait for a key is answered without being asked
            raise UsageError(f"{place}: {{{command[1]}}} is not a sort of input that i7lite has")

    def _expanded(self, names: tuple[str, ...]) -> Iterator[_Step]:
        """The steps of the last of these tests, each of which includes the next."""
        for step in self._tests[names[-1]]:
            if isinstance(step, _Check) or not step.is_inclusion:
                yield step
            elif step.text not in self._tests:
                raise UsageError(f"{step.place}: there is no test called {step.text}")
            elif step.text in names:
                raise UsageError(f"{step.place}: the test {step.text} includes itself")
            else:
                yield from self._expanded((*names, step.text))

    def run(self, begin: Callable[[bool], Play]) -> Iterator[Outcome]:
        """`begin` is told whether the test looks at the status line."""
        for name in self._tests:
            if not name.startswith(("-", "_")):
                steps = list(self._expanded((name,)))
                play = begin(any(isinstance(e, _Check) and "status" in e.options for e in steps))
                failures = [*self._failures(play, steps), *play.problems]
                yield Outcome(f"{self._path.name}: {name}", failures)

    def _failures(self, play: Play, steps: list[_Step]) -> Iterator[str]:
        reply, is_shown = play.opening, False
        for line in self._precommands:
            reply = play.reply_to(line)
        for step in steps:
            if isinstance(step, _Command):
                if play.has_quit:
                    yield f"{step.place}: the game had already quit"
                    return
                reply, is_shown = play.reply_to(step.text), False
            elif failure := step.failure(reply, play.status):
                yield f"{step.place}: {failure}: {step.written}"
                if "status" in step.options or not is_shown:
                    text = play.status if "status" in step.options else reply.rstrip("> ")
                    yield from (f"  | {line}".rstrip() for line in text.strip("\n").split("\n"))
                    is_shown = "status" not in step.options
                if "vital" in step.options:
                    return
