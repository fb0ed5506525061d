"""Reading a RegTest file, by the rules of regtest.py 1.13."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from i7lite.cli.messages import UsageError
from i7lite.cli.testing.playthrough import FILE_NAME, KEY, LINE
from i7lite.files.text import normal, read_text

INCLUSION = "include"

_LONGEST = 10_000_000  # characters
_MOST_COMMANDS = 100_000  # in one test, with those that it includes
_INPUTS = {"line": LINE, "char": KEY, "fileref_prompt": FILE_NAME, "include": INCLUSION}
_COMMAND = re.compile(r">(?:\{(?P<sort>[a-z_]*)\})?(?P<text>.*)")
_MODIFIER = re.compile(r"!|\{[a-z]*\}")
_MODIFIERS = {"!": "invert", "{invert}": "invert", "{status}": "status", "{vital}": "vital"}
_COUNT = re.compile(r"\{count=([0-9]{1,9})\}")
_NEEDS_GRAPHICS = re.compile(r"\{(hyperlink=[0-9]+|image=[0-9][^}]*)\}|\{json .*\}$")
_NAMED_KEYS = {
    "": 13,
    "return": 13,
    "space": 32,
    "left": -2,
    "right": -3,
    "up": -4,
    "down": -5,
    "delete": -7,
    "escape": -8,
    "tab": -9,
    "pageup": -10,
    "pagedown": -11,
    "home": -12,
    "end": -13,
    **{f"func{number}": -16 - number for number in range(1, 13)},
}


class Check(NamedTuple):
    place: str
    written: str
    modifiers: set[str]
    sought: str
    is_expression: bool = False
    times: int = 1


class Command(NamedTuple):
    place: str
    sort: str  # what the game must be waiting for, or INCLUSION
    typed: str | int
    checks: list[Check]


@dataclass
class Test:
    name: str
    game: str
    opening: list[Check] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)


def _read_check(place: str, line: str) -> Check:
    modifiers, rest = set(), line
    while modifier := _MODIFIER.match(rest):
        if modifier[0] not in _MODIFIERS:
            raise UsageError(f"{place}: {modifier[0]} is not a sort of check that i7lite can make")
        modifiers.add(_MODIFIERS[modifier[0]])
        rest = rest[modifier.end() :].strip()
    if unknown := _NEEDS_GRAPHICS.match(rest):
        raise UsageError(f"{place}: {unknown[0]} is not a sort of check that i7lite can make")
    if count := _COUNT.match(rest):
        return Check(place, line, modifiers, rest[count.end() :].strip(), times=int(count[1]) or 1)
    if not rest.startswith("/"):
        return Check(place, line, modifiers, rest)
    expression = rest.removeprefix("/").strip()
    try:
        re.compile(expression)
    except (re.error, OverflowError, RecursionError) as error:
        raise UsageError(f"{place}: the regular expression is faulty: {error}") from None
    return Check(place, line, modifiers, expression, is_expression=True)


def _read_command(place: str, line: str) -> Command:
    parts = _COMMAND.fullmatch(line)
    assert parts
    sort, text = "line" if parts["sort"] is None else parts["sort"], parts["text"].strip()
    if sort not in _INPUTS:
        raise UsageError(f"{place}: {{{sort}}} is not a sort of input that i7lite has")
    return Command(place, _INPUTS[sort], _key(place, text) if sort == "char" else text, [])


def _key(place: str, name: str) -> int:
    if len(name) == 1:
        return ord(name)
    if name.lower() in _NAMED_KEYS:
        return _NAMED_KEYS[name.lower()]
    try:
        character = chr(int(name, 16 if name.lower().startswith("0x") else 10))
    except (ValueError, OverflowError):
        raise UsageError(f"{place}: '{name}' is not the name or the number of a key") from None
    return _NAMED_KEYS["return"] if character == "\n" else ord(character)


class RegTestFile:
    """Raises `UsageError` if the file makes no sense."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.game = ""
        self.echoes = False  # under RemGlk, a reply begins with the line that was typed
        self.tests: dict[str, Test] = {}
        self._precommands: list[Command] = []
        self._test: Test | None = None  # that is being read
        try:
            lines = normal(read_text(path, _LONGEST)).split("\n")
        except OSError as error:
            raise UsageError(f"{path}: {error.strerror}.") from None
        for number, line in enumerate(map(str.strip, lines), 1):
            if line and not line.startswith("#"):
                self._read(f"{path}:{number}", line)

    def _read(self, place: str, line: str) -> None:
        if line.startswith("**"):
            setting, colon, value = line.removeprefix("**").partition(":")
            if colon:
                self._set(place, setting.strip(), value.strip())
        elif line.startswith("*"):
            name = line.removeprefix("*").strip()
            if name in self.tests:
                raise UsageError(f"{place}: there is already a test called {name}")
            self._test = self.tests[name] = Test(name, self.game)
        elif self._test is None:
            raise UsageError(f"{place}: a test must begin with a line such as '* opening'")
        elif line.startswith(">"):
            self._test.commands.append(_read_command(place, line))
        else:
            commands = self._test.commands
            checks = commands[-1].checks if commands else self._test.opening
            checks.append(_read_check(place, line))

    def _set(self, place: str, setting: str, value: str) -> None:
        if setting == "game":
            (self._test or self).game = value
        elif setting == "interpreter":
            pass  # i7lite is its own
        elif self._test:
            raise UsageError(f"{place}: '{setting}' is not a setting that a single test can have")
        elif setting in ("pre", "precommand"):
            self._precommands.append(_read_command(place, f">{value}"))
        elif setting == "remformat":
            self.echoes = value.lower() > "og"  # RegTest's own test for on, true or yes
        else:
            raise UsageError(f"{place}: '{setting}' is not a setting that i7lite has")

    def commands_of(self, test: Test) -> list[Command]:
        """With the precommands, and after each inclusion the commands that it stands for."""
        commands: list[Command] = []
        pending = [(each, frozenset[str]()) for each in reversed(self._precommands + test.commands)]
        while pending:
            command, within = pending.pop()
            commands.append(command)
            if len(commands) > _MOST_COMMANDS:
                most = f"{_MOST_COMMANDS:,}"
                raise UsageError(f"{command.place}: this passes the limit of {most} commands")
            if command.sort == INCLUSION:
                name = str(command.typed)
                if name not in self.tests:
                    raise UsageError(f"{command.place}: there is no test called {name}")
                if name in within:
                    raise UsageError(f"{command.place}: the test {name} includes itself")
                within |= {name}
                pending += ((each, within) for each in reversed(self.tests[name].commands))
        return commands
