"""Problems in a story, as data. Every stage adds to one list of them and carries on."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice
from types import TracebackType

from i7lite import budget
from i7lite.problems import fixes, messages
from i7lite.problems.data import Edit, Fix, Note, Problem, Where, quoted
from i7lite.source import Span

__all__ = [
    "AlreadyReported",
    "Edit",
    "Fix",
    "Mistake",
    "Note",
    "Problem",
    "Problems",
    "TooLarge",
    "Where",
    "closest",
    "fixes",
    "messages",
    "quoted",
]

MOST_ERRORS = 1_000  # each costs a search for what was meant


class Mistake(Exception):
    """Raised to give up on one sentence or phrase. `with problems:` records it and goes on."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class AlreadyReported(Exception):
    """Raised to give up on something that only fails because of an earlier error."""


class TooLarge(Exception):
    """Raised to give up on the whole story, when later sentences would pass the same limit."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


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

    def since(self, count: int) -> list[Problem]:
        """Those found after the first so many, in the order in which they were."""
        return list(islice(self._found.values(), count, None))

    def cut_short(self, reason: Problem) -> None:
        self._found[reason.name, reason.span] = reason
        self._one_too_many, self.is_cut_short = None, True

    def check_count(self) -> None:
        if self._one_too_many:
            raise TooLarge(messages.TOO_MANY_ERRORS.at(self._one_too_many.span, limit=MOST_ERRORS))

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


def closest(spelt: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `spelt` is probably a misspelling of."""
    from i7lite.edit_distance import neighbours

    if not any(map(str.isalnum, spelt)):  # any sign is one slip from any other
        return None
    if not budget.can_suggest():
        return None
    with budget.suggesting():
        others = set(candidates) - {spelt}
        found = neighbours(spelt, others)
        if not found and len(words := spelt.split()) > 1:
            budget.spend(len(others))
            found = sorted(each for each in others if _lacks_a_word(words, each.split()))
    return next(iter(found), None)


def _lacks_a_word(written: list[str], name: list[str]) -> bool:
    shorter = (name[:at] + name[at + 1 :] for at in range(len(name)))
    return len(name) == len(written) + 1 and written in shorter
