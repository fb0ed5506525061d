"""Marking a sentence piece by piece, from the ends of each piece inwards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from i7lite.problems.entry import Entry
from i7lite.source import Name, Words, name_of
from i7lite.syntax.tags import Tags

_NESTING = {"(": 1, "{": 1, ")": -1, "}": -1}


class Loose:
    """Wordings `a b|c` that i7lite takes for a terminal, though Inform does not."""

    def __init__(self, wordings: str, warning: Entry) -> None:
        self.wordings = wordings
        self.warning = warning


_Choice = tuple[Name, Entry | None]  # a wording, and the warning that it draws


@cache
def _choices(wordings: str, loose: Loose | None) -> dict[str, list[_Choice]]:
    """By first word, and then longest first."""
    choices: list[_Choice] = [(name_of(each), None) for each in wordings.split("|") if each]
    if loose:
        choices += [(name_of(each), loose.warning) for each in loose.wordings.split("|")]
    found: dict[str, list[_Choice]] = {}
    for choice in sorted(choices, key=lambda each: -len(each[0])):
        found.setdefault(choice[0][0], []).append(choice)
    return found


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
        end, warning = self._match(_choices(wordings, loose), self._start)
        if not end or end != self._end:
            return False
        self._start = self._mark(terminal, self._start, end, warning)
        return True

    def take_first(self, terminal: str, wordings: str, loose: Loose | None = None) -> bool:
        end, warning = self._match(_choices(wordings, loose), self._start)
        if not 0 < end < self._end:
            return False
        self._start = self._mark(terminal, self._start, end, warning)
        return True

    def take_last(self, terminal: str, wordings: str, loose: Loose | None = None) -> bool:
        choices = _choices(wordings, loose)
        for at in range(self._start + 1, self._end):
            end, warning = self._match(choices, at)
            if end == self._end:
                self._mark(terminal, at, end, warning)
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
        choices = _choices(wordings, loose)
        if self._end - self._start < 3 or self._tags.present.isdisjoint(choices):
            return None
        for at in self._boundaries(choices):
            end, warning = self._match(choices, at)
            if 0 < end < self._end:
                self._mark(terminal, at, end, warning)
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
        boundaries = self._boundaries(_choices(wordings, None))
        starts = (at for at in boundaries if self._tags.match(wordings, at))
        return self._between([self._start, *starts])

    def split_after(self, *endings: str) -> list[Stretch]:
        """Divide after each of these words, marking nothing."""
        earlier = range(self._start, self._end - 1)
        starts = (at + 1 for at in earlier if self._tags.words[at] in endings)
        return self._between([self._start, *starts])

    def _boundaries(self, choices: dict[str, list[_Choice]]) -> Iterator[int]:
        """Where a wording might begin, after the first word and outside brackets."""
        words, depth = self._tags.words, 0
        for at in range(self._start, self._end):
            word = words[at]
            if word in choices and depth == 0 and at > self._start:
                yield at
            if word in _NESTING:
                depth += _NESTING[word]

    def _between(self, starts: list[int]) -> list[Stretch]:
        ends = [*starts[1:], self._end]
        return [Stretch(self._tags, *bounds) for bounds in zip(starts, ends, strict=True)]

    def _match(self, choices: dict[str, list[_Choice]], at: int) -> tuple[int, Entry | None]:
        """Where the longest of them ends, or 0. A loose one counts only if it is all here."""
        words = self._tags.words
        for wording, warning in choices.get(words[at], ()) if at < self._end else ():
            end = at + len(wording)
            if words[at:end] == wording and not (warning and end > self._end):
                return end, warning
        return 0, None

    def _mark(self, terminal: str, start: int, end: int, warning: Entry | None) -> int:
        if warning:
            self._tags.warnings.append(warning.at(self._tags.words[start:end]))
        return self._tags.mark(terminal, start, end)
