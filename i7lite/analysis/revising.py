"""An analysis that can follow an edit to one body, or to one text that a declaration stores.

Bodies and texts are read last, and most readings only add to the story. So it notes what each one
added. After an edit it goes back to the end of the declarations, and adds the same again in the
same order, reading only the routine that has changed. After any other edit it can still hand on
its syntax, with just the changed section cut again.
"""

from collections import deque
from collections.abc import Reversible
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeVar

from i7lite import budget
from i7lite.analysis import pipeline
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.texts.say import stored_text
from i7lite.analysis.rules.responses import has_responses
from i7lite.analysis.state import Analysis, identity_of
from i7lite.analysis.stored_texts import replace_text, wording_of
from i7lite.model import ir
from i7lite.model.code import Citation
from i7lite.model.grammar import Topic
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import AlternativesSite, PastCondition
from i7lite.model.world import World
from i7lite.problems import Problem, Problems
from i7lite.source import SourceFile, Span, Word
from i7lite.syntax.edits import Shift, change_between, edit_body, edit_section, edit_text
from i7lite.syntax.structure_nodes import Definition, Outline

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


class Syntax(NamedTuple):
    """A story as it stands before anything in it has a meaning."""

    outline: Outline
    problems: list[Problem]
    made_words: list[Word]
    size: int  # what the budget allowed for it


class RevisableAnalysis(Analysis):
    """Nothing else may be using it when it is revised, least of all a game."""

    def __init__(self, file: SourceFile, syntax: Syntax | None = None) -> None:
        super().__init__(World())
        self.file = file
        file.made_words = [*syntax.made_words] if syntax else []
        self._syntax = syntax
        self._text_as_read = file.text
        self._declared: _Added | None = None
        self._readings: dict[Routine, _Added] = {}
        self._texts: list[_DeclaredText] = []
        self._numbered: list[tuple[Word, str, int]] = []

    def read_outline(self, file: SourceFile, folders: list[str]) -> Outline:
        if self._syntax:
            budget.allow_for(self._syntax.size)
            for problem in self._syntax.problems:
                self.problems.add(problem)
            return self._syntax.outline
        before = self.budget.clean_check
        outline = super().read_outline(file, folders)
        words, size = [*(file.made_words or ())], self.budget.clean_check - before
        self._syntax = Syntax(outline, self.problems.in_source_order(), words, size)
        return outline

    def successor(self, edited: SourceFile) -> "RevisableAnalysis | None":
        """An analysis of the edited file, yet to be made, that takes over this one's syntax."""
        syntax, file = self._syntax, self.file
        is_spoilt = file.text != self._text_as_read  # by an attempt to revise it
        if not syntax or self.editable is None or is_spoilt:
            return None
        file.made_words = syntax.made_words
        change = change_between(file, edited)
        problems = edit_section(syntax.outline, syntax.problems, edited, change)
        if problems is None:
            return None
        return RevisableAnalysis(
            file, syntax._replace(problems=problems, made_words=file.made_words)
        )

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
        shift: Shift | None
        if edited.as_typed == self.file.as_typed:
            shift = Shift(self.file, 0, 0)
        elif text := next((each for each in self._texts if _is_inside(change, each.word)), None):
            shift = self._edit_text(declared, text, edited, change)
        else:
            shift = self._edit_body(self.editable, edited, change)
        if shift is None:
            return False
        self._syntax = None  # which has not followed the edit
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
        others = {wording_of(each.value) for each in self._texts if each is not text}
        is_unique = others.isdisjoint(map(wording_of, (old, new)))
        if not (is_unique and replace_text(self.world, old, new)):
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
