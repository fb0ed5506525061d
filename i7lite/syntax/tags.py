"""A sentence with some of its words marked as terminals of the declarations grammar."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

from i7lite.problems import Problem
from i7lite.source import Name, Words, name_of, outside_brackets


class Tag:
    """Some words, and the terminal that they make. `meaning` is whatever a node needs of them."""

    def __init__(self, terminal: str, words: Words, meaning: Any = None) -> None:
        self.terminal = terminal
        self.words = words
        self.meaning = meaning


class Noun(Tag):
    """A name, a description or a value: words that are not marked. It is a node as it stands."""

    terminal = "WORDS"

    def __init__(self, words: Words) -> None:
        self.words = words


@cache
def _by_first_word(choices: str) -> dict[str, list[Name]]:
    """The wordings `a b|c`."""
    found: dict[str, list[Name]] = {}
    for wording in filter(None, map(name_of, choices.split("|"))):
        found.setdefault(wording[0], []).append(wording)
    return found


class Tags:
    """Marks words in any order. Whatever is left between the marks becomes WORDS."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.present: set[str] = set(words)
        self.outer = outside_brackets(words)
        self.warnings: list[Problem] = []  # which count if the sentence can be parsed
        self._marks: list[tuple[int, int, str, Any]] = []

    def mark(self, terminal: str, start: int, end: int, meaning: Any = None) -> int:
        self._marks.append((start, end, terminal, meaning))
        return end

    def match(self, choices: str, at: int) -> int:
        """Where the first of the wordings `a b|c` to be found at this position ends, or 0."""
        for wording in (
            _by_first_word(choices).get(self.words[at], ()) if at < len(self.words) else ()
        ):
            if self.words[at : at + len(wording)] == wording:
                return at + len(wording)
        return 0

    def positions(self, start: int, end: int | None = None) -> Sequence[int]:
        """The positions in a range that are outside brackets."""
        stop = len(self.words) if end is None else end
        if len(self.outer) == len(self.words):
            return range(start, stop)
        return [at for at in self.outer if start <= at < stop]

    def find(self, choices: str, start: int, end: int | None = None) -> int | None:
        openings = _by_first_word(choices)
        for at in self.positions(start, end):
            if self.words[at] in openings and self.match(choices, at):
                return at
        return None

    def mark_here(self, terminal: str, choices: str, at: int) -> int:
        """Mark a wording if it is at this position. Gives where it ends, or 0."""
        end = self.match(choices, at)
        return end and self.mark(terminal, at, end)

    def mark_all(self, terminal: str, choices: str, start: int, end: int | None = None) -> None:
        for at in self.positions(start, end):
            if at >= start:
                start = self.mark_here(terminal, choices, at) or start

    def is_capitalised(self, at: int) -> bool:
        """Whether a word in mid-sentence has a capital, which makes it part of a name."""
        return at > 0 and self.words[at].text[0].isupper()

    def finish(self) -> list[Tag]:
        tags: list[Tag] = []
        words, done = self.words, 0
        self._marks.sort()
        for start, end, terminal, meaning in self._marks:
            if start > done:
                tags.append(Noun(words[done:start]))
            tags.append(Tag(terminal, words[start:end], meaning))
            done = end
        if done < len(words):
            tags.append(Noun(words[done:]))
        return tags
