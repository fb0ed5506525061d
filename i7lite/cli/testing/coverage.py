"""Which of a story's rules, branches, table rows and rooms its tests reach."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from i7lite.cli.debugging.values import brief
from i7lite.cli.messages import harmless
from i7lite.cli.rule_names import name_of_rule
from i7lite.model import ir, kinds
from i7lite.model.entities import Column, Table
from i7lite.model.rules import Rule
from i7lite.model.world import World
from i7lite.runtime.encoding import story_routines
from i7lite.runtime.game import Game
from i7lite.runtime.program import Program
from i7lite.runtime.session import Session
from i7lite.runtime.tracing import Tracer
from i7lite.source import Span, span_of, spelling


class _Goal(NamedTuple):
    """It is the same in the release build, in which a transcript from a page is played."""

    file: str
    start: int
    wording: str


def _goal(wording: str, span: Span) -> _Goal:
    return _Goal(span.file.name, span.start, wording)


class Coverage(Tracer):
    def __init__(self) -> None:
        self._reached: set[object] = set()  # rules, rooms, rows, and the goals of branches
        self._programs: set[Program] = set()

    def follow(self, session: Session) -> None:
        self._session = session
        session.trace(self)
        if session.program not in self._programs:  # so none of it has been compiled yet
            self._programs.add(session.program)
            for goal, arm in list(_branches(session.program.world)):
                arm.insert(0, ir.Do(ir.Call(partial(self._branch_taken, goal), [], kinds.NO_VALUE)))

    def _branch_taken(self, goal: _Goal, g: Game) -> None:
        if not g.comparing:
            self._reached.add(goal)

    def rule_begins(self, rule: Rule) -> None:
        self._reached.update((rule, self._session.game.location.instance))

    def entry_read(self, table: Table, column: Column, row: int) -> None:
        """A search may read the key of every row, so a row with a text must have a text read."""
        texts = (entries for each, entries in table.columns.items() if each.kind is kinds.TEXT)
        if column.kind is kinds.TEXT or all(entries[row] is None for entries in texts):
            self._reached.add((table, row))

    def report(self, program: Program) -> None:
        """Extensions and the library are left out."""
        for noun, goals_in in _SORTS.items():
            everywhere = (each for build in self._programs for each in goals_in(build.world))
            reached = {goal for goal, mark in everywhere if mark in self._reached}
            own = {goal for goal, _ in goals_in(program.world) if goal.file == program.source.name}
            if own:
                _list(noun, len(own), own - reached, program)


def _list(noun: str, total: int, missed: set[_Goal], program: Program) -> None:
    print(f"\nReached {total - len(missed)} of {total} {noun}.{' Not reached:' if missed else ''}")
    for file, start, wording in sorted(missed):
        print(harmless(f"  {file}:{program.source.position(start)[0]}: {wording}"))


def _branches(world: World) -> Iterator[tuple[_Goal, list[ir.Statement]]]:
    for routine in story_routines(world):
        for node in (node for statement in routine.body for node in statement.walk()):
            if isinstance(node, ir.If) and node.then_at:
                span = span_of(node.then_at)
                test = brief(span.file.as_typed[span.start : span.end])
                yield _goal(test, span), node.then
                if node.otherwise_at:
                    otherwise = span_of(node.otherwise_at)
                    yield _goal(f"otherwise, after '{test}'", otherwise), node.otherwise


def _rows(world: World) -> Iterator[tuple[_Goal, object]]:
    """But for tables that define things, and those that the library reads."""
    rankings = world.find("table of rankings", Table)
    for table in world.tables:
        if table.where and not table.defines and table is not rankings:
            for index, cells in enumerate(table.rows):
                if first := next(filter(None, cells), None):
                    wording = f"{table.name}, row {index + 1}: {brief(spelling(first))}"
                    yield _goal(wording, span_of(first)), (table, index)


def _rules(world: World) -> Iterator[tuple[_Goal, object]]:
    for rule in world.rules:
        if rule.where:
            yield _goal(name_of_rule(rule), span_of(rule.where)), rule


def _rooms(world: World) -> Iterator[tuple[_Goal, object]]:
    for room in world.instances_of(kinds.ROOM):
        if room.where:
            yield _goal(str(room), span_of(room.where)), room


_SORTS: dict[str, Callable[[World], Iterable[tuple[_Goal, object]]]] = {
    "rules": _rules,
    "branches": lambda world: ((goal, goal) for goal, _ in _branches(world)),
    "table rows": _rows,
    "rooms": _rooms,
}
