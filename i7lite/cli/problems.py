"""Showing problems: to people, to programs and to GitHub Actions."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from difflib import unified_diff
from typing import TYPE_CHECKING, TextIO

from i7lite.api.problems import Note, Problem
from i7lite.cli.messages import harmless

if TYPE_CHECKING:
    from rich.text import Text

_COLOURS = {"error": "bold red", "warning": "bold yellow"}
_TAB = "    "
_NO_NEWLINE = "\n\\ No newline at end of file\n"


def print_json(problems: Sequence[Problem], stream: TextIO) -> None:
    print(json.dumps([asdict(each) for each in problems], indent=2), file=stream)


def print_github(problems: Sequence[Problem], stream: TextIO) -> None:
    def escaped(text: str, special: str = "") -> str:
        return harmless(text).translate({ord(c): f"%{ord(c):02X}" for c in "%\n" + special})

    for each in problems:
        place = {"file": each.file, "line": each.line, "endLine": each.end_line}
        if each.line == each.end_line:
            place |= {"col": each.column, "endColumn": each.end_column}
        fields = ",".join(f"{key}={escaped(str(value), ':,')}" for key, value in place.items())
        lines = [each.message]
        if each.note:
            lines.append(f"{each.note.file}:{each.note.line}: {each.note.message}")
        if each.help:
            lines.append(each.help)
        message = escaped("\n".join(lines))
        print(f"::{each.severity} {fields},title={each.name}::{message}", file=stream)


def print_diff(name: str, before: str, after: str, stream: TextIO) -> None:
    """A unified diff, which keeps Windows line ends so that `patch` can apply it."""
    old, new = (re.findall(r".*\n|.+", text) for text in (before, after))
    for line in unified_diff(old, new, name, name):
        content = line.removesuffix("\n").removesuffix("\r")
        ending = line[len(content) :] if line.endswith("\n") else _NO_NEWLINE
        stream.write(harmless(content) + ending)


def print_text(problems: Sequence[Problem], stream: TextIO) -> None:
    if not problems:
        return
    from rich.text import Text

    from i7lite.cli.styles import console_on

    console = console_on(stream)
    width = console.width if console.is_terminal else 120
    for each in problems:
        colour = _COLOURS[each.severity]
        margin = len(str(max(each.line, each.note.line if each.note else 0))) + 1
        text = Text.assemble(
            *_heading(each, each.severity, colour), (f" [{each.name}]\n", "dim"), end="\n"
        )
        _add_excerpt(text, each, colour, margin, width)
        if each.help:
            text.append(" " * margin + " help: ", "bold cyan").append(harmless(each.help) + "\n")
        if each.note:
            text.append(Text.assemble(*_heading(each.note, "note", "bold blue"), "\n"))
            _add_excerpt(text, each.note, "bold blue", margin, width)
        console.print(text)


def _heading(place: Note, label: str, colour: str) -> list[tuple[str, str]]:
    return [
        (harmless(f"{place.file}:{place.line}:{place.column}: "), "bold"),
        (f"{label}: ", colour),
        (harmless(place.message), ""),
    ]


def _add_excerpt(text: Text, place: Note, colour: str, margin: int, width: int) -> None:
    """The source line with a marker under the words. Only the middle of a long line is shown."""
    from rich.cells import cell_len

    line, start = harmless(place.source_line), place.column - 1
    end = place.end_column - 1 if place.end_line == place.line else len(line)
    before, marked, after = (
        part.replace("\t", _TAB) for part in (line[:start], line[start:end], line[end:].rstrip())
    )
    room = max(width - margin - 4, 30)
    if len(before + marked + after) > room:
        lead = max(room // 5, (room - len(marked)) // 2, room - len(marked + after))
        if len(before) > lead:
            before = "..." + before[3 - lead :]
        rest = marked + after
        if len(before + rest) > room:
            rest = rest[: room - len(before) - 3] + "..."
        marked, after = rest[: len(marked)], rest[len(marked) :]
    text.append(f"{place.line:>{margin}} | ", "dim").append(before + marked + after + "\n")
    text.append(" " * margin + " | ", "dim").append(" " * cell_len(before))
    text.append("^" * max(cell_len(marked), 1) + "\n", colour)
