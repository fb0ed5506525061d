"""The empty table, and how the library declares tables of its own."""

from __future__ import annotations

from typing import Any

from i7lite.library.declare import setup
from i7lite.model.entities import Column, Table
from i7lite.model.grammar import Topic
from i7lite.model.kinds import TOPIC, Kind
from i7lite.model.world import World
from i7lite.syntax.lexer import words_of


def add_table(world: World, name: str, columns: dict[str, Kind], rows: list[list[Any]]) -> Table:
    """A table that stories can read, continue and amend. None is a blank entry."""
    table = Table(name)
    for position, (heading, kind) in enumerate(columns.items()):
        column = world.find(heading, Column) or Column(heading, kind)
        world.define(heading, column)
        entries = [row[position] for row in rows]
        table.columns[column] = [_topic(world, e) for e in entries] if kind is TOPIC else entries
    world.tables.append(table)
    world.define(name, table)
    return table


def _topic(world: World, wording: str) -> Topic:
    world.topics.append(Topic(words_of(f'"{wording}"')))
    return world.topics[-1]


@setup("model")
def _declare_empty_table(world: World) -> None:
    world.tables.append(Table("(the empty table)"))
