"""A problem that has been found, with its second place and its fix."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from i7lite.source import Span, Word, span_of, spelling

Where = Span | Sequence[Word]
Severity = Literal["error", "warning"]


def as_span(where: Where) -> Span:
    return where if isinstance(where, Span) else span_of(where)


def quoted(where: Where) -> str:
    """The author's words, ready to stand in a message."""
    written = (
        where.file.text[where.start : where.end] if isinstance(where, Span) else spelling(where)
    )
    text = " ".join(written.split())
    return f"'{text if len(text) <= 70 else text[:67] + '...'}'"


class Note(NamedTuple):
    """A second place that bears on a problem, such as the sentence that is contradicted."""

    span: Span
    message: str


class Edit(NamedTuple):
    """Put `text` in place of a span. An empty span inserts, and an empty text deletes."""

    span: Span
    text: str


class Fix(NamedTuple):
    """Edits in the problem's own file, which do not overlap, and are made all together."""

    edits: tuple[Edit, ...]
    is_certain: bool  # the story will play as before, so `check --fix` need not ask

    def applied_to(self, span: Span) -> str:
        """What a span would become, on one line. It is widened to take in every edit."""
        pieces, done = [], min([span.start, *(each.span.start for each in self.edits)])
        for (_, start, end), text in sorted(self.edits, key=lambda each: each.span.start):
            pieces += [span.file.text[done:start], text]
            done = end
        return " ".join("".join([*pieces, span.file.text[done : span.end]]).split())


class Problem(NamedTuple):
    """One error or warning. `name` is stable, and docs/problems.md has an entry for it."""

    name: str
    severity: Severity
    span: Span
    message: str
    help: str | None = None
    note: Note | None = None
    fix: Fix | None = None
    is_misreading: bool = False

    def with_spans(self, moved: Callable[[Span], Span]) -> "Problem":
        note, fix = self.note, self.fix
        if fix:
            fix = fix._replace(edits=tuple(Edit(moved(span), text) for span, text in fix.edits))
        note = note and note._replace(span=moved(note.span))
        return self._replace(span=moved(self.span), note=note, fix=fix)

    @property
    def order(self) -> tuple[bool, str, int]:
        """The story's own come first, from the top down."""
        return self.span.file.is_extension, self.span.file.name, self.span.start
