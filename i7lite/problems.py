"""Problems in a story, as data. Every stage adds to one list of them and carries on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from types import TracebackType
from typing import Literal, NamedTuple

from i7lite.source import Span, Word, span_of, spelling

Where = Span | Sequence[Word]

MOST_ERRORS = 1_000  # each costs a search for what was meant

# Warnings of a sentence that Inform accepts, though it cannot mean what its author meant. `run`
# mentions these, so each must be given during ordinary analysis, and not in `analysis/warnings/`.
MISREADINGS = frozenset(
    {
        "bad-scene",
        "bad-table",
        "bad-title",
        "bad-understanding",
        "bad-unit",
        "every-scene",
        "idle-listing",
        "ignored-not",
        "ignored-place",
        "kind-read-for-name",
        "lost-letters",
        "misleading-layout",
        "missing-verb",
        "name-read-as-place",
        "never-said",
        "no-way-back",
        "not-utf-8",
        "place-of-another",
        "property-without-owner",
        "said-as-a-verb",
        "shadowed-adjective",
        "short-action-name",
    }
)


def _span(where: Where) -> Span:
    return where if isinstance(where, Span) else span_of(where)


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


class Problem(NamedTuple):
    """One error or warning. `name` is stable, and docs/problems.md has an entry for it."""

    name: str
    severity: Literal["error", "warning"]
    span: Span
    message: str
    help: str | None = None
    note: Note | None = None
    fix: Fix | None = None

    @property
    def order(self) -> tuple[bool, str, int]:
        """The story's own come first, from the top down."""
        return self.span.file.is_extension, self.span.file.name, self.span.start


class Mistake(Exception):
    """Raised to give up on one sentence or phrase. `with problems:` records it and goes on."""

    def __init__(
        self,
        name: str,
        where: Where,
        message: str,
        help: str | None = None,
        note: tuple[Where, str] | None = None,
    ) -> None:
        second = Note(_span(note[0]), note[1]) if note and note[0] else None
        self.problem = Problem(name, "error", _span(where), message, help, second)


class AlreadyReported(Exception):
    """Raised to give up on something that only fails because of an earlier error."""


class TooLarge(Exception):
    """Raised to give up on the whole story, when later sentences would pass the same limit."""

    def __init__(self, where: Where, message: str, help: str | None = None) -> None:
        self.problem = Mistake("limit", where, message, help).problem


class Problems:
    """The problems found so far."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, Span], Problem] = {}
        self._errors = 0
        self._one_too_many: Problem | None = None
        self.is_cut_short = False  # the story was not read to its end

    def __len__(self) -> int:
        return len(self._found)

    def add(self, problem: Problem) -> None:
        key, is_error = (problem.name, problem.span), problem.severity == "error"
        if key in self._found:
            return
        if is_error and self._errors >= MOST_ERRORS:
            self._one_too_many = self._one_too_many or problem
        else:
            self._found[key] = problem
            self._errors += is_error

    def cut_short(self, reason: Problem) -> None:
        self._found[reason.name, reason.span] = reason
        self._one_too_many, self.is_cut_short = None, True

    def check_count(self) -> None:
        if self._one_too_many:
            message = f"Checking stopped here, at the limit of {MOST_ERRORS:,} errors."
            raise TooLarge(self._one_too_many.span, message, "Mend these, and check again.")

    def error(
        self,
        name: str,
        where: Where,
        message: str,
        help: str | None = None,
        note: tuple[Where, str] | None = None,
    ) -> None:
        self.add(Mistake(name, where, message, help, note).problem)

    def warning(
        self,
        name: str,
        where: Where,
        message: str,
        help: str | None = None,
        note: tuple[Where, str] | None = None,
    ) -> None:
        self.add(Mistake(name, where, message, help, note).problem._replace(severity="warning"))

    def inform_refuses(self, words: Sequence[Word], help: str) -> None:
        """Warn of a wording that has one plain meaning, and so is obeyed, though not by Inform."""
        self.warning("inform-refuses", words, f"Inform does not accept {quoted(words)} here.", help)

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self._found.values())

    def errors(self) -> list[Problem]:
        return [each for each in self.in_source_order() if each.severity == "error"]

    def drop(self, unwanted: Callable[[Problem], bool]) -> None:
        self._found = {key: each for key, each in self._found.items() if not unwanted(each)}

    def in_source_order(self) -> list[Problem]:
        return sorted(self._found.values(), key=lambda each: each.order)

    def __enter__(self) -> None:
        if self._one_too_many:
            self.check_count()

    def __exit__(
        self, _: type[BaseException] | None, error: BaseException | None, __: TracebackType | None
    ) -> bool:
        if error is None:
            return False
        if isinstance(error, Mistake):
            self.add(error.problem)
        return isinstance(error, Mistake | AlreadyReported)


def quoted(words: Sequence[Word]) -> str:
    """The author's words, ready to stand in a message."""
    text = " ".join(spelling(words).split())
    return f"'{text if len(text) <= 70 else text[:67] + '...'}'"


def closest(spelt: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `spelt` is probably a misspelling of."""
    from difflib import get_close_matches

    from i7lite.edit_distance import neighbours

    if not any(map(str.isalnum, spelt)):  # any sign is one slip from any other
        return None
    others = set(candidates) - {spelt}
    longer = (each for each in others if len(spelt) > 7)  # where a word may be left out
    return next(iter(neighbours(spelt, others) or get_close_matches(spelt, longer, 1, 0.8)), None)
