"""Problems as callers see them: plain data that can be compared, pickled and printed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from i7lite import problems as found
from i7lite.source import Span


@dataclass(frozen=True)
class Note:
    """A place in the source and a remark on it. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int  # just after the last character
    source_line: str
    message: str


@dataclass(frozen=True)
class Problem(Note):
    """An error or a warning. `name` is stable; the wording of `message` and `help` is not."""

    name: str
    severity: Literal["error", "warning"]
    help: str | None
    note: Note | None  # a second place, such as the sentence that is contradicted

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        return f"{place}: {self.severity}: {self.message} [{self.name}]"


class StoryError(Exception):
    """Source that cannot be run. `problems` holds its errors."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def _place(span: Span) -> dict[str, Any]:
    line, column = span.file.position(span.start)
    end_line, end_column = span.file.position(span.end)
    return {
        "file": span.file.name,
        "line": line,
        "column": column,
        "end_line": end_line,
        "end_column": end_column,
        "source_line": span.file.line_text(line),
    }


def published(problems: Iterable[found.Problem]) -> list[Problem]:
    return [
        Problem(
            name=each.name,
            severity=each.severity,
            message=each.message,
            help=each.help,
            **_place(each.span),
            note=each.note and Note(message=each.note.message, **_place(each.note.span)),
        )
        for each in problems
    ]


def raise_errors(problems: found.Problems) -> None:
    if problems.has_errors:
        raise StoryError(published(problems.errors()))
