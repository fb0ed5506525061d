"""Marking a sentence piece by piece, from the ends of each piece inwards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from i7lite.problems.entry import Entry
from i7lite.source import Words
from i7lite.syntax.tags import Tags, by_first_word

_NESTING = {"(": 1, "{": 1, ")": -1, "}": -1}


class Loose(NamedTuple):
    """Wordings `a b|c` that i7lite takes for a terminal, though Inform does not."""

    wordings: str
    warning: Entry


class Stretch:
    """Words that are not yet marked. Each method that marks some of them makes it shorter.

    Wordings are given as `a b|c`, or are empty if only loose ones will do. A mark always leaves a
    word, except in `mark` and `take_all`.
    """

    def __init__(self, tags: Tags, start: int = 0, end: int | None = None) -> None:
        self._tags = tags
        self._start = start
        self._end = len(tags.words) if end is None else end

    @property
    def words(self) -> Words:
        return self._tags.words[self._start : self._end]

    def mark(self, terminal: str) -> None:
        """Make one terminal of all the words, if there are any."""
        if self._start < self._end:
            self._start = self._tags.mark(terminal, self._start, self._end)

    def begins(self, wordings: str) -> bool:
        return 0 < self._tags.match(wordings, self._start) <= self._end

    def take_all(self, terminal: str, wordings: str, loose: Loose | None = None) -> bool:
        end, meaning = self._match(wordings, loose, self._start)
        if not end or end != self._end:
            return False
        self._start = self._tags.mark(terminal, self._start, end, meaning)
        return True

    def take_first(self, terminal: str, wordings: str, loose: Loose | None = None) -> bool:
        end, meaning = self._match(wordings, loose, self._start)
        if not 0 < end < self._end:
            return False
        self._start = self._tags.mark(terminal, self._start, end, meaning)
        return True

    def take_last(self, terminal: str, wordings: str, loose: Loose | None = None) -> bool:
        for at in range(self._start + 1, self._end):
            end, meaning = self._match(wordings, loose, at)
            if end == self._end:
                self._tags.mark(terminal, at, end, meaning)
                self._end = at
                return True
        return False

    def take_brackets(self, opening: str = "(", terminal: str = "OPEN") -> Stretch | None:
        """Mark a closing `( ... )` that begins in the given way, and give what is inside."""
        if self.words[-1:] != (")",):
            return None
        for at in range(self._start + 1, self._end - 1):
            if 0 < (inside := self._tags.match(opening, at)) < self._end:
                self._tags.mark(terminal, at, inside)
                self._tags.mark("CLOSE", self._end - 1, self._end)
                rest, self._end = Stretch(self._tags, inside, self._end - 1), at
                return rest
        return None

    def cut(self, terminal: str, wordings: str, loose: Loose | None = None) -> Stretch | None:
        """Mark the first connective outside brackets. Keep what precedes it, and give the rest."""
        if self._end - self._start < 3:
            return None
        for at in self._boundaries(wordings, loose):
            end, meaning = self._match(wordings, loose, at)
            if 0 < end < self._end:
                self._tags.mark(terminal, at, end, meaning)
                rest, self._end = Stretch(self._tags, end, self._end), at
                return rest
        return None

    def split(self, terminal: str, wordings: str, loose: Loose | None = None) -> list[Stretch]:
        """Mark every connective of a list, and give its items."""
        items = [self]
        while rest := items[-1].cut(terminal, wordings, loose):
            items.append(rest)
        return items

    def split_before(self, wordings: str) -> list[Stretch]:
        """Divide where each clause begins, marking nothing."""
        starts = (at for at in self._boundaries(wordings) if self._tags.match(wordings, at))
        return self._between([self._start, *starts])

    def split_after(self, *endings: str) -> list[Stretch]:
        """Divide after each of these words, marking nothing."""
        earlier = range(self._start, self._end - 1)
        starts = (at + 1 for at in earlier if self._tags.words[at] in endings)
        return self._between([self._start, *starts])

    def _boundaries(self, wordings: str, loose: Loose | None = None) -> Iterator[int]:
        """Where a wording might begin, after the first word and outside brackets."""
        words = self._tags.words
        first_words = by_first_word(f"{wordings}|{loose.wordings}" if loose else wordings)
        depth = 0
        for at in range(self._start + 1, self._end):
            depth += _NESTING.get(words[at - 1], 0)
            if depth == 0 and words[at] in first_words:
                yield at

    def _between(self, starts: list[int]) -> list[Stretch]:
        ends = [*starts[1:], self._end]
        return [Stretch(self._tags, *bounds) for bounds in zip(starts, ends, strict=True)]

    def _match(self, wordings: str, loose: Loose | None, at: int) -> tuple[int, Loose | None]:
        """Where the longer of a strict wording and a loose one ends."""
        end = self._tags.match(wordings, at)
        if loose and end < (loose_end := self._tags.match(loose.wordings, at)) <= self._end:
            return loose_end, loose
        return end, None
