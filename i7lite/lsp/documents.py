"""A file as an editor holds it, and the way between its positions and those of the source.

They differ: reading drops invisible characters, joins accents to their letters and knows more ends
of lines, and an editor counts in code units, of which one character may have several.
"""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from io import StringIO
from itertools import accumulate

import regex
from lsprotocol import types

from i7lite.files.text import INVISIBLES
from i7lite.problems import Mistake, Problems
from i7lite.source import SourceFile, Word
from i7lite.syntax.characters import end_of_source, source_from_text
from i7lite.syntax.headings import Section, sections_of
from i7lite.syntax.lexer import lex

CountUnits = Callable[[str], int]

SUBSTITUTION = re.compile(r"\[([^\[\]]*)\]")
_OTHER_LINE_END = re.compile("[\x85\u2028\u2029]")


def is_extension(path: str) -> bool:
    return path.lower().endswith(".i7x")


class Document:
    def __init__(self, path: str, text: str, count_units: CountUnits) -> None:
        self.path = path
        self.text = text
        self.line_end = "\r\n" if "\r\n" in text else "\n"
        self._count_units = count_units
        self._known_columns: dict[int, list[int]] = {}
        try:
            self.source = source_from_text(path, text, is_extension(path))
        except Mistake:  # it is too large, as its one diagnostic says
            self.source = SourceFile(path, "")

    @cached_property
    def words(self) -> list[Word]:
        """Reading them also notes the comments in `source`."""
        with suppress(Mistake):
            return lex(self.source, Problems(), end_of_source(self.source)).words
        return []

    @cached_property
    def sections(self) -> list[Section]:
        with suppress(Mistake):
            return sections_of(self.source.unread(), Problems(), end_of_source(self.source))
        return []

    def position(self, offset: int) -> types.Position:
        line, column = self.source.position(min(offset, len(self.source.text)))
        columns = self._columns(line - 1)
        return types.Position(self._lines[line - 1][0], columns[column - 1])

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def offset(self, position: types.Position) -> int:
        place = position.line, position.character
        after = bisect_right(self._lines, place, key=lambda each: each[:2])
        line = min(after, len(self._line_starts)) - 1
        columns = self._columns(line)
        column = min(bisect_left(columns, position.character), len(columns) - 1)
        return self._line_starts[line] + column

    @cached_property
    def _line_starts(self) -> list[int]:
        lines = self.source.text.split("\n")
        return [0, *accumulate(len(each) + 1 for each in lines[:-1])]

    @cached_property
    def _lines(self) -> list[tuple[int, int, str]]:
        """Each line of the source as the editor has it, with its line and column there."""
        lines = []
        for number, whole in enumerate(StringIO(self.text, newline=None).read().split("\n")):
            start = 0
            for part in [whole] if whole.isascii() else _OTHER_LINE_END.split(whole):
                lines.append((number, start and self._count_units(whole[:start]), part))
                start += len(part) + 1
        return lines

    def _columns(self, line: int) -> list[int]:
        """The editor's column for each character of a line of the source, and for its end."""
        if line not in self._known_columns:
            _, column, text = self._lines[line]
            read = self.source.line_text(line + 1)
            columns: list[int] = []
            for letter in text if text.isascii() else regex.findall(r"\X", text):
                is_dropped = letter in INVISIBLES + "\ufeff" and not read.startswith(
                    letter, len(columns)
                )
                if not is_dropped:
                    columns += [column] * len(unicodedata.normalize("NFC", letter))
                column += self._count_units(letter)
            self._known_columns[line] = [*columns, column]
        return self._known_columns[line]
