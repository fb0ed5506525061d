"""Making a story's certain fixes in its source as it is stored, and changing nothing else."""

from __future__ import annotations

import re
from bisect import bisect_right, insort
from pathlib import Path
from typing import NamedTuple

from i7lite.analysis.warnings.silencing import is_silenced
from i7lite.api.analysing import analysed
from i7lite.api.projects import Folders, StrPath, extension_folders, source_path
from i7lite.files.text import ERRORS, INVISIBLES, normal
from i7lite.files.writing import Refusal, exists_as_file, write_bytes
from i7lite.problems import Mistake, Problem
from i7lite.source import SourceFile
from i7lite.syntax.characters import read_source, source_from_text

_MOST_READINGS = 40  # of the whole story, which bounds the search for a fix that does harm
_BOM = "\ufeff"
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


class Fixing(NamedTuple):
    """A file's text before and after, each with any byte-order mark and its own line ends."""

    path: Path
    before: str
    after: str
    problems_fixed: int

    def write(self) -> None:
        """Raises OSError."""
        if self.path.read_bytes() != self.before.encode(errors=ERRORS):
            raise Refusal(self.path, "The file has changed since it was read, so it is not fixed")
        write_bytes(self.path, self.after.encode(errors=ERRORS), objection=lambda _: "")


class _Change(NamedTuple):
    """An edit, by its offsets in the source as analysis sees it."""

    start: int
    end: int
    text: str


class _Reading(NamedTuple):
    stored: str
    file: SourceFile
    errors: int
    fixable: list[Problem]


def fixing(story: StrPath, extensions: Folders = ()) -> Fixing:
    """Only the story's own file is fixed, and never its extensions. Raises OSError."""
    source = source_path(story)
    path = Path(source)
    exists_as_file(path)  # or it is a pipe, which could not be read twice
    try:
        read_source(source)
    except Mistake:  # it is not text, or is too large, as `check` will say
        return Fixing(path, "", "", 0)
    before = path.read_bytes().decode(errors=ERRORS)
    return Fixing(path, before, *fixed(source, before, extension_folders(source, extensions)))


def fixed(name: str, stored: str, folders: list[str]) -> tuple[str, int]:
    """The new text, and how many problems that mends.

    The story is read again after each round, since fixes that overlap must wait for the next one.
    If a round brings an error, its halves are tried in turn, so no fix is made that does harm.
    """
    reading, count = _read(name, stored, folders), 0
    harmful: set[tuple[str, str]] = set()
    most = len(reading.fixable)
    for _ in range(_MOST_READINGS):
        chosen, changes = _compatible([p for p in reading.fixable if _key(p) not in harmful][:most])
        if not chosen:
            break
        after = _read(name, _changed(reading, changes), folders)
        if after.errors <= reading.errors - sum(each.severity == "error" for each in chosen):
            reading, count, most = after, count + len(chosen), len(after.fixable)
        elif len(chosen) > 1:
            most = len(chosen) // 2
        else:
            harmful.add(_key(chosen[0]))
            most = len(reading.fixable)
    return reading.stored, count


def _key(problem: Problem) -> tuple[str, str]:
    """What still tells a problem when other edits have moved it."""
    file, start, end = problem.span
    return problem.message, file.text[start:end]


def _read(name: str, stored: str, folders: list[str]) -> _Reading:
    try:
        file = source_from_text(name, stored)
    except Mistake:  # the fixes have made it too large
        return _Reading(stored, SourceFile(name, ""), len(stored), [])
    problems = analysed(file, folders).problems
    fixable = [each for each in problems.in_source_order() if _is_to_be_fixed(each)]
    return _Reading(stored, file, len(problems.errors()), fixable)


def _is_to_be_fixed(problem: Problem) -> bool:
    if not (problem.fix and problem.fix.is_certain) or problem.span.file.is_extension:
        return False
    return problem.severity == "error" or not is_silenced(problem)


def _compatible(problems: list[Problem]) -> tuple[list[Problem], list[_Change]]:
    """Those whose edits overlap no earlier ones, and all their edits in order, each only once."""
    chosen: list[Problem] = []
    changes: list[_Change] = []
    for problem in problems:
        assert problem.fix
        own = {_Change(span.start, span.end, text) for span, text in problem.fix.edits}
        neighbours = {each: _neighbours(each, changes) for each in own}
        new = [each for each in own if each not in neighbours[each]]
        if not any(o.start < e.end and e.start < o.end for e in new for o in neighbours[e]):
            chosen.append(problem)
            for each in new:
                insort(changes, each)
    return chosen, changes


def _neighbours(change: _Change, changes: list[_Change]) -> list[_Change]:
    at = bisect_right(changes, change)
    return changes[max(at - 1, 0) : at + 1]


def _changed(reading: _Reading, changes: list[_Change]) -> str:
    stored, file = reading.stored, reading.file
    line_ends = list(_LINE_END.finditer(stored))
    starts = [len(_BOM) if stored.startswith(_BOM) else 0, *(each.end() for each in line_ends)]
    ends = [*(each.start() for each in line_ends), len(stored)]
    newline = next((each[0] for each in line_ends if each[0].isascii()), "\n")

    def stored_offset(offset: int) -> int:
        line, column = file.position(offset)
        start, end = starts[line - 1], ends[line - 1]
        return start + _stored_length(stored[start:end], file.line_text(line)[: column - 1])

    pieces, done = [], 0
    for change in changes:
        start, end = stored_offset(change.start), stored_offset(change.end)
        pieces += [stored[done:start], change.text.replace("\n", newline)]
        done = start + len(stored[start:end].rstrip(INVISIBLES))
    return "".join([*pieces, stored[done:]])


def _stored_length(line: str, opening: str) -> int:
    """How much of a stored line an opening is, though reading joins accents and drops marks."""
    if line.startswith(opening):
        return len(opening)
    lengths = range(len(line) + 1)
    return bisect_right(lengths, len(normal(opening)), key=lambda at: len(normal(line[:at]))) - 1
