"""Explaining errors by trying to mend them.

One slip can cause several errors, none of which names it. So likely corrections are tried on a
copy of the source. One that clears its sentence is reported as a single error, with a fix that
is known to work, in place of every error that it cured.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import islice
from operator import attrgetter

from i7lite.analysis.fixes import causes, idioms, punctuation, spelling
from i7lite.analysis.fixes.copies import Copy, Odds, Repair
from i7lite.analysis.fixes.follow_ons import without_follow_ons, without_repeats
from i7lite.analysis.fixes.strays import Strays
from i7lite.analysis.state import Analysis
from i7lite.budget import STARTING, Budget, Overspent
from i7lite.model.world import World
from i7lite.problems import Edit, Fix, Problem
from i7lite.source import SourceFile, Span, is_text

_ERRORS_AT_ONCE = 40
_TRIALS_IN_A_ROW = 6
# No change to another paragraph can cure these.
_ABOUT_MARKS = ("bad-punctuation", "unclosed-text", "unclosed-comment", "unpaired-bracket")
_BEYOND_MENDING = ("limit", "inform-6", "missing-extension")

# Given the analysis before a repair, which it may revise, and the file after it.
Analyse = Callable[[Analysis, SourceFile, ExitStack], Analysis]


class Mending:
    """Until `undo` is closed, `analysis` is that of the story with every repair that worked."""

    def __init__(
        self, file: SourceFile, analysis: Analysis, analyse: Analyse, undo: ExitStack
    ) -> None:
        self.analysis = analysis
        self._copy = Copy(file)
        self._analyse = analyse
        self._undo = undo
        self._explained: list[Problem] = []
        self._tried: set[tuple[int, str]] = set()
        if not any(each.name in _BEYOND_MENDING for each in analysis.problems.errors()):
            with suppress(Overspent), analysis.budget.in_force():
                self._mend(analysis.budget)

    def problems(self) -> list[Problem]:
        """What was mended and what is left, located in the source as the author wrote it."""
        world, problems = self.analysis.world, self.analysis.problems.in_source_order()
        left = (self._copy.restored(causes.with_cause(each, world)) for each in problems)
        found = [*self._explained, *without_repeats(without_follow_ons(list(left)))]
        return sorted(found, key=attrgetter("order"))

    def _mend(self, budget: Budget) -> None:
        """Each trial reads the whole story again, and is taken to cost what the last one did."""
        cost, waiting = budget.spent - STARTING, self._repairs()
        while budget.can_repair(cost) and (repair := next(waiting, None)):
            before = budget.spent
            with ExitStack() as undo:
                if self._works(repair, undo):
                    self._undo.push(undo.pop_all())
                    waiting = self._repairs()
            cost = budget.spent - before

    def _repairs(self) -> Iterator[Repair]:
        """Those not yet tried, the likeliest first."""
        for repair in _repairs(self._copy, self.analysis):
            key = self._copy.origin(repair.start), repair.text
            if key not in self._tried:
                self._tried.add(key)
                yield repair

    def _works(self, repair: Repair, undo: ExitStack) -> bool:
        before = _errors_by_place(self._copy, self.analysis)
        repaired = self._copy.repaired(repair)
        analysis = self._analyse(self.analysis, repaired, undo)
        if analysis.budget.is_overspent:
            raise Overspent
        read = repaired if repaired.words else self._copy.read  # which a revision has changed
        copy = Copy(read, (self._copy, repair))
        after = _errors_by_place(copy, analysis)
        cured = [each for key, each in before.items() if key not in after]
        if not cured or self._makes_a_name(repair, analysis.world):
            return False
        replaced = self._copy.file.text[repair.start : repair.end]
        drops_a_word = not repair.text and replaced.strip().isalpha()
        if drops_a_word and not after.keys() <= before.keys():  # so it was not spare
            return False
        first = copy.clause_at(repair.start)[0]
        last = copy.clause_at(repair.start + len(repair.text) + repair.divides)[1]
        opening, close = copy.paragraph_at(repair.start)
        for key, error in after.items():
            file, start, end = error.span
            if file is copy.file and start <= last and end >= first:
                return False
            # A repair may uncover errors, but a doubtful one is more likely to have caused them.
            is_near = file is copy.file and opening <= start <= close
            if key not in before and not is_near and repair.odds > Odds.LIKELY:
                return False
        edit = Edit(Span(self._copy.file, repair.start, repair.end), repair.text)
        explained = repair.explain(cured)
        if explained.span.file in (self._copy.file, self._copy.read):
            explained = explained._replace(fix=Fix((edit,), is_certain=False))
        self._explained.append(self._copy.restored(explained))
        self._tried.add((self._copy.origin(repair.start), replaced))  # which would undo it
        self._copy, self.analysis = copy, analysis
        return True

    def _makes_a_name(self, repair: Repair, world: World) -> bool:
        """Any word at all would do as the name of a new object, so that proves nothing."""
        old, new = self._copy.file.text[repair.start : repair.end].lower(), repair.text.lower()
        named = self.analysis.world.objects_by_word
        is_new = new in world.objects_by_word and new not in named
        return is_new and old.isalpha() and old not in named


def _repairs(copy: Copy, analysis: Analysis) -> Iterator[Repair]:
    errors = [each for each in copy.errors_in(analysis) if each.span.file is copy.file]
    # A text that was never opened spoils the words before its mark, so it goes ahead of them.
    errors = sorted(errors[:_ERRORS_AT_ONCE], key=lambda each: each.name != "unclosed-text")
    if all(_is_its_own_cause(copy, each) for each in errors):
        return
    marks = punctuation.Punctuation(copy)
    if not errors[0].fix:  # one of these often saves looking at every word of the story
        sure = (each for each in marks.within(errors[0]) if each.odds is Odds.SURE)
        yield from islice(sure, _TRIALS_IN_A_ROW)
    spellings = spelling.Spellings(copy, analysis)
    strays = Strays(copy, analysis, spellings, errors)

    def repairs_for(error: Problem) -> list[Repair]:
        if error.fix:  # which is known to work where it stands
            return [*_own_fix(copy, error, errors), *spellings.elsewhere(error)]
        is_local = error.name in _ABOUT_MARKS
        found = [
            *marks.within(error),
            *(() if is_local else marks.elsewhere(error)),
            *spellings.within(error),
            *spellings.elsewhere(error),
            *idioms.repairs(copy, error, analysis.world),
            *causes.repairs(copy, error, analysis.world),
            *strays.repairs(error),
        ]
        opening, close = copy.paragraph_at(error.span.start)
        return [each for each in found if not is_local or opening <= each.start <= close]

    yield from _in_order(map(repairs_for, errors))


def _is_its_own_cause(copy: Copy, error: Problem) -> bool:
    """As in "[nonesuch]", if that word is nowhere else, and no known word will do in its place.

    No faulty sentence can have been meant to declare it, and no punctuation reaches into a text.
    """
    file, start, end = error.span
    if error.name != "unknown-name" or error.fix:
        return False
    around = copy.read.words[bisect_right(copy.read.words, start, key=attrgetter("start")) - 1]
    source = file.text.lower()
    return is_text(around) and all(
        source.count(word) == 1 for word in file.text[start:end].lower().split()
    )


def _own_fix(copy: Copy, error: Problem, errors: list[Problem]) -> Iterator[Repair]:
    """It is worth making if it may cure an unexplained error later in the same rule."""
    close = copy.paragraph_at(error.span.start)[1]
    if error.fix and any(error.span.start < e.span.start < close and not e.fix for e in errors):
        for span, text in error.fix.edits[:1]:
            yield Repair(span.start, span.end, text, Odds.LIKELY, lambda cured: error)


def _in_order(by_error: Iterable[list[Repair]]) -> Iterator[Repair]:
    """An early error may have caused a later one, so it comes first, except for its long shots."""
    later: list[Repair] = []
    for repairs in by_error:
        repairs.sort(key=attrgetter("odds"))
        likely = [each for each in repairs[:_TRIALS_IN_A_ROW] if each.odds < Odds.REMOTE]
        yield from likely
        later += repairs[len(likely) :]
    yield from sorted(later, key=attrgetter("odds"))


def _errors_by_place(copy: Copy, analysis: Analysis) -> dict[tuple[str, str, int], Problem]:
    return {
        (each.name, each.span.file.name, copy.restored(each).span.start): each
        for each in copy.errors_in(analysis)
    }
