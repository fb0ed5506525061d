"""Source files, and the words, spans and headings that locate things in them."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple


class Heading:
    """A division of the source. Level 0 is a whole file; Volume to Section are 1 to 5."""

    def __init__(self, level: int, title: str, parent: Heading | None) -> None:
        self.level = level
        self.title = title
        self.parent = parent
        self.children: list[Heading] = []
        if parent:
            parent.children.append(self)


class SourceFile:
    """The text of a story or an extension, with newlines as its only line endings."""

    def __init__(
        self, name: str, text: str, is_extension: bool = False, as_typed: str | None = None
    ) -> None:
        self.name = name
        self.text = text
        self.is_extension = is_extension
        self.as_typed = as_typed or text  # curly quotes and all, at the same offsets
        self.is_for_release = False  # how a story, and so its extensions, are to be built
        self.words: list[Word] = []  # as it was first cut
        self.made_words: list[Word] | None = None  # any others, kept only if they may have to move
        self.comments: list[Span] = []
        self.damaged: list[int] = []  # where texts begin that lack a quotation mark
        self.has_inform6 = False  # some word of it is a `(- ... -)`
        self.allows_guesses = True  # at what faulty punctuation was meant to be
        self.keeps_all_letters = False  # even those beyond Latin-1, outside quotation marks
        self.cut_words: list[Word] = []  # which have lost such letters
        self.title: Span | None = None
        self.stray_byte: Span | None = None  # the first that is not UTF-8
        self.headings = [(0, Heading(0, name, None))]  # by the offset at which each takes over

    def unread(self) -> SourceFile:
        """A copy that is to be read in the same way, with none of what reading has noted."""
        copy = SourceFile(self.name, self.text, self.is_extension, self.as_typed)
        copy.allows_guesses, copy.keeps_all_letters = self.allows_guesses, self.keeps_all_letters
        copy.is_for_release = self.is_for_release
        return copy

    def take_text(self, other: SourceFile) -> None:
        self.text, self.as_typed = other.text, other.as_typed
        self.allows_guesses = other.allows_guesses
        vars(self).pop("_line_starts", None)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *map(re.Match.end, re.finditer("\n", self.text))]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counted from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def line_text(self, line: int) -> str:
        start = self._line_starts[line - 1]
        end = self.text.find("\n", start)
        return self.as_typed[start : end if end >= 0 else None]

    def heading_at(self, offset: int) -> Heading:
        return self.headings[bisect_right(self.headings, offset, key=lambda pair: pair[0]) - 1][1]


class Span(NamedTuple):
    """A stretch of characters in a file."""

    file: SourceFile
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.file.position(self.start)[0]

    def covers(self, other: Span) -> bool:
        return self.file is other.file and self.start <= other.start and other.end <= self.end


class Word(str):
    """A word of source. It equals its own lower-case form, so `word == "if"` ignores case.

    Quoted text is one word, which keeps its case and its quotation marks.
    """

    __slots__ = ("file", "start", "text")
    text: str  # as written
    file: SourceFile
    start: int


Words = tuple[Word, ...]
Name = tuple[str, ...]  # lower-case words; any Words is a Name

LIBRARY = "the library"  # stands for a file name, where wording is built in
ARTICLES = frozenset({"a", "an", "the", "some"})
OPENING_BRACKETS = frozenset("({")


def make_word(text: str, file: SourceFile, start: int) -> Word:
    word = Word(text if text[0] == '"' else text.lower())
    word.text = text
    word.file = file
    word.start = start
    if file.made_words is not None:
        file.made_words.append(word)
    return word


def is_text(word: str) -> bool:
    return word[0] == '"'


def ends_sentence(characters: str) -> bool:
    """Whether literal text, as written, ends with sentence punctuation."""
    closed = characters.endswith((")", "'"))
    return characters[: -1 if closed else None].endswith((".", "?", "!"))


def span_of(words: Sequence[Word]) -> Span:
    first, last = words[0], words[-1]
    return Span(first.file, first.start, last.start + len(last.text))


def spelling(words: Sequence[Word]) -> str:
    """The words as the author wrote them, with single spaces where there was any space."""
    if len(words) == 1:
        return words[0].text
    pieces = []
    end = words[0].start if words else 0
    for word in words:
        pieces.append(word.text if word.start == end else " " + word.text)
        end = word.start + len(word.text)
    return "".join(pieces)


@lru_cache(maxsize=4096)
def name_of(text: str) -> Name:
    return tuple(text.lower().split())


def without_article(words: Words) -> Words:
    return words[1:] if len(words) > 1 and words[0] in ARTICLES else words


def without_the(words: Words) -> Words:
    return words[1:] if len(words) > 1 and words[0] == "the" else words


def outside_brackets(words: Words) -> Sequence[int]:
    """The positions of the words that no round brackets or braces enclose."""
    if OPENING_BRACKETS.isdisjoint(words):
        return range(len(words))
    positions, depth = [], 0
    for position, word in enumerate(words):
        if word in ("(", "{"):
            depth += 1
        elif word in (")", "}"):
            depth -= 1
        elif depth == 0:
            positions.append(position)
    return positions


def split_at(words: Words, *dividers: str) -> list[Words]:
    """Cut at every divider outside brackets. `, and` is one cut: empty pieces are dropped."""
    pieces, start = [], 0
    for at in outside_brackets(words):
        if words[at] in dividers:
            pieces.append(words[start:at])
            start = at + 1
    pieces.append(words[start:])
    return [*filter(None, pieces)]
