"""An analysis that can follow an edit to some rules, to a body, or to a text that is only stored.

Preambles, bodies, texts and topics are read last, and most readings only add to the story. After an
edit it goes back to the end of the assertions, and adds the same again in the same order, reading
only what has changed. After any other edit it can still hand on its syntax, with just the changed
paragraphs cut again.
"""

from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from i7lite import budget
from i7lite.analysis import pipeline
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.texts.say import stored_text
from i7lite.analysis.recording import Added, Counts, NotRepeatable, RecordedAnalysis, has_errors
from i7lite.analysis.rules import Rules, rewriting
from i7lite.analysis.rules.responses import has_responses
from i7lite.analysis.state import Analysis
from i7lite.analysis.stored_texts import replace_text, wording_of
from i7lite.model.routines import Routine, Template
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


class _DeclaredText(NamedTuple):
    """A text in an assertion, and where it stands among the templates and their routines."""

    word: Word
    value: str | Template
    templates_before: int
    waiting_before: int


class RevisableAnalysis(RecordedAnalysis):
    """It is revised in place, so no game may be played meanwhile."""

    _asserted: Added  # before the preambles
    _declared: Added  # between those and the bodies

    def __init__(self, file: SourceFile, syntax: Syntax | None = None, size: int = 0) -> None:
        super().__init__()
        self.file = file
        self.world.story_file = file
        file.made_words = [*syntax.made_words] if syntax else []
        self._syntax = syntax
        self._size = size  # what the budget allowed for the syntax
        self._has_stale_words = False  # a sentence has a text that was edited
        self._texts: list[_DeclaredText] = []
        self._is_asserting = True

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
        self._mark = Counts(problems=len(self.problems), spent=self.budget.spent)
        return outline

    def keep_declared_text(self, word: Word, value: str | Template) -> None:
        if self._is_asserting:
            counts = len(self.world.templates), len(self.waiting)
            self._texts.append(_DeclaredText(word, value, *counts))
        super().keep_declared_text(word, value)

    def end_assertions(self) -> None:
        self._asserted, self._is_asserting = self._added_since(self._mark), False

    def end_declarations(self) -> None:
        self._declared = self._added_since(self._mark)
        self.has_side_effects = False
        super().end_declarations()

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
        is_sound = self.editable and not has_errors(syntax.problems + self._asserted.problems)
        if text and is_sound and (edit := edit_text(text.word, edited, change, undo)):
            word, shift = edit
            if any(map(shift.touches, syntax.problems)) or not self._replace_text(text, word, undo):
                return None
            syntax = syntax._replace(problems=[*map(shift.problem, syntax.problems)])
            return self if revise(Recut(syntax, [], [], shift)) else None
        if not (recut := edit_items(syntax, edited, change, undo)):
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
        if has_errors(recut.syntax.problems) and has_errors(self._asserted.problems):
            return False  # since assertions keep some errors back once there are others
        spent = allowance.spent
        allowance.clean_check = max(allowance.clean_check, self.budget.clean_check)
        self.budget = allowance
        try:
            with allowance.reading():
                pipeline.within_limits(self, self.file, partial(self._revise, rules, recut, undo))
                if not self.problems.is_cut_short and budget.can_suggest():
                    return True
        except NotRepeatable:
            pass
        allowance.spent = spent
        return False

    def _revise(self, rules: Rules, recut: Recut, undo: ExitStack) -> None:
        has_new_rules = recut.old != recut.new
        if has_new_rules and not rewriting.can_rewrite(self, recut):
            raise NotRepeatable
        changed: list[object] = [
            rule for rule, each in self.definitions.items() if has_new_rules and each in recut.old
        ]
        if not has_new_rules and recut.old:
            changed = [routine := self._routine_of(*recut.old)]
            restore_later(undo, routine)
            routine.forget()
        dropped = [self._readings.pop(each) for each in changed]
        self._go_back(recut.shift)
        self._syntax = recut.syntax
        self._add_syntax(recut.syntax)
        self._asserted = self._add_again(self._asserted)
        if not has_new_rules:
            rules.read_preambles()
        elif not rewriting.rewrite(self, rules, recut, undo):
            raise NotRepeatable
        self._declared = self._add_again(self._declared)
        super().end_declarations()
        pipeline.read_bodies(self)
        dropped += self._earlier.values()
        if any(each.has_side_effects for each in dropped):
            raise NotRepeatable
        self._earlier = {}

    def _routine_of(self, definition: object) -> Routine:
        """Its body, unless the declarations or another reading depend on that."""
        assert isinstance(definition, Definition)
        rule = next((rule for rule, each in self.definitions.items() if each is definition), None)
        has_texts = rule and (rule.responses or has_responses(definition.body))
        found = [each for each in self.world.routines if each.where is definition.preamble]
        if has_texts or len(found) != 1:
            raise NotRepeatable
        return found[0]

    def _add_syntax(self, syntax: Syntax) -> Outline:
        budget.allow_for(self._size)
        for problem in syntax.problems:
            self.problems.add(problem)
        return syntax.outline


def _is_inside(change: Span, text: Word) -> bool:
    is_between_marks = text.start < change.start and change.end < text.start + len(text.text)
    return is_between_marks and text.file is change.file
