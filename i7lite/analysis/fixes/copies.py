"""A copy of the source with repairs made to it, and the way back to the original."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from i7lite.analysis.state import Analysis
from i7lite.problems import Problem
from i7lite.source import SourceFile, Span, Word, ends_sentence

QUOTATION = re.compile(r"'(.+?)'(?!\w)")  # in a message

_DIVIDER = re.compile(r'[.;:](?!\d)|\n[ \t]*\n|(?<=!")\s(?=\s*[A-Z])')
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_CONTEXT = 45  # characters quoted on each side of a repair


class Odds(IntEnum):
    """How likely a repair is to be what the author meant."""

    SURE = 0
    LIKELY = 1
    POSSIBLE = 2
    REMOTE = 3


class Repair(NamedTuple):
    """Put `text` between two offsets. `explain` makes one error of those that this cures."""

    start: int
    end: int
    text: str
    odds: Odds
    explain: Callable[[list[Problem]], Problem]
    divides: bool = False  # it ends a clause, so the next one must make sense too


class Copy:
    """Its `file` never changes. A revised analysis has its words in another, `read`, which does."""

    def __init__(self, file: SourceFile, earlier: tuple[Copy, Repair] | None = None) -> None:
        self.file = file.unread()
        self.read = file
        self._earlier = earlier

    def repaired(self, repair: Repair) -> SourceFile:
        file, before, after = self.file, slice(repair.start), slice(repair.end, None)
        text, typed = (
            each[before] + repair.text + each[after] for each in (file.text, file.as_typed)
        )
        repaired = SourceFile(file.name, text, as_typed=typed)
        repaired.is_for_release = file.is_for_release
        return repaired

    def errors_in(self, analysis: Analysis) -> list[Problem]:
        return [each.with_spans(self._own) for each in analysis.problems.errors()]

    def origin(self, offset: int) -> int:
        """Where an offset in this copy is in the original."""
        return self._restored(Span(self.file, offset, offset)).start

    def restored(self, problem: Problem) -> Problem:
        return problem.with_spans(self._restored)

    def _own(self, span: Span) -> Span:
        return Span(self.file, span.start, span.end) if span.file is self.read else span

    def _restored(self, span: Span) -> Span:
        span = self._own(span)
        if self._earlier is None or span.file is not self.file:
            return span
        copy, repair = self._earlier
        after = repair.start + len(repair.text)
        start, end = (
            at + repair.end - after if at >= after else min(at, repair.end) for at in span[1:]
        )
        return copy._restored(Span(copy.file, start, end))

    @cached_property
    def skeleton(self) -> str:
        """The source with no comments, and each text as `"__"`, or `"_!"` if it ends a sentence."""
        text, done = self.file.text, 0
        pieces: list[str] = []
        masks = [
            (start, re.sub(r"\S", " ", text[start:end])) for _, start, end in self.read.comments
        ]
        masks += [(each.start, _masked(each, text)) for each in self.texts]
        for start, mask in sorted(masks):
            shared = max(done - start, 0)  # an unclosed text may borrow the next one's mark
            pieces += text[done:start], mask[shared:]
            done = start + len(mask)
        return "".join([*pieces, text[done:]])

    @cached_property
    def texts(self) -> list[Word]:
        return [each for each in self.read.words if each[0] == '"']

    def clause_at(self, offset: int) -> tuple[int, int]:
        """The bounds of the sentence or phrase that includes, or ends at, an offset."""
        skeleton, start = self.skeleton, 0
        near = max(0, *(skeleton.rfind(each, 0, offset) for each in (". ", ".\n", "\n\n")))
        for found in _DIVIDER.finditer(skeleton, near):
            if (end := found.start()) >= offset:
                break
            start = end + 1
        else:
            end = len(skeleton)
        return end - len(skeleton[start:end].lstrip()), end

    @cached_property
    def _breaks(self) -> list[int]:
        text = self.file.text
        return [0, *(each.start() for each in _BLANK_LINE.finditer(text)), len(text)]

    def paragraph_at(self, offset: int) -> tuple[int, int]:
        at = min(bisect_left(self._breaks, offset, 1), len(self._breaks) - 1)
        return self._breaks[at - 1], self._breaks[at]

    def clause_with(self, start: int, end: int, text: str) -> str:
        """A clause with some text put into it, cut short to stand in a message."""
        first, last = self.clause_at(start)[0], self.clause_at(end)[1]
        before, after = self.file.text[first:start], self.file.text[end:last]
        if len(before) > _CONTEXT:
            before = "... " + before[-_CONTEXT:].partition(" ")[2]
        if len(after) > _CONTEXT:
            after = after[:_CONTEXT].rpartition(" ")[0] + " ..."
        return " ".join((before + text + after).split())


def _masked(word: Word, source: str) -> str:
    mask = word.text
    if len(word) > 2:
        mask = f'"{"_" * (len(word) - 3)}{"!" if ends_sentence(word[1:-1]) else "_"}"'
    if source.startswith(word.text, word.start):
        return mask
    return mask[:-1] if len(mask) > 3 else mask[0]  # the lexer supplied a quotation mark
