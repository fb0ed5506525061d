"""Reading, writing and looking up single entries."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.library.declare import implements, value
from i7lite.library.parser.snippets import topic_matches
from i7lite.model import primitives
from i7lite.model.entities import Column, Property, Table
from i7lite.model.grammar import Topic
from i7lite.model.kinds import TEXT, TOPIC
from i7lite.model.routines import Template, quick
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import Obj
from i7lite.runtime.snippets import snippet_text
from i7lite.runtime.texts import peek
from i7lite.runtime.values import copy_of, equal, position_in

Row = tuple[Table, int]  # the index counts from 0


class Rows(Memory):
    """What a save needs, to tell the changes in a table from the way the source has it."""

    # If rearranged: each row's first index.
    origins: dict[Table, tuple[int, ...]] = {}
    # Set in play to its first value.
    reset: dict[tuple[Table, Column, int], bool] = {}


def column_in(g: Game, table: Table, column: Column) -> list[Any] | None:
    entries = g.tables[table].get(column)
    if entries is None:
        g.problem(f"{table.name} has no column called '{column.name}'.")
    return entries


def _report_no_entry(g: Game, column: Column, row: Row | None) -> None:
    if row is None:
        g.problem(f"No row is chosen, so there is no '{column.name}' entry.")
        return
    table, index = row
    entries = column_in(g, table, column)
    if entries is not None and 0 <= index < len(entries):
        g.problem(f"The '{column.name}' entry in row {index + 1} of {table.name} is blank.")
    elif entries is not None:
        g.problem(f"{table.name} has no row {index + 1}.")


@quick
def read(g: Game, column: Column, row: Row | None) -> Any:
    if row is not None:
        table, index = row
        entries = g.tables[table].get(column, ())
        if 0 <= index < len(entries) and (entry := entries[index]) is not None:
            if g.tracers:
                _trace_reading(g, column, row)
            return entry
    _report_no_entry(g, column, row)
    return g.default(column.kind)


def _trace_reading(g: Game, column: Column, row: Row) -> None:
    (table, index), rows = row, g.memory.get(Rows)
    if rows and table in rows.origins:
        index = rows.origins[table][index]
    for tracer in g.tracers:
        tracer.entry_read(table, column, index)


def write(g: Game, column: Column, row: Row | None, entry: Any) -> None:
    entries = g.tables[row[0]].get(column) if row else None
    if not (row and entries and 0 <= row[1] < len(entries)):
        _report_no_entry(g, column, row)
        return
    (table, index), rows = row, g.memory[Rows]
    g.store.touch(entries)[index] = entry = copy_of(g, entry)
    origin = rows.origins[table][index] if table in rows.origins else index
    as_in_source = entry.instance if isinstance(entry, Obj) else entry
    if table.where and table.columns[column][origin] == as_in_source:
        cell = table, column, origin
        if cell not in rows.reset:
            g.store.touch(rows.reset)[cell] = True
    if column in table.properties and index < len(table.defines):
        held = g.default(column.kind) if entry is None else entry
        setattr(g.realise(table.defines[index]), table.properties[column].slot, held)


def blank(g: Game, column: Column, row: Row | None) -> None:
    write(g, column, row, None)


def exists(g: Game, column: Column, row: Row | None) -> bool:
    if row is None:
        return False
    entries = g.tables[row[0]].get(column, ())
    return 0 <= row[1] < len(entries) and entries[row[1]] is not None


@implements(primitives.STORE_IN_TABLE)
def _store_property(g: Game, prop: Property, owner: Obj, held: Any) -> None:
    """Change a property that may also be an entry in the table that defines its owner."""
    setattr(owner, prop.slot, held)
    for table in g.world.tables:
        for column, stored in table.properties.items():
            if stored is prop and owner.instance in table.defines:
                write(g, column, (table, table.defines.index(owner.instance)), held)


@implements(primitives.LISTED_IN_TABLE)
@quick
def find_row(g: Game, wanted: Any, column: Column, table: Table) -> Row | None:
    """The first row with this entry. A snippet is matched against topics."""
    entries = g.tables[table].get(column, [])
    matches: Callable[[Any], bool]
    if column.kind is TOPIC:
        matches = _topic_test(g, wanted)
    elif column.kind is TEXT:
        if isinstance(wanted, tuple):
            wanted = snippet_text(g, wanted)
        matches = _text_test(g, wanted)
    elif isinstance(wanted, list | tuple):
        matches = lambda entry: equal(g, entry, wanted)  # noqa: E731
    else:
        position = position_in(g, entries, wanted)
        return None if position is None else (table, position)
    for index, entry in enumerate(entries):
        if entry is not None and matches(entry):
            g.meter.spend(3 * index)
            return table, index
    g.meter.spend(3 * len(entries))
    return None


def _topic_test(g: Game, wanted: Any) -> Callable[[Topic], bool]:
    if isinstance(wanted, Topic):
        return lambda topic: topic.texts == wanted.texts
    return lambda topic: topic_matches(g, wanted, topic)


def _text_test(g: Game, wanted: str | Template) -> Callable[[str | Template], bool]:
    characters = peek(g, wanted)
    return lambda text: text is wanted or peek(g, text) == characters


@quick
def require_row(g: Game, column: Column, wanted: Any, table: Table) -> Row | None:
    row = find_row(g, wanted, column, table)
    if row is None and column_in(g, table, column) is not None:
        g.problem(f"No row of {table.name} has that '{column.name}' entry.", (wanted, column.kind))
    return row


value(
    "(K valued table column) entry", "K", given=("row",), setter=write, exists=exists, blank=blank
)(read)


@quick
def _set_in_row(g: Game, column: Column, number: int, table: Table, entry: Any = None) -> None:
    write(g, column, (table, number - 1), entry)


@quick
def _exists_in_row(g: Game, column: Column, number: int, table: Table) -> bool:
    return exists(g, column, (table, number - 1))


@value(
    "(K valued table column) in row (number) of (table name)",
    "K",
    setter=_set_in_row,
    exists=_exists_in_row,
    blank=_set_in_row,
)
@quick
def _in_row(g: Game, column: Column, number: int, table: Table) -> Any:
    return read(g, column, (table, number - 1))


@quick
def _corresponding(g: Game, column: Column, key: Column, wanted: Any, table: Table) -> Any:
    return read(g, column, require_row(g, key, wanted, table))


@quick
def _set_corresponding(
    g: Game, column: Column, key: Column, wanted: Any, table: Table, entry: Any = None
) -> None:
    write(g, column, require_row(g, key, wanted, table), entry)


@quick
def _corresponding_exists(g: Game, column: Column, key: Column, wanted: Any, table: Table) -> bool:
    return exists(g, column, find_row(g, wanted, key, table))


@quick
def _has_entry(g: Game, column: Column, wanted: Any, table: Table) -> bool:
    return find_row(g, wanted, column, table) is not None


@quick
def _entry_with(g: Game, column: Column, wanted: Any, table: Table) -> Any:
    return _corresponding(g, column, column, wanted, table)


value(
    "(K valued table column) corresponding to (L valued table column) of (L) in/from (table name)",
    "K",
    setter=_set_corresponding,
    exists=_corresponding_exists,
    blank=_set_corresponding,
)(_corresponding)
value("(L valued table column) of (L) in/from (table name)", "L", exists=_has_entry)(_entry_with)
