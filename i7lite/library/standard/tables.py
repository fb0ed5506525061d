"""The empty table, and how the library declares tables of its own."""

from __future__ import annotations

from typing import Any

from i7lite.library.declare import setup
from i7lite.model.entities import Column, Table
from i7lite.model.kinds import Kind
from i7lite.model.world import World


def add_table(world: World, name: str, columns: dict[str, Kind], rows: list[list[Any]]) -> Table:
    """A table that stories can read, continue and amend. None is a blank entry."""
    table = Table(name)
    for position, (heading, kind) in enumerate(columns.items()):
        column = world.find(heading, Column) or Column(heading, kind)
        world.define(heading, column)
        table.columns[column] = [row[position] for row in rows]
    world.tables.append(table)
    world.define(name, table)
    return table


@setup("model")
def _declare_empty_table(world: World) -> None:
    world.tables.append(Table("(the empty table)"))
