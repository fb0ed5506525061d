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
class Edit:
    """Put `text` between two positions in the problem's file."""

    line: int
    column: int
    end_line: int
    end_column: int
    text: str


@dataclass(frozen=True)
class Fix:
    """Edits that are made all together. If they are `certain`, the story will play as before."""

    edits: tuple[Edit, ...]
    certain: bool


@dataclass(frozen=True)
class Problem(Note):
    """An error or a warning. `name` is stable; the wording of `message` and `help` is not."""

    name: str
    severity: Literal["error", "warning"]
    help: str | None
    note: Note | None  # a second place, such as the sentence that is contradicted
    fix: Fix | None = None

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


def _fix(fix: found.Fix) -> Fix:
    edits = (
        Edit(*file.position(start), *file.position(end), text)
        for (file, start, end), text in fix.edits
    )
    return Fix(tuple(edits), fix.is_certain)


def published(problems: Iterable[found.Problem]) -> list[Problem]:
    return [
        Problem(
            name=each.name,
            severity=each.severity,
            message=each.message,
            help=each.help,
            **_place(each.span),
            note=each.note and Note(message=each.note.message, **_place(each.note.span)),
            fix=each.fix and _fix(each.fix),
        )
        for each in problems
    ]


def raise_errors(problems: found.Problems) -> None:
    if problems.has_errors:
        raise StoryError(published(problems.errors()))
