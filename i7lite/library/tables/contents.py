"""Printing a table's contents plainly, for authors."""

from __future__ import annotations

from i7lite.library.declare import phrase, substitution
from i7lite.library.tables.entries import Row, column_in
from i7lite.library.tables.rows import height
from i7lite.library.values.say_values import say_value
from i7lite.model.entities import Column, Table
from i7lite.runtime.game import Game


@phrase("showme the contents of (table name)")
def _show_table(g: Game, table: Table) -> None:
    g.out.write(f"{table.name}\n")
    for index in range(height(g, table)):
        _say_row(g, index + 1, table)
        g.out.write("\n")


@substitution("the? current table row", given=("row",))
def _say_chosen_row(g: Game, row: Row | None) -> None:
    if row is None:
        g.problem("No row is chosen, so none can be printed.")
    else:
        _say_row(g, row[1] + 1, row[0])


@substitution("row (number) in/from (table name)")
def _say_row(g: Game, number: int, table: Table) -> None:
    if not 1 <= number <= height(g, table):
        g.problem(f"{table.name} has no row {number}.")
        return
    g.out.write(f"(row {number})  |")
    for column, entries in g.tables[table].items():
        if entries[number - 1] is None:
            g.out.write(" -- ")
        else:
            g.out.write(" ")
            say_value(g, entries[number - 1], column.kind)
            g.out.write(" |")


@substitution("(table column) in/from (table name)")
def _say_column(g: Game, column: Column, table: Table) -> None:
    for index, entry in enumerate(column_in(g, table, column) or ()):
        g.out.write(", " if index else "")
        if entry is None:
            g.out.write("--")
        else:
            say_value(g, entry, column.kind)
