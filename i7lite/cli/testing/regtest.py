"""Running the tests of a RegTest file, as regtest.py 1.13 would."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import regex

from i7lite.cli.messages import counted
from i7lite.cli.testing.playthrough import FILE_NAME, LINE, Outcome, Play, Setting
from i7lite.cli.testing.regtest_files import INCLUSION, Check, Command, RegTestFile, Test
from i7lite.files.text import normal

_SECONDS = 10  # after which a regular expression fails its test, where RegTest would hang


class _Stop(Exception):
    """A vital check has failed."""


def run_tests(file: RegTestFile, begin: Callable[[Setting], Play]) -> Iterator[Outcome]:
    tests = [each for each in file.tests.values() if not each.name.startswith(("-", "_"))]
    if not tests:
        yield Outcome(file.path.name, ["This file has no test to run."])
    for test in tests:
        name = f"{file.path.name}: {test.name}"
        if file.game and test.game != file.game:
            yield Outcome(name, [f"This test is for another game, {test.game}."])
            continue
        commands = file.commands_of(test)
        checks = [*test.opening, *(check for each in commands for check in each.checks)]
        has_status_line = file.echoes or any("status" in each.modifiers for each in checks)
        play = begin(Setting(has_status_line, waits_for_keys=True))
        failures = [*_failures(play, test, commands, file.echoes), *play.problems]
        skipped = sum(len(each.checks) for each in commands if each.sort == INCLUSION)
        remark = f"RegTest never makes the {counted(skipped, 'check')} straight after {{include}}"
        yield Outcome(name, failures, remark if skipped else "")


def _failures(play: Play, test: Test, commands: list[Command], echoes: bool) -> Iterator[str]:
    try:
        yield from _failed_checks(test.opening, play.opening, play.status)
        for command in commands:
            if command.sort == INCLUSION:
                continue
            if objection := _why_not_now(command, play.awaited):
                yield f"{command.place}: {objection}"
                return
            echo = f"{command.typed}\n" if echoes and command.sort == LINE else ""
            reply = echo + play.reply_to(command.typed)
            yield from _failed_checks(command.checks, reply, play.status)
    except _Stop:
        pass


def _why_not_now(command: Command, awaited: str | None) -> str:
    if awaited is None:
        return "the game had already quit"
    if command.sort == awaited or (command.sort, awaited) == (LINE, FILE_NAME):
        return ""
    return f"this gives {command.sort}, but the game is waiting for {awaited}"


def _failed_checks(checks: list[Check], reply: str, status: str) -> Iterator[str]:
    shown = set()
    for check in checks:
        text = status if "status" in check.modifiers else reply
        if failure := _failure(check, normal(text).split("\n")):
            yield f"{check.place}: {failure}: {check.written}"
            if text not in shown:
                shown.add(text)
                lines = text.rstrip("> ").strip("\n").split("\n")
                yield from (f"  | {line}".rstrip() for line in lines)
            if "vital" in check.modifiers:
                raise _Stop


def _failure(check: Check, lines: list[str]) -> str | None:
    """A check looks at each line by itself."""
    try:
        found = sum(_times_found(check, line) for line in lines)
    except TimeoutError:
        return f"passed the limit of {_SECONDS} seconds"
    except regex.error as error:
        return f"the regular expression is faulty: {error}"
    if (found >= check.times) != ("invert" in check.modifiers):
        return None
    return {0: "not found", 1: "found once"}.get(found, f"found {found} times")


def _times_found(check: Check, line: str) -> int:
    if check.is_expression:
        return bool(regex.search(check.sought, line, timeout=_SECONDS))
    return len(regex.findall(regex.escape(check.sought), line, overlapped=True))
