"""Ways to make a fix that is certain. Each touches as few characters as it can."""

from __future__ import annotations

import re
from bisect import bisect_left
from operator import attrgetter

from i7lite.problems.data import Edit, Fix, Where, as_span
from i7lite.source import SourceFile, Span, Words, span_of

_ARTICLE_AT_END = r"(?i)(?<![\w'-])(?:the|an?)\s+\Z"
_LOOK_BACK = 40  # characters


def certain(*edits: Edit) -> Fix:
    return Fix(edits, is_certain=True)


def reworded(where: Where, wording: str, *kept: Words) -> Fix:
    """Give some words a new wording, such as `now {} is {}`, round the parts that are kept.

    Those parts are not edited, so they can have fixes of their own. A capital is kept too, and
    `({})` loses its brackets round a single word.
    """
    file, start, end = as_span(where)
    pieces = wording.split("{}", len(kept))
    for at, part in enumerate(kept):
        if len(part) == 1 and pieces[at].endswith("(") and pieces[at + 1].startswith(")"):
            pieces[at], pieces[at + 1] = pieces[at][:-1], pieces[at + 1][1:]
    if file.text[start].isupper() and pieces[0][:1].islower():
        pieces[0] = pieces[0][0].upper() + pieces[0][1:]
    bounds = [start, *(at for part in kept for at in span_of(part)[1:]), end]
    spans = (Span(file, *pair) for pair in zip(bounds[::2], bounds[1::2], strict=True))
    edits = (keeping_comments(span, text) for span, text in zip(spans, pieces, strict=True))
    return certain(*(each for each in edits if each.text != as_typed(each.span)))


def keeping_comments(span: Span, text: str) -> Edit:
    """An edit that loses none of the comments in what it replaces."""
    every = span.file.comments
    first, last = (bisect_left(every, at, key=attrgetter("start")) for at in (span.start, span.end))
    comments = " ".join(map(as_typed, every[first:last]))
    if not (text and comments):
        return Edit(span, text or comments)
    wording = text.rstrip(" ")
    return Edit(span, f"{wording} {comments}{text.removeprefix(wording)}")


def inserted(file: SourceFile, offset: int, text: str) -> Fix:
    return certain(Edit(Span(file, offset, offset), text))


def added_at_top(file: SourceFile, sentences: str) -> Fix:
    """As a paragraph after the title, where no heading can leave it out of a build."""
    if file.title is None:
        return inserted(file, 0, f"{sentences}\n\n")
    return inserted(file, with_stop(file.title).end, f"\n\n{sentences}")


def with_article(where: Where) -> Span:
    """Widened to take in any article just before it."""
    file, start, end = as_span(where)
    article = re.compile(_ARTICLE_AT_END).search(file.text, max(start - _LOOK_BACK, 0), start)
    return Span(file, article.start() if article else start, end)


def with_stop(where: Where) -> Span:
    """Widened to take in any full stop or semicolon just after it."""
    file, start, end = as_span(where)
    return Span(file, start, end + 1 if file.text.startswith((".", ";"), end) else end)


def as_typed(where: Where) -> str:
    file, start, end = as_span(where)
    return file.as_typed[start:end]
