"""An analysis that notes what each reading adds to the story, so that it can add the same again."""

from collections import deque
from collections.abc import Callable, Iterable, Reversible
from itertools import islice
from typing import NamedTuple, TypeVar

from i7lite.analysis.mentions import Use
from i7lite.analysis.state import Analysis, identity_of
from i7lite.model.grammar import Topic
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import AlternativesSite, PastCondition
from i7lite.model.world import World
from i7lite.problems import Problem, Problems
from i7lite.source import Word
from i7lite.syntax.edits import Shift

T = TypeVar("T")


class Counts(NamedTuple):
    """How much of each sort a story has so far."""

    problems: int = 0
    mentions: int = 0
    templates: int = 0
    topics: int = 0
    past_conditions: int = 0
    alternatives: int = 0
    sites: int = 0
    waiting: int = 0
    spent: int = 0


class Added(NamedTuple):
    """What some declarations, or the reading of one part, added to the story."""

    problems: list[Problem]
    mentions: list[Use]
    templates: list[Template]
    topics: list[Topic]
    past_conditions: list[PastCondition]
    alternatives: list[tuple[str, AlternativesSite]]
    sites: list[tuple[Word, str, int]]  # each with its wording and its number
    waiting: list[Routine]
    spent: int
    has_side_effects: bool
    was_misdeclared: bool  # and so it has left some errors unreported


class NotRepeatable(Exception):
    """An edit may have changed what some other reading would give."""


class RecordedAnalysis(Analysis):
    """A part is a rule's preamble, a routine or a topic."""

    def __init__(self) -> None:
        super().__init__(World())
        self._readings: dict[object, Added] = {}  # by part
        self._earlier: dict[object, Added] = {}  # those that have yet to be added again
        self._shift: Shift | None = None  # of the edit that it last went back for
        self._numbered: list[tuple[Word, str, int]] = []
        self._mark = Counts()  # where the declarations that are being read began

    def read_each(self, parts: Iterable[T], read: Callable[[T], None]) -> None:
        for part in parts:
            self._read_part(part, read)
        self._mark = self._counts()

    def _read(self, routine: Routine) -> None:
        self._read_part(routine, super()._read)

    def _copy_number(self, word: Word, wording: str) -> int:
        number = super()._copy_number(word, wording)
        self._numbered.append((word, wording, number))
        return number

    def _go_back(self, shift: Shift) -> None:
        """Take out of the story all that can be added again."""
        world = self.world
        world.routines, world.templates, world.topics, world.past_conditions = [], [], [], []
        world.alternatives, self._sites, self._numbered, self._kept = {}, {}, [], set()
        self.problems, self.waiting, self.is_misdeclared = Problems(), deque(), False
        self.mentions.forget_uses()
        self._earlier, self._readings, self._shift = self._readings, {}, shift

    def _read_part(self, part: T, read: Callable[[T], None]) -> None:
        if added := self._earlier.pop(part, None):
            self._readings[part] = self._add_again(added)
            return
        counts = self._counts()
        outer, self.has_side_effects = self.has_side_effects, False
        read(part)
        self._readings[part] = self._added_since(counts)
        if self.has_side_effects and self._shift:
            raise NotRepeatable
        self.has_side_effects = outer

    def _counts(self) -> Counts:
        world = self.world
        return Counts(
            len(self.problems),
            len(self.mentions),
            len(world.templates),
            len(world.topics),
            len(world.past_conditions),
            len(world.alternatives),
            len(self._numbered),
            len(self.waiting),
            self.budget.spent,
        )

    def _added_since(self, counts: Counts) -> Added:
        world = self.world
        return Added(
            self.problems.since(counts.problems),
            self.mentions.since(counts.mentions),
            world.templates[counts.templates :],
            world.topics[counts.topics :],
            world.past_conditions[counts.past_conditions :],
            _last(len(world.alternatives) - counts.alternatives, world.alternatives.items()),
            self._numbered[counts.sites :],
            _last(len(self.waiting) - counts.waiting, self.waiting),
            self.budget.spent - counts.spent,
            self.has_side_effects,
            self.is_misdeclared,
        )

    def _add_again(self, added: Added) -> Added:
        """Gives the same, with its problems where they now are."""
        is_unlike = added.was_misdeclared != self.is_misdeclared
        if is_unlike and (added.was_misdeclared or has_errors(added.problems)):
            raise NotRepeatable
        if added.problems and self._shift:
            if any(map(self._shift.touches, added.problems)):
                raise NotRepeatable
            added = added._replace(problems=[*map(self._shift.problem, added.problems)])
            for problem in added.problems:
                self.problems.add(problem)
        for word, wording, number in added.sites:
            if self._copy_number(word, wording) != number:  # an earlier copy has come or gone
                raise NotRepeatable
        self.mentions.note_all(added.mentions)
        self.world.alternatives.update(added.alternatives)
        self.waiting += added.waiting
        self.budget.spent += added.spent
        if made := added.templates + added.topics + added.past_conditions:
            self.world.templates += added.templates
            self.world.topics += added.topics
            self.world.past_conditions += added.past_conditions
            self._kept.update(map(identity_of, made))
        return added


def _last(count: int, items: Reversible[T]) -> list[T]:
    return [*islice(reversed(items), count)][::-1] if count else []


def has_errors(problems: list[Problem]) -> bool:
    return any(each.severity == "error" for each in problems)
