"""Making an edit to a file that has been read, when it lies within one text or one section.

Each function gives None if the edit may do more than that. Either way, all that it has changed
is put back when `undo` is closed.
"""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from operator import attrgetter
from typing import Any, NamedTuple

from i7lite.problems import Problem
from i7lite.source import SourceFile, Span, Word, ends_sentence, make_word, span_of
from i7lite.syntax import limits
from i7lite.syntax.neighbourhoods import (
    Cut,
    Extent,
    cut_alone,
    extents,
    neighbourhood_of,
    starting_in,
)
from i7lite.syntax.structure_nodes import Definition, Item, Outline
from i7lite.syntax.unclosed import is_plainly_quoted

_start = attrgetter("start")


class Syntax(NamedTuple):
    """A story as it stands before anything in it has a meaning."""

    outline: Outline
    problems: list[Problem]
    made_words: list[Word]


class Shift(NamedTuple):
    """What a file had from `start` to `end` has gone, and all after that moves by `distance`."""

    file: SourceFile
    start: int
    end: int
    distance: int

    def touches(self, problem: Problem) -> bool:
        """Whether it points to what has gone, and so its message or its fix might repeat that."""
        return any(
            file is self.file and start < self.end and self.start < end
            for file, start, end in _spans_of(problem)
        )

    def span(self, old: Span) -> Span:
        file, start, end = old
        if file is not self.file or start < self.end >= end:
            return old
        return Span(file, start + self.distance * (start >= self.end), end + self.distance)

    def problem(self, old: Problem) -> Problem:
        return old.with_spans(self.span)


class Recut(NamedTuple):
    """The `new` items have taken the place of the `old`. One that is in both has a new body."""

    syntax: Syntax
    old: list[Item]
    new: list[Item]
    shift: Shift


def restore_later(undo: ExitStack, *holders: object) -> None:
    """Their attributes, and the contents of those that are lists or dicts."""
    for holder in holders:
        for each in (vars(holder), *vars(holder).values()):
            if type(each) in (list, dict):
                undo.callback(_refill, each, each.copy())


def _refill(container: list[Any] | dict[Any, Any], contents: Any) -> None:
    container.clear()
    (container.update if isinstance(container, dict) else container.extend)(contents)


def change_between(file: SourceFile, edited: SourceFile) -> Span:
    """The shortest stretch of the old text that takes in every change."""
    old, new = file.as_typed, edited.as_typed
    first = _shared(old, new)
    return Span(file, first, len(old) - _shared(old[first:][::-1], new[first:][::-1]))


def _shared(one: str, other: str) -> int:
    """How many characters both begin with."""
    return bisect_left(range(1, len(one) + 1), True, key=lambda n: not other.startswith(one[:n]))


def edit_text(
    word: Word, edited: SourceFile, change: Span, undo: ExitStack
) -> tuple[Word, Shift] | None:
    """Give a file its edited text, where the change is inside this word. Gives the new word.

    Sentences keep the old word, so that is given the new spelling, and with it the new length.
    """
    file, start, end = span_of([word])
    distance = len(edited.text) - len(file.text)
    old, new = word.text, edited.text[start : end + distance]
    changed = (
        file.text[change.start : change.end] + edited.text[change.start : change.end + distance]
    )
    ends_alike = ends_sentence(old[1:-1]) == ends_sentence(new[1:-1])
    if not (
        edited.text == file.text[:start] + new + file.text[end:]
        and new.count('"') == 2
        and {"\t", "\n"}.isdisjoint(changed)  # which might make or mar a table
        and (ends_alike or file.text.startswith((".", "\n\n"), end))
        and is_plainly_quoted(file.text, start, end)
        and is_plainly_quoted(edited.text, start, end + distance)
    ):
        return None
    restore_later(undo, file)
    undo.callback(setattr, word, "text", old)
    word.text = new
    file.take_text(edited)
    _make_room(shift := Shift(file, start + 1, end - 1, distance), undo)
    file.words[bisect_left(file.words, start, key=_start)] = new_word = make_word(new, file, start)
    file.made_words = [*(file.made_words or ()), word]
    return new_word, shift


def edit_items(syntax: Syntax, edited: SourceFile, change: Span, undo: ExitStack) -> Recut | None:
    """Give a file its edited text, and the outline the items that have changed or had errors."""
    file, items = change.file, syntax.outline.items
    if not (near := neighbourhood_of(change, items)):
        return None
    elsewhere = [each for each in syntax.problems if not near.span.covers(each.span)]
    if any(each.severity == "error" for each in elsewhere):
        return None
    old = extents(near.span, items[near.items], file.words, syntax.problems)
    distance = len(edited.text) - len(file.text)
    restore_later(undo, file)
    file.take_text(edited)
    if not (cut := cut_alone(near.span._replace(end=near.span.end + distance))):
        return None
    new = extents(cut.span, cut.items, cut.words, cut.problems)
    before = _count_alike(old, new, 0)
    after = _count_alike(old[before:][::-1], new[before:][::-1], distance)
    if not ((before or near.opens_section) and (after or near.closes_section)):
        return None
    start = old[before - 1].end if before else near.span.start
    end = old[-after].start if after else near.span.end
    changed = slice(near.items.start + before, near.items.stop - after)
    gone, come = items[changed], cut.items[before : len(new) - after]
    match gone, come:
        case [Definition() as kept], [Definition() as other] if _open_alike(kept, other, change):
            restore_later(undo, kept)
            kept.body, come, start = other.body, gone, span_of(kept.preamble).end
    made_words = [each for each in syntax.made_words if not start <= each.start < end]
    _make_room(shift := Shift(file, start, end, distance), undo)
    made_words += _put_in(cut, Span(file, start, end + distance))
    outline = replace(syntax.outline, items=items[: changed.start] + come + items[changed.stop :])
    syntax = Syntax(outline, [*map(shift.problem, elsewhere), *cut.problems], made_words)
    return Recut(syntax, gone, come, shift) if len(file.words) <= limits.WORDS else None


def _count_alike(old: list[Extent], new: list[Extent], distance: int) -> int:
    """How many both begin with."""
    alike = [was.becomes(now, distance) for was, now in zip(old, new, strict=False)]
    return [*alike, False].index(False)


def _open_alike(old: Definition, new: Definition, change: Span) -> bool:
    preamble = span_of(old.preamble)
    is_kept = preamble == span_of(new.preamble) and preamble.end <= change.start
    sorts = {(each.is_adjective, each.is_adjective and not each.body) for each in (old, new)}
    return is_kept and len(sorts) == 1 and not (old.inform6 or new.inform6)


def _spans_of(problem: Problem) -> Iterator[Span]:
    yield problem.span
    if problem.note:
        yield problem.note.span
    if problem.fix:
        yield from (each.span for each in problem.fix.edits)


def _make_room(shift: Shift, undo: ExitStack) -> None:
    """Drop the words and comments that have gone, and move all that comes after them."""
    file, start, end, distance = shift
    gone = starting_in(Span(file, start, end), file.words)
    file.made_words = [each for each in file.made_words or () if not start <= each.start < end]
    moving = file.words[gone.stop :] + [each for each in file.made_words if each.start >= end]
    del file.words[gone]
    if distance:
        starts = [*map(_start, moving)]  # some words are in both lists
        undo.callback(_move, moving, starts, 0)
        _move(moving, starts, distance)
    file.comments = [shift.span(each) for each in file.comments if not start <= each.start < end]
    file.headings = [(at + distance * (at >= end), heading) for at, heading in file.headings]


def _move(words: list[Word], starts: list[int], distance: int) -> None:
    for word, start in zip(words, starts, strict=True):
        word.start = start + distance


def _put_in(cut: Cut, room: Span) -> list[Word]:
    """Give the file those words and comments of a cut that are new. Gives its `made_words`."""
    file = room.file
    file.words[starting_in(room, file.words)] = cut.words[starting_in(room, cut.words)]
    file.comments[starting_in(room, file.comments)] = cut.comments[starting_in(room, cut.comments)]
    made_words = [each for each in cut.made_words if room.start <= each.start < room.end]
    file.made_words = [*(file.made_words or ()), *made_words]
    return made_words
