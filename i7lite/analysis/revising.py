"""An analysis that can follow an edit to the body of one rule or phrase.

Bodies are read last, and most readings only add to the story. So it notes what each one added.
After an edit it goes back to the end of the declarations, and adds the same again in the same
order, reading only the routine that has changed.
"""

from __future__ import annotations

from collections import deque
from itertools import islice
from typing import NamedTuple

from i7lite import budget
from i7lite.analysis import pipeline
from i7lite.analysis.rules.responses import has_responses
from i7lite.analysis.state import Analysis, identity_of
from i7lite.model import ir
from i7lite.model.code import Citation
from i7lite.model.grammar import Topic
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import PastCondition
from i7lite.model.world import World
from i7lite.problems import Problem, Problems
from i7lite.source import SourceFile
from i7lite.syntax.edits import Shift, edit_body
from i7lite.syntax.structure_nodes import Definition


class _Added(NamedTuple):
    """What the declarations, or the reading of one routine, added to the story."""

    problems: list[Problem]
    mentions: list[Citation | ir.Node]
    templates: list[Template]
    topics: list[Topic]
    past_conditions: list[PastCondition]
    waiting: list[Routine]
    has_side_effects: bool


class RevisableAnalysis(Analysis):
    """Nothing else may be using it when it is revised, least of all a game."""

    def __init__(self, file: SourceFile) -> None:
        super().__init__(World())
        self.file = file
        file.made_words = []
        self._declared: _Added | None = None
        self._readings: dict[Routine, _Added] = {}

    def end_declarations(self) -> None:
        super().end_declarations()
        self._declared = self._added_since(0, 0, 0, 0, 0, 0)
        self._kept_by_declarations = set(self._kept)
        self.has_side_effects = False

    def revise(self, edited: SourceFile) -> bool:
        """Become the analysis of the edited file. If that fails, it is of no more use."""
        if self._declared is None or self.has_side_effects or self.problems.is_cut_short:
            return False
        edit = edit_body(self.file, edited, self.editable)
        routine = edit and self._routine_of(edit[0])
        if not (edit and routine):
            return False
        routine.forget()
        del self._readings[routine]
        self._go_back(self._declared, edit[1])
        pipeline.within_limits(self, self.file, lambda: pipeline.read_bodies(self))
        if self.problems.is_cut_short or self.has_side_effects or not budget.can_suggest():
            return False
        self._readings = {each: self._readings[each] for each in self.world.routines}
        return not self._readings[routine].has_side_effects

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
        return (
            found[0] if len(found) == 1 and not self._readings[found[0]].has_side_effects else None
        )

    def _go_back(self, declared: _Added, shift: Shift) -> None:
        def moved(added: _Added) -> _Added:
            return added._replace(problems=[*map(shift.problem, added.problems)])

        self._declared = moved(declared)
        self._readings = {each: moved(added) for each, added in self._readings.items()}
        self._sites = {
            wording: {
                (name, shift.offset(start) if name == self.file.name else start): copy
                for (name, start), copy in copies.items()
            }
            for wording, copies in self._sites.items()
        }
        world = self.world
        world.routines, world.templates, world.topics, world.past_conditions = [], [], [], []
        self.problems, self.waiting = Problems(), deque()
        self.mentions.forget_uses()
        self._add_again(self._declared)
        self._kept = set(self._kept_by_declarations)

    def _read(self, routine: Routine) -> None:
        if added := self._readings.get(routine):
            self._add_again(added)
            return
        world = self.world
        made = len(world.templates), len(world.topics), len(world.past_conditions)
        counts = len(self.problems), len(self.mentions), *made, len(self.waiting)
        outer, self.has_side_effects = self.has_side_effects, False
        super()._read(routine)
        self._readings[routine] = self._added_since(*counts)
        self.has_side_effects = outer

    def _added_since(
        self, problems: int, mentions: int, templates: int, topics: int, past: int, waiting: int
    ) -> _Added:
        world = self.world
        queued = islice(reversed(self.waiting), len(self.waiting) - waiting)
        return _Added(
            self.problems.since(problems),
            self.mentions.since(mentions),
            world.templates[templates:],
            world.topics[topics:],
            world.past_conditions[past:],
            [*queued][::-1],
            self.has_side_effects,
        )

    def _add_again(self, added: _Added) -> None:
        for problem in added.problems:
            self.problems.add(problem)
        self.mentions.note_all(added.mentions)
        self.world.templates += added.templates
        self.world.topics += added.topics
        self.world.past_conditions += added.past_conditions
        self.waiting += added.waiting
        self._kept.update(map(identity_of, added.templates + added.topics + added.past_conditions))
