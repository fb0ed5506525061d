"""Making an edit to a file that has been read, when it lies within one text, body or section.

Each function gives None if the edit may do more than that. If it has changed the file's text by
then, the file is of no more use.
"""

import re
from bisect import bisect_left, bisect_right, insort
from operator import attrgetter
from typing import NamedTuple

from i7lite.problems import Edit, Problem, Problems
from i7lite.source import SourceFile, Span, Word, ends_sentence, is_text, make_word, span_of
from i7lite.syntax import limits
from i7lite.syntax.definitions import gather
from i7lite.syntax.extensions import inclusion
from i7lite.syntax.headings import section_under
from i7lite.syntax.lexer import Lexed, lex
from i7lite.syntax.sentences import clauses, paragraphs
from i7lite.syntax.structure_nodes import Boundary, Definition, Outline
from i7lite.syntax.unclosed import is_plainly_quoted

_start = attrgetter("start")
_PLAIN_HEADING = re.compile(r'[^\n["]*\n\n')


class Shift(NamedTuple):
    """All that is in a file from `start` on moves by `distance`."""

    file: SourceFile
    start: int
    distance: int

    def offset(self, old: int) -> int:
        return old + self.distance if old >= self.start else old

    def span(self, old: Span) -> Span:
        if old.file is not self.file:
            return old
        return Span(old.file, self.offset(old.start), self.offset(old.end))

    def problem(self, old: Problem) -> Problem:
        note, fix = old.note, old.fix
        if fix:
            fix = fix._replace(edits=tuple(Edit(self.span(span), text) for span, text in fix.edits))
        note = note and note._replace(span=self.span(note.span))
        return old._replace(span=self.span(old.span), note=note, fix=fix)


class _Stretch(NamedTuple):
    """Whole paragraphs, which are cut the same alone as among their neighbours."""

    lexed: Lexed
    comments: list[Span]


def edit_body(
    file: SourceFile, edited: SourceFile, change: Span, definitions: list[Definition]
) -> tuple[Definition, Shift] | None:
    """Give a file its edited text, and the one definition that this changes its new body."""
    before = (each for each in definitions if _body_starts_by(each, file, change.start))
    definition = max(before, key=lambda each: each.preamble[0].start, default=None)
    if definition is None or not definition.body or file.cut_words:
        return None
    start, end = definition.preamble[0].start, _start_of_next(file, definition)
    old = _only_definition(_cut(file.unread(), start, end)) if change.end <= end else None
    if old is None:
        return None
    shift = Shift(file, end, len(edited.text) - len(file.text))
    body = range(span_of(definition.preamble).end, end)
    new = _only_definition(_replace(shift, body, edited, start))
    if new is None or new[1] != old[1] or new[0].preamble != definition.preamble:
        return None
    definition.body = new[0].body
    return definition, shift


def edit_section(
    outline: Outline, problems: list[Problem], edited: SourceFile, change: Span
) -> list[Problem] | None:
    """Give a file its edited text, and the outline the new items under the heading that it is in.

    Gives what becomes of the outline's problems, none of which may be errors.
    """
    file, items = change.file, outline.items
    start, heading = [each for each in file.headings if each[0] <= change.start][-1]
    end = next((at for at, _ in file.headings if at > start), len(file.text))
    if heading.parent is None or file.cut_words:  # the first section has the title
        return None
    line = _PLAIN_HEADING.match(file.text, start)
    bounds = {at: each.heading for at, each in enumerate(items) if isinstance(each, Boundary)}
    own = [at for at in bounds if bounds[at] is heading]  # several, if it includes an extension
    if not (line and line.end() <= change.start and change.end <= end and len(own) == 1):
        return None
    shift, body = Shift(file, end, len(edited.text) - len(file.text)), range(line.end(), end)
    new = _replace(shift, body, edited, body.start)
    section = new and section_under(heading, new.lexed)
    if not section or any(map(inclusion, section.items)) or section.problems.has_errors:
        return None
    items[own[0] + 1 : next((at for at in bounds if at > own[0]), None)] = section.items
    others = (
        each for each in problems if each.span.file is not file or each.span.start not in body
    )
    return [*map(shift.problem, others), *section.problems.in_source_order()]


def edit_text(word: Word, edited: SourceFile, change: Span) -> tuple[Word, Shift] | None:
    """Give a file its edited text, where the change is inside this word. Gives the new word.

    Sentences keep the old word, so that is given the new spelling, and with it the new length.
    """
    file, start, end = span_of([word])
    shift = Shift(file, end, len(edited.text) - len(file.text))
    old, new = word.text, edited.text[start : shift.offset(end)]
    changed = (
        file.text[change.start : change.end]
        + edited.text[change.start : change.end + shift.distance]
    )
    ends_alike = ends_sentence(old[1:-1]) == ends_sentence(new[1:-1])
    if not (
        edited.text == file.text[:start] + new + file.text[end:]
        and new.count('"') == 2
        and {"\t", "\n"}.isdisjoint(changed)  # which might make or mar a table
        and (ends_alike or file.text.startswith((".", "\n\n"), end))
        and is_plainly_quoted(file.text, start, end)
        and is_plainly_quoted(edited.text, start, shift.offset(end))
    ):
        return None
    _make_room(shift, range(start, end))
    file.take_text(edited)
    word.text = new
    file.made_words = [*(file.made_words or ()), word]
    insort(file.words, new_word := make_word(new, file, start), key=_start)
    return new_word, shift


def change_between(file: SourceFile, edited: SourceFile) -> Span:
    """The shortest stretch of the old text that takes in every change."""
    old, new = file.as_typed, edited.as_typed
    first = _shared(old, new)
    return Span(file, first, len(old) - _shared(old[first:][::-1], new[first:][::-1]))


def _shared(one: str, other: str) -> int:
    """How many characters both begin with."""
    return bisect_left(range(1, len(one) + 1), True, key=lambda n: not other.startswith(one[:n]))


def _body_starts_by(definition: Definition, file: SourceFile, offset: int) -> bool:
    preamble = span_of(definition.preamble)
    return preamble.file is file and preamble.end < offset and not definition.is_adjective


def _start_of_next(file: SourceFile, definition: Definition) -> int:
    """Of the first word after a definition and its closing punctuation."""
    later = file.words[bisect_right(file.words, definition.span.end - 1, key=_start) :]
    return next((each.start for each in later if each not in (".", ";")), len(file.text))


def _make_room(shift: Shift, body: range) -> None:
    """Drop what the file has in an old body or text, and move all that comes after it."""
    file, words = shift.file, shift.file.words
    first, last = (bisect_left(words, at, key=_start) for at in (body.start, body.stop))
    del words[first:last]
    file.made_words = [each for each in file.made_words or () if each.start not in body]
    moving = words[first:] + [each for each in file.made_words if each.start >= shift.start]
    for word, start in zip(moving, [*map(_start, moving)], strict=True):  # some are in both lists
        word.start = start + shift.distance
    file.comments = [shift.span(each) for each in file.comments if each.start not in body]
    file.headings = [(shift.offset(start), heading) for start, heading in file.headings]


def _replace(shift: Shift, body: range, edited: SourceFile, start: int) -> _Stretch | None:
    """Cut a body's new words and put them in the file. Its first paragraph begins at `start`."""
    file = shift.file
    _make_room(shift, body)
    file.take_text(edited)
    if new := _cut(file, start, shift.offset(body.stop)):
        at = bisect_left(file.words, body.start, key=_start)
        file.words[at:at] = (each for each in new.lexed.words if each.start >= body.start)
        file.comments += (each for each in new.comments if each.start >= body.start)
        file.comments.sort(key=_start)
    return new if len(file.words) <= limits.WORDS and not file.cut_words else None


def _cut(file: SourceFile, start: int, end: int) -> _Stretch | None:
    problems, others = Problems(), file.comments
    file.comments = []
    with problems:
        lexed = lex(file, problems, end, start)
    comments, file.comments = file.comments, others
    is_apart = all(at == len(file.text) or file.text.endswith("\n\n", 0, at) for at in (start, end))
    if problems or not is_apart:
        return None
    texts = (span_of([each]) for each in lexed.words if is_text(each))
    is_plain = all(is_plainly_quoted(file.text, *each[1:]) for each in texts)
    return _Stretch(lexed, comments) if is_plain else None


def _only_definition(stretch: _Stretch | None) -> tuple[Definition, str] | None:
    """With its last stop, which decides whether the next paragraph is guessed to belong to it."""
    if stretch is None or len(paragraphs(stretch.lexed)) != 1:
        return None
    problems = Problems()
    found = clauses(stretch.lexed, range(len(stretch.lexed.words)), problems)
    match gather(found, problems):
        case [Definition(body=[_, *_]) as only] if not problems and found[-1].words[-1] != ",":
            return only, found[-1].stop
    return None
