"""An analysis that can follow an edit to one body, or to one text that a declaration stores.

Bodies and texts are read last, and most readings only add to the story. So it notes what each one
added. After an edit it goes back to the end of the declarations, and adds the same again in the
same order, reading only the routine that has changed.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Reversible
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from i7lite import budget
from i7lite.analysis import pipeline
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.texts.say import stored_text
from i7lite.analysis.rules.responses import has_responses
from i7lite.analysis.state import Analysis, identity_of
from i7lite.model import ir
from i7lite.model.code import Citation
from i7lite.model.grammar import Topic
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import AlternativesSite, PastCondition
from i7lite.model.world import World
from i7lite.problems import Problem, Problems
from i7lite.source import SourceFile, Span, Word
from i7lite.syntax.edits import Shift, change_between, edit_body, edit_text
from i7lite.syntax.structure_nodes import Definition

T = TypeVar("T")


class _Counts(NamedTuple):
    """How much of each sort a story has so far."""

    problems: int = 0
    mentions: int = 0
    templates: int = 0
    topics: int = 0
    past_conditions: int = 0
    alternatives: int = 0
    sites: int = 0
    waiting: int = 0


@dataclass(eq=False, repr=False)
class _Added:
    """What the declarations, or the reading of one routine, added to the story."""

    problems: list[Problem]
    mentions: list[Citation | ir.Node]
    templates: list[Template]
    topics: list[Topic]
    past_conditions: list[PastCondition]
    alternatives: list[tuple[str, AlternativesSite]]
    sites: list[tuple[Word, str, int]]  # each with its wording and its number
    waiting: list[Routine]
    has_side_effects: bool


@dataclass(eq=False, repr=False)
class _DeclaredText:
    """A text outside any rule, and where it stands among the templates and their routines."""

    word: Word
    value: str | Template
    templates_before: int
    waiting_before: int


class RevisableAnalysis(Analysis):
    """Nothing else may be using it when it is revised, least of all a game."""

    def __init__(self, file: SourceFile) -> None:
        super().__init__(World())
        self.file = file
        file.made_words = []
        self._declared: _Added | None = None
        self._readings: dict[Routine, _Added] = {}
        self._texts: list[_DeclaredText] = []
        self._numbered: list[tuple[Word, str, int]] = []

    def keep_declared_text(self, word: Word, value: str | Template) -> None:
        self._texts.append(_DeclaredText(word, value, len(self.world.templates), len(self.waiting)))
        super().keep_declared_text(word, value)

    def end_declarations(self) -> None:
        super().end_declarations()
        self._declared = self._added_since(_Counts())
        self.has_side_effects = False

    def revise(self, edited: SourceFile) -> bool:
        """Become the analysis of the edited file. If that fails, it is of no more use."""
        declared = self._declared
        if not declared or self.editable is None or not self._is_repeatable():
            return False
        lasting = self._with_side_effects()
        change = change_between(self.file, edited)
        if text := next((each for each in self._texts if _is_inside(change, each.word)), None):
            shift = self._edit_text(declared, text, edited, change)
        else:
            shift = self._edit_body(self.editable, edited, change)
        if shift is None:
            return False
        self._go_back(declared, shift)
        pipeline.within_limits(self, self.file, lambda: pipeline.read_bodies(self))
        if not (self._is_repeatable() and budget.can_suggest()):
            return False
        self._readings = {each: self._readings[each] for each in self.world.routines}
        return self._with_side_effects() == lasting

    def _is_repeatable(self) -> bool:
        return not (self.has_side_effects or self.problems.is_cut_short)

    def _with_side_effects(self) -> list[_Added]:
        """The readings that others may depend on, so that no edit may add one or drop one."""
        return [each for each in self._readings.values() if each.has_side_effects]

    def _edit_body(
        self, definitions: list[Definition], edited: SourceFile, change: Span
    ) -> Shift | None:
        edit = edit_body(self.file, edited, change, definitions)
        if not (edit and (routine := self._routine_of(edit[0]))):
            return None
        routine.forget()
        del self._readings[routine]
        return edit[1]

    def _routine_of(self, definition: Definition) -> Routine | None:
        """Its body, unless the declarations or another reading depend on that."""
        rule = next(
            (each for each, source in self.definitions.items() if source is definition), None
        )
        found = []
        if definition.preamble[0] == "to":
            found = [each for each in self._readings if each.where is definition.preamble]
        elif rule and not (rule.responses or has_responses(definition.body)):
            found = [each for each in self._readings if each is rule.body]
        return found[0] if len(found) == 1 else None

    def _edit_text(
        self, declared: _Added, text: _DeclaredText, edited: SourceFile, change: Span
    ) -> Shift | None:
        """Declarations only store a text, or ask whether it is the same as another."""
        is_quoted = any(_touches(each, change) for each in declared.problems)
        if self.is_misdeclared or is_quoted or not (edit := edit_text(text.word, edited, change)):
            return None
        old, new = text.value, stored_text(PhraseReader(self, Scope()), edit[0])
        others = {_wording(each.value) for each in self._texts if each is not text}
        is_unique = others.isdisjoint(map(_wording, (old, new)))
        if not (is_unique and _replace_value(self.world, old, new)):
            return None
        text.value = new
        dropped, made = ([each] if isinstance(each, Template) else [] for each in (old, new))
        at = text.templates_before
        declared.templates[at : at + len(dropped)] = made
        at = text.waiting_before
        declared.waiting[at : at + len(dropped)] = [each.routine for each in made]
        for later in self._texts[self._texts.index(text) + 1 :]:
            later.templates_before += len(made) - len(dropped)
            later.waiting_before += len(made) - len(dropped)
        return edit[1]

    def _go_back(self, declared: _Added, shift: Shift) -> None:
        for added in (declared, *self._readings.values()):
            added.problems = [*map(shift.problem, added.problems)]
        world = self.world
        world.routines, world.templates, world.topics, world.past_conditions = [], [], [], []
        world.alternatives, self._sites, self._numbered, self._kept = {}, {}, [], set()
        self.problems, self.waiting = Problems(), deque()
        self.mentions.forget_uses()
        self._add_again(declared)

    def _copy_number(self, word: Word, wording: str) -> int:
        number = super()._copy_number(word, wording)
        self._numbered.append((word, wording, number))
        return number

    def _read(self, routine: Routine) -> None:
        if added := self._readings.get(routine):
            self._add_again(added)
            return
        counts = self._counts()
        outer, self.has_side_effects = self.has_side_effects, False
        super()._read(routine)
        self._readings[routine] = self._added_since(counts)
        self.has_side_effects = outer

    def _counts(self) -> _Counts:
        world = self.world
        return _Counts(
            len(self.problems),
            len(self.mentions),
            len(world.templates),
            len(world.topics),
            len(world.past_conditions),
            len(world.alternatives),
            len(self._numbered),
            len(self.waiting),
        )

    def _added_since(self, counts: _Counts) -> _Added:
        world = self.world
        return _Added(
            self.problems.since(counts.problems),
            self.mentions.since(counts.mentions),
            world.templates[counts.templates :],
            world.topics[counts.topics :],
            world.past_conditions[counts.past_conditions :],
            _last(len(world.alternatives) - counts.alternatives, world.alternatives.items()),
            self._numbered[counts.sites :],
            _last(len(self.waiting) - counts.waiting, self.waiting),
            self.has_side_effects,
        )

    def _add_again(self, added: _Added) -> None:
        for problem in added.problems:
            self.problems.add(problem)
        for word, wording, number in added.sites:
            if self._copy_number(word, wording) != number:  # an earlier copy has come or gone
                self.has_side_effects = True
        self.mentions.note_all(added.mentions)
        self.world.templates += added.templates
        self.world.topics += added.topics
        self.world.past_conditions += added.past_conditions
        self.world.alternatives.update(added.alternatives)
        self.waiting += added.waiting
        self._kept.update(map(identity_of, added.templates + added.topics + added.past_conditions))


def _last(count: int, items: Reversible[T]) -> list[T]:
    return [*islice(reversed(items), count)][::-1] if count else []


def _is_inside(change: Span, text: Word) -> bool:
    is_between_marks = text.start < change.start and change.end < text.start + len(text.text)
    return is_between_marks and text.file is change.file


def _touches(problem: Problem, change: Span) -> bool:
    """Whether its message or its fix might repeat what has changed."""
    edits = problem.fix.edits if problem.fix else ()
    return any(each.covers(change) for each in (problem.span, *(edit.span for edit in edits)))


def _wording(text: str | Template) -> str:
    return text.source if isinstance(text, Template) else text


def _replace_value(world: World, old: str | Template, new: str | Template) -> bool:
    """Wherever a property, a table or a variable starts with that very text. False if none does."""
    if len(_wording(old)) < 2:  # Python has one object for all such strings
        return False
    variables = [each for each in world.variables if each.initial is old]
    if any(each.constant or not each.where for each in variables):  # these are used in analysis
        return False
    for variable in variables:
        variable.initial = new
    places: list[tuple[Any, Any]] = []
    for instance in world.instances:
        places += (
            (instance.values, prop) for prop, value in instance.values.items() if value is old
        )
    for entries in (each for table in world.tables for each in table.columns.values()):
        places += ((entries, row) for row, value in enumerate(entries) if value is old)
    for holder, key in places:
        holder[key] = new
    for prop in world.properties:
        for kind, default in prop.defaults.items():
            if default.value is old:
                prop.defaults[kind] = default._replace(value=new)
    return bool(variables or places)
