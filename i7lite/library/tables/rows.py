"""Choosing, counting, repeating through, blanking and sorting rows."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import repeat
from typing import Any

from i7lite.library.declare import adjective, implements, phrase, value
from i7lite.library.tables.entries import Row, Rows, blank, column_in, require_row
from i7lite.library.values.sort_order import sort_key
from i7lite.model import primitives
from i7lite.model.entities import Column, Table
from i7lite.model.kinds import TABLE
from i7lite.model.routines import quick
from i7lite.runtime.game import Game


@value("number of rows in/from (table name)", "number")
@quick
def height(g: Game, table: Table) -> int:
    return len(next(iter(g.tables[table].values()), ()))


def _indices(g: Game, table: Table, filled: bool, reverse: bool = False) -> Iterator[int]:
    """The filled rows or the blank ones, each as it is when reached."""
    columns = list(g.tables[table].values())
    for at in range(height(g, table))[:: -1 if reverse else 1]:
        has_entry = False
        for entries in columns:
            if has_entry := entries[at] is not None:
                break
        if has_entry is filled:
            yield at


def _ordered(g: Game, entries: list[Any], reverse: bool) -> list[int]:
    """The rows that have these entries, sorted by them. Ties stay in order."""
    g.meter.spend(4 * len(entries))
    keys = {at: sort_key(g, entry) for at, entry in enumerate(entries) if entry is not None}
    return sorted(keys, key=keys.__getitem__, reverse=reverse)


@implements(primitives.ROWS)
def _rows(g: Game, table: Table, column: Column | None, reverse: bool) -> Iterator[Row]:
    if column is None:
        return zip(repeat(table), _indices(g, table, True, reverse))
    entries = column_in(g, table, column) or []
    order = _ordered(g, entries, False)[:: -1 if reverse else 1]
    return ((table, at) for at in order if entries[at] is not None)


@value("number of filled rows in/from (table name)", "number")
def _count_filled(g: Game, table: Table) -> int:
    return len(list(_indices(g, table, filled=True)))


@value("number of blank rows in/from (table name)", "number")
def _count_blank(g: Game, table: Table) -> int:
    return height(g, table) - _count_filled(g, table)


@adjective("empty", TABLE, opposite="non-empty")
def _is_empty(g: Game, table: Table) -> bool:
    return next(_indices(g, table, filled=True), None) is None


@adjective("full", TABLE, opposite="non-full")
def _is_full(g: Game, table: Table) -> bool:
    return next(_indices(g, table, filled=False), None) is None


@phrase("choose a/the? row (number) in/from (table name)", chooses_row=True)
@quick
def _choose_row(g: Game, number: int, table: Table) -> Row:
    return table, number - 1


phrase(
    "choose a/the? row with (L valued table column) of (L) in/from (table name)", chooses_row=True
)(require_row)


@phrase("choose a/the? blank row in/from (table name)", chooses_row=True)
@quick
def _choose_blank_row(g: Game, table: Table) -> Row | None:
    for index in _indices(g, table, filled=False):
        g.meter.spend(2 * index)
        return table, index
    g.meter.spend(2 * height(g, table))
    g.problem(f"{table.name} has no blank rows left.")
    return None


@phrase("choose a/the? random row in/from (table name)", chooses_row=True)
def _choose_random_row(g: Game, table: Table) -> Row | None:
    if filled := list(_indices(g, table, filled=True)):
        return table, g.random.choice(filled)
    g.problem(f"A row cannot be chosen at random from {table.name}, which is all blank.")
    return None


@phrase("blank out the whole row", given=("row",))
def _blank_row(g: Game, row: Row | None) -> None:
    if row is None:
        g.problem("No row is chosen, so none can be blanked out.")
        return
    for column in row[0].columns:
        blank(g, column, row)


@phrase("blank out the whole (table column) in/from/of (table name)")
def _blank_column(g: Game, column: Column, table: Table) -> None:
    for index, entry in enumerate(column_in(g, table, column) or ()):
        if entry is not None:
            blank(g, column, (table, index))


@phrase("blank out the whole of (table name)")
def _blank_table(g: Game, table: Table) -> None:
    _note_order(g, table, [])
    for column in table.columns:
        _blank_column(g, column, table)


@phrase("sort (table name) in/into random order")
def _shuffle(g: Game, table: Table) -> None:
    order = list(_indices(g, table, filled=True))
    g.random.shuffle(order)
    _rearrange(g, table, order)


@phrase("sort (table name) in/into (table column) order")
def _sort(g: Game, table: Table, column: Column, reverse: bool = False) -> None:
    entries = column_in(g, table, column)
    if entries is not None:
        lacking = [at for at in _indices(g, table, filled=True) if entries[at] is None]
        _rearrange(g, table, _ordered(g, entries, reverse) + lacking)


@phrase("sort (table name) in/into reverse (table column) order")
def _sort_in_reverse(g: Game, table: Table, column: Column) -> None:
    _sort(g, table, column, reverse=True)


def _note_order(g: Game, table: Table, top: list[int]) -> None:
    if table.where:  # the library's own can grow
        origins, rows = g.store.touch(g.memory[Rows].origins), range(height(g, table))
        before = origins.get(table, rows)
        origins[table] = tuple([before[at] for at in dict.fromkeys([*top, *rows])])


def _rearrange(g: Game, table: Table, order: list[int]) -> None:
    """Put these rows at the top. The rest are blank."""
    if table.defines:
        g.problem(f"{table.name} cannot be sorted, since it defines a kind of value.")
        return
    _note_order(g, table, order)
    for entries in g.tables[table].values():
        blanks = [None] * (len(entries) - len(order))
        g.store.touch(entries)[:] = [entries[at] for at in order] + blanks
