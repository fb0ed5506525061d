"""Filling in the code of each place where Inform 7 calls on Inform 6, or saying why not.

Code that reads a variable may be made before the code that settles its kind. Then all of it is
made again, until nothing changes.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from i7lite.analysis.inform6.program import Array, Global, Program
from i7lite.analysis.inform6.reach import is_reached
from i7lite.analysis.inform6.values import UNSET
from i7lite.analysis.phrases.reading.signatures import User
from i7lite.analysis.state import Analysis
from i7lite.model import ir, kinds
from i7lite.problems import Mistake, TooLarge, messages
from i7lite.source import Span, Word, Words, span_of
from i7lite.syntax import limits
from i7lite.syntax.inform6.tokens import Refusal


@dataclass(eq=False, repr=False)
class Need:
    """`fill_in` may raise Refusal. Then `fail` gets code that reports a run-time problem."""

    where: Word  # the Inform 6, or the sentence that names it
    fill_in: Callable[[], None]
    fail: Callable[[ir.Expr], None] = lambda problem: None
    user: User = None
    use: Words = ()
    refusal: Refusal | None = None


class Linker:
    """Call `link` until it gives False, reading any new Inform 7 each time, and then `finish`."""

    def __init__(self, analysis: Analysis, included_by: dict[str, Words]) -> None:
        self.analysis = analysis
        self.world = analysis.world
        self.program = Program(analysis, analysis.world.hooks.inform_6_library())
        self._included_by = included_by
        self._needs: list[Need] = []
        self._linked = 0  # how many needs there were, the last time round
        self._rounds = 0

    def add(self, need: Need) -> None:
        """Wording that is read in play is filled in at once. A refusal is a run-time problem."""
        if not self.program.is_final:
            self._needs.append(need)
            return
        self._fill_in([need])
        while self.program.is_stale:
            self._fill_in([need])

    def link(self) -> bool:
        if self._linked == len(self._needs) and not self.program.is_stale:
            return False
        self._linked, self._rounds = len(self._needs), self._rounds + 1
        if self._rounds > (most := limits.INFORM6_ROUNDS):
            raise TooLarge(messages.INFORM_6_KINDS_TOO_DEEP.at((self._needs[0].where,), most=most))
        # What play can reach has the first say about each kind.
        self._fill_in(sorted(self._needs, key=lambda need: not is_reached(self.world, need.user)))
        return True

    def _fill_in(self, needs: list[Need]) -> None:
        program = self.program
        program.is_stale = False
        for versions in program.versions.values():
            for version in versions.values():
                version.is_current = False
        for need in needs:
            with self.analysis.problems:
                try:
                    need.fill_in()
                    need.refusal = None
                except Refusal as refusal:
                    need.refusal = refusal
                    reason = f"i7lite cannot run Inform 6 that has {refusal.what}."
                    need.fail(program.operation("problem", reason))

    def finish(self) -> None:
        for need in sorted(self._needs, key=lambda each: not each.use):
            if need.refusal and is_reached(self.world, need.user):
                self.analysis.problems.add(self.mistake(need.refusal, need.where, need.use).problem)
        for each in self.program.settled.values():
            if isinstance(each, Global):
                self._start(each)
        self.program.is_final = True
        self.program.versions = {}  # which games may be running

    def _start(self, held: Global) -> None:
        kind = kinds.NUMBER if held.holder.kind is UNSET else held.holder.kind
        blank = self.program.blank(kind).value
        values = [
            each.value if isinstance(each, ir.Const) and each.kind == kind else blank
            for each in held.initial
        ]
        if isinstance(held, Array):
            held.variable.kind = kinds.list_of(kind)
            held.variable.initial = values + [blank] * (held.size - len(values))
        else:
            held.variable.kind, (held.variable.initial,) = kind, values

    def mistake(self, refusal: Refusal, where: Word, use: Words = ()) -> Mistake:
        """It is placed in the story itself: at the Inform 6, or at the `Include` that led to it."""
        inclusion = self._included_by.get(where.file.name) if where.file.is_extension else None
        place = span_of(inclusion) if inclusion else _opening(where)
        construct = _opening(refusal.word)
        is_there = construct.file is place.file and construct.line == place.line
        where_shown, elsewhere = (construct, None) if is_there else (place, construct)
        if not inclusion:
            return Mistake(
                messages.NEEDS_INFORM_6.at(where_shown, what=refusal.what, note=elsewhere)
            )
        needed_by = f"line {span_of(use).line} of {use[0].file.name}" if use else None
        return Mistake(
            messages.EXTENSION_NEEDS_INFORM_6.at(
                where_shown, what=refusal.what, needed_by=needed_by, note=elsewhere
            )
        )


def _opening(word: Word) -> Span:
    """Its first line."""
    return Span(word.file, word.start, word.start + len(word.text.partition("\n")[0]))
