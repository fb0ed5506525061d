"""An analysis that can follow an edit to some rules, to a body, or to a text that is only stored.

Preambles, bodies, texts and topics are read last, and most readings only add to the story. So it
notes what each one added. After an edit it goes back to the end of the assertions, and adds the
same again in the same order, reading only what has changed. After any other edit it can still hand
on its syntax, with just the changed paragraphs cut again.
"""

from collections import deque
from collections.abc import Callable, Iterable, Reversible
from contextlib import ExitStack
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from i7lite import budget
from i7lite.analysis import pipeline
from i7lite.analysis.mentions import Use
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.texts.say import stored_text
from i7lite.analysis.rules import Rules, rewriting
from i7lite.analysis.rules.responses import has_responses
from i7lite.analysis.state import Analysis, identity_of
from i7lite.analysis.stored_texts import replace_text, wording_of
from i7lite.model.grammar import Topic
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import AlternativesSite, PastCondition
from i7lite.model.world import World
from i7lite.problems import Problem, Problems
from i7lite.source import SourceFile, Span, Word
from i7lite.syntax.edits import (
    Recut,
    Shift,
    Syntax,
    change_between,
    edit_items,
    edit_text,
    restore_later,
)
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
    spent: int = 0


class _Added(NamedTuple):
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


class _DeclaredText(NamedTuple):
    """A text in an assertion, and where it stands among the templates and their routines."""

    word: Word
    value: str | Template
    templates_before: int
    waiting_before: int


class _NotRepeatable(Exception):
    """An edit may have changed what some other reading would give."""


class RevisableAnalysis(Analysis):
    """It is revised in place, so no game may be played meanwhile."""

    _asserted: _Added  # before the preambles
    _declared: _Added  # between those and the bodies

    def __init__(self, file: SourceFile, syntax: Syntax | None = None, size: int = 0) -> None:
        super().__init__(World())
        self.file = file
        self.world.story_file = file
        file.made_words = [*syntax.made_words] if syntax else []
        self._syntax = syntax
        self._size = size  # what the budget allowed for the syntax
        self._has_stale_words = False  # a sentence has a text that was edited
        self._texts: list[_DeclaredText] = []
        self._readings: dict[object, _Added] = {}  # by rule, routine or topic
        self._earlier: dict[object, _Added] = {}  # those that a revision has yet to add again
        self._shift = Shift(file, 0, 0, 0)
        self._numbered: list[tuple[Word, str, int]] = []
        self._mark = _Counts()
        self._is_revising = False

    def read_outline(self, file: SourceFile, folders: list[str]) -> Outline:
        if self._syntax:
            outline = self._add_syntax(self._syntax)
        else:
            before = self.budget.spent
            outline = super().read_outline(file, folders)
            self._size = self.budget.spent - before
            if not (outline.incomplete or outline.inclusions):
                problems = self.problems.in_source_order()
                self._syntax = Syntax(outline, problems, [*(file.made_words or ())])
        self._mark = _Counts(problems=len(self.problems), spent=self.budget.spent)
        return outline

    def keep_declared_text(self, word: Word, value: str | Template) -> None:
        if not hasattr(self, "_asserted"):
            counts = len(self.world.templates), len(self.waiting)
            self._texts.append(_DeclaredText(word, value, *counts))
        super().keep_declared_text(word, value)

    def end_assertions(self) -> None:
        self._asserted = self._added_since(self._mark)

    def end_declarations(self) -> None:
        self._declared = self._added_since(self._mark)
        self.has_side_effects = False
        super().end_declarations()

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

    def following(
        self, edited: SourceFile, allowance: budget.Budget, undo: ExitStack
    ) -> Analysis | None:
        syntax = self._syntax
        if not syntax or self.problems.is_cut_short:
            return None
        restore_later(undo, self, self.world, self.mentions)
        revise = partial(self._revised, allowance, undo)
        change = change_between(self.file, edited)
        if edited.as_typed == self.file.as_typed:
            error = next((each for each in syntax.problems if each.severity == "error"), None)
            if error is None:
                return self if revise(Recut(syntax, [], [], Shift(self.file, 0, 0, 0))) else None
            change = error.span  # which may now be guessed at differently
        text = next((each for each in self._texts if _is_inside(change, each.word)), None)
        is_sound = self.editable and not _has_errors(syntax.problems + self._asserted.problems)
        if text and is_sound and (edit := edit_text(text.word, edited, change, undo)):
            word, shift = edit
            if any(map(shift.touches, syntax.problems)) or not self._replace_text(text, word, undo):
                return None
            syntax = syntax._replace(problems=[*map(shift.problem, syntax.problems)])
            return self if revise(Recut(syntax, [], [], shift)) else None
        if change.file is not self.file or not (recut := edit_items(syntax, edited, change, undo)):
            return None
        if revise(recut):
            return self
        if self._has_stale_words:
            return None
        return RevisableAnalysis(self.file, recut.syntax, self._size)

    def _replace_text(self, text: _DeclaredText, word: Word, undo: ExitStack) -> bool:
        """Assertions only store a text, or ask whether it is the same as another."""
        old, new = text.value, stored_text(PhraseReader(self, Scope()), word)
        others = {wording_of(each.value) for each in self._texts if each is not text}
        is_unique = others.isdisjoint(map(wording_of, (old, new)))
        if not (is_unique and replace_text(self.world, old, new)):
            return False
        undo.callback(replace_text, self.world, new, old)
        dropped, made = ([each] if isinstance(each, Template) else [] for each in (old, new))
        templates, waiting = [*self._asserted.templates], [*self._asserted.waiting]
        at = text.templates_before
        templates[at : at + len(dropped)] = made
        at = text.waiting_before
        waiting[at : at + len(dropped)] = [each.routine for each in made]
        self._asserted = self._asserted._replace(templates=templates, waiting=waiting)
        at, more = self._texts.index(text), len(made) - len(dropped)
        self._texts[at:] = (
            text._replace(value=new),
            *(
                _DeclaredText(*each[:2], each.templates_before + more, each.waiting_before + more)
                for each in self._texts[at + 1 :]
            ),
        )
        self._has_stale_words = True
        return True

    def _revised(self, allowance: budget.Budget, undo: ExitStack, recut: Recut) -> bool:
        """It is charged as a whole reading is, so that just as many repairs are tried after it."""
        rules = self.editable
        if not isinstance(rules, Rules) or self.has_side_effects:
            return False
        if _has_errors(recut.syntax.problems) and _has_errors(self._asserted.problems):
            return False  # since assertions keep some errors back once there are others
        spent = allowance.spent
        allowance.clean_check = max(allowance.clean_check, self.budget.clean_check)
        self.budget = allowance
        try:
            with allowance.reading():
                pipeline.within_limits(self, self.file, partial(self._revise, rules, recut, undo))
                if not self.problems.is_cut_short and budget.can_suggest():
                    return True
        except _NotRepeatable:
            pass
        allowance.spent = spent
        return False

    def _revise(self, rules: Rules, recut: Recut, undo: ExitStack) -> None:
        has_new_rules = recut.old != recut.new
        if has_new_rules and not rewriting.can_rewrite(self, recut):
            raise _NotRepeatable
        changed: list[object] = [
            rule for rule, each in self.definitions.items() if has_new_rules and each in recut.old
        ]
        if not has_new_rules and recut.old:
            changed = [routine := self._routine_of(*recut.old)]
            restore_later(undo, routine)
            routine.forget()
        dropped = [self._readings.pop(each) for each in changed]
        self._go_back(recut)
        self._asserted = self._add_again(self._asserted)
        if not has_new_rules:
            rules.read_preambles()
        elif not rewriting.rewrite(self, rules, recut, undo):
            raise _NotRepeatable
        self._declared = self._add_again(self._declared)
        super().end_declarations()
        pipeline.read_bodies(self)
        dropped += self._earlier.values()
        if self.has_side_effects or any(each.has_side_effects for each in dropped):
            raise _NotRepeatable
        self._earlier = {}

    def _routine_of(self, definition: object) -> Routine:
        """Its body, unless the declarations or another reading depend on that."""
        assert isinstance(definition, Definition)
        rule = next((rule for rule, each in self.definitions.items() if each is definition), None)
        found = []
        if definition.preamble[0] == "to":
            found = [each for each in self.world.routines if each.where is definition.preamble]
        elif rule and not (rule.responses or has_responses(definition.body)):
            found = [rule.body]
        if len(found) != 1:
            raise _NotRepeatable
        return found[0]

    def _go_back(self, recut: Recut) -> None:
        world = self.world
        world.routines, world.templates, world.topics, world.past_conditions = [], [], [], []
        world.alternatives, self._sites, self._numbered, self._kept = {}, {}, [], set()
        self.problems, self.waiting, self.is_misdeclared = Problems(), deque(), False
        self.mentions.forget_uses()
        self._earlier, self._readings = self._readings, {}
        self._syntax, self._shift, self._is_revising = recut.syntax, recut.shift, True
        self._add_syntax(recut.syntax)

    def _add_syntax(self, syntax: Syntax) -> Outline:
        budget.allow_for(self._size)
        for problem in syntax.problems:
            self.problems.add(problem)
        return syntax.outline

    def _read_part(self, part: T, read: Callable[[T], None]) -> None:
        if added := self._earlier.pop(part, None):
            self._readings[part] = self._add_again(added)
            return
        counts = self._counts()
        outer, self.has_side_effects = self.has_side_effects, False
        read(part)
        self._readings[part] = self._added_since(counts)
        self.has_side_effects = outer or (self.has_side_effects and self._is_revising)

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
            self.budget.spent,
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
            self.budget.spent - counts.spent,
            self.has_side_effects,
            self.is_misdeclared,
        )

    def _add_again(self, added: _Added) -> _Added:
        """Gives the same, with its problems where they now are."""
        is_unlike = added.was_misdeclared != self.is_misdeclared
        if is_unlike and (added.was_misdeclared or _has_errors(added.problems)):
            raise _NotRepeatable
        if added.problems:
            if any(map(self._shift.touches, added.problems)):
                raise _NotRepeatable
            added = added._replace(problems=[*map(self._shift.problem, added.problems)])
            for problem in added.problems:
                self.problems.add(problem)
        for word, wording, number in added.sites:
            if self._copy_number(word, wording) != number:  # an earlier copy has come or gone
                raise _NotRepeatable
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


def _has_errors(problems: list[Problem]) -> bool:
    return any(each.severity == "error" for each in problems)


def _is_inside(change: Span, text: Word) -> bool:
    is_between_marks = text.start < change.start and change.end < text.start + len(text.text)
    return is_between_marks and text.file is change.file
