"""The few paragraphs round an edit, which can be cut and gathered apart from the rest of a file.

Faulty punctuation is guessed at from one paragraph to the next. So there is an item on each side
of the edit, unless a heading comes first. If those come out as they were, so would all the others.
"""

import re
from bisect import bisect_left
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple, TypeVar

from i7lite.problems import Problem, Problems
from i7lite.source import Heading, SourceFile, Span, Word, is_text, span_of
from i7lite.syntax.extensions import inclusion
from i7lite.syntax.headings import section_under
from i7lite.syntax.lexer import is_inform6, lex
from i7lite.syntax.structure_nodes import Boundary, Definition, Item, Sentence
from i7lite.syntax.unclosed import is_plainly_quoted

Placed = TypeVar("Placed", Word, Span)

_start = attrgetter("start")
_PLAIN_HEADING = re.compile(r'[^\n["]*\n[ \t]*\n')
# To see whether a text is closed, the lexer looks at the next two quotation marks.
_LOOK_AHEAD = re.compile(r'(?:[^"]*"){0,2}.*\n?')


class Neighbourhood(NamedTuple):
    span: Span
    items: slice  # of the outline
    opens_section: bool
    closes_section: bool


class Cut(NamedTuple):
    """What a neighbourhood has in it after the edit."""

    span: Span
    words: list[Word]
    items: list[Item]
    problems: list[Problem]
    made_words: list[Word]
    comments: list[Span]


class Extent(NamedTuple):
    """An item, as all the words up to the next."""

    start: int
    end: int
    text: str
    sort: type
    has_errors: bool

    def becomes(self, other: "Extent", distance: int) -> bool:
        moved = self._replace(start=self.start + distance, end=self.end + distance)
        return moved == other and not self.has_errors


def starting_in(span: Span, in_order: list[Placed]) -> slice:
    return slice(*(bisect_left(in_order, at, key=_start) for at in (span.start, span.end)))


def neighbourhood_of(change: Span, items: list[Item]) -> Neighbourhood | None:
    """None if it would have a heading in it, or the title, or an extension."""
    file = change.file
    heading = file.heading_at(max(change.start - 1, 0))
    start, end = _bounds_of(heading, file)
    boundaries = {at: each.heading for at, each in enumerate(items) if type(each) is Boundary}
    own = [at for at in boundaries if boundaries[at] is heading]  # several, round any extension
    if not own or change.end > end:
        return None
    stop = next((at for at in boundaries if at > own[-1]), len(items))
    openings = [
        (first.start, at)
        for at in range(own[0], stop)
        if (first := _first_word(items[at])) and first.file is file
        if start <= first.start < end and _begins_paragraph(file, first.start)
    ]
    earlier = [each for each in openings if each[0] <= change.start][-2:]
    later = [each for each in openings if each[0] > change.end][1:2]
    if len(earlier) == 2 or (heading.parent and earlier and earlier[0][1] == own[0] + 1):
        start, first_item = earlier[0]
    elif heading.parent and (line := _PLAIN_HEADING.match(file.text, start, change.start)):
        start, first_item = line.end(), own[0] + 1
    else:
        return None
    end, stop = later[0] if later else (end, stop)
    span = Span(file, start, end)
    has_boundary = any(first_item <= at < stop for at in boundaries)
    has_cut_word = any(start <= each.start < end for each in file.cut_words)
    if has_boundary or has_cut_word or not _follows_plain_text(span):
        return None
    return Neighbourhood(span, slice(first_item, stop), len(earlier) < 2, not later)


def cut_alone(span: Span) -> Cut | None:
    """None if it runs on into what follows, or if more than these paragraphs could be affected."""
    file, start, end = span
    noted = file.made_words, file.comments, file.cut_words
    file.made_words, file.comments, file.cut_words = [], [], []
    file.damaged = []  # there were none elsewhere, since each is an error
    try:
        ahead, problems = _LOOK_AHEAD.match(file.text, end), Problems()
        assert ahead
        lexed = lex(file, problems, ahead.end(), start)
        words = lexed.words[starting_in(span, lexed.words)]
        section = section_under(file.heading_at(start), lexed, len(words))
        items = section.items if section else []
        made, comments, lost = file.made_words, file.comments, file.cut_words
    finally:
        file.made_words, file.comments, file.cut_words = noted
    resumes = [each.start for each in lexed.words[len(words) :][:1]] == [end]
    is_apart = end == len(file.text) or (resumes and _begins_paragraph(file, end))
    if not (section and is_apart) or any(map(inclusion, items)) or any(map(is_inform6, words)):
        return None
    found = [each for each in problems.in_source_order() if each.span.start < end]
    if any(each.start < end for each in lost) or any(e.name == "unclosed-comment" for e in found):
        return None
    return Cut(span, words, items, found + section.problems.in_source_order(), made, comments)


def extents(span: Span, items: list[Item], words: list[Word], found: list[Problem]) -> list[Extent]:
    file = span.file
    errors = [each.span.start for each in found if each.severity == "error"]
    starts = [first.start for first in map(_first_word, items) if first]
    made = []
    for item, (start, end) in zip(
        items, pairwise([span.start, *starts[1:], span.end]), strict=False
    ):
        own = span_of(words[starting_in(Span(file, start, end), words)])
        has_errors = any(start <= each < end for each in errors)
        made.append(Extent(*own[1:], file.text[own.start : own.end], type(item), has_errors))
    return made


def _bounds_of(heading: Heading, file: SourceFile) -> tuple[int, int]:
    starts = [*(at for at, _ in file.headings), len(file.text)]
    at = [each for _, each in file.headings].index(heading)
    return starts[at], starts[at + 1]


def _first_word(item: Item) -> Word | None:
    match item:
        case Boundary():
            return None
        case Sentence():
            return item.words[0]
        case Definition():
            return item.preamble[0]
    return item.title[0]


def _begins_paragraph(file: SourceFile, offset: int) -> bool:
    if offset == 0 or not file.text.endswith("\n", 0, offset):
        return offset == 0
    return file.text[file.text.rfind("\n", 0, offset - 1) + 1 : offset].isspace()


def _follows_plain_text(span: Span) -> bool:
    """Or else where the last text ends would depend on the quotation marks in here."""
    file = span.file
    earlier = reversed(file.words[: starting_in(span, file.words).start])
    last = next(filter(is_text, earlier), None)
    return not last or is_plainly_quoted(file.text, *span_of([last])[1:])
