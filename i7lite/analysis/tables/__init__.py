"""The story's tables, from their titles and headings to their entries."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.analysis.state import Analysis
from i7lite.analysis.tables.continuations import Room, add_blank_rows, join
from i7lite.analysis.tables.defined_by import Fact, TableDefinitions
from i7lite.analysis.tables.entries import Entries
from i7lite.analysis.tables.layout import Piece, check_name, read_pieces
from i7lite.model.entities import Instance, Table
from i7lite.model.kinds import NUMBER, TEXT, Kind
from i7lite.model.world import World
from i7lite.source import Words
from i7lite.syntax.declaration_nodes import TableDefinition
from i7lite.syntax.structure_nodes import Outline


class Tables:
    """Making one names every table and column. The methods follow, in order, as assertions go."""

    def __init__(self, analysis: Analysis, outline: Outline) -> None:
        self._analysis = analysis
        self._world = analysis.world
        self._pieces: dict[Table, list[Piece]] = read_pieces(analysis, outline)
        self._room = Room()
        self._definitions = TableDefinitions(analysis, self._pieces)

    def define(
        self, kind: Kind, node: TableDefinition, create: Callable[[Words], Instance | Kind]
    ) -> list[Piece]:
        """Obey `Some K are defined by T`. `create` makes what the first cell of a row names."""
        return self._definitions.define(kind, node, create)

    def fill(self) -> list[Fact]:
        """Read every entry, and return the property values that the defining tables give."""
        entries = Entries(
            self._analysis, [each for parts in self._pieces.values() for each in parts]
        )
        entries.read()
        for table, pieces in self._pieces.items():
            join(self._analysis, table, pieces, self._room)
        return self._definitions.facts()

    def finish(self) -> None:
        """Do what needs the final kinds of objects and the final values of constants."""
        for table, pieces in self._pieces.items():
            with self._analysis.problems:
                add_blank_rows(self._analysis, table, pieces, self._room)
            with self._analysis.problems:
                check_name(self._analysis, pieces[0])
        self._definitions.link_storage()
        _infer_maximum_score(self._world)


def _infer_maximum_score(world: World) -> None:
    """Unless the story gives one, it is the score needed for the last of the ranks."""
    table, maximum = world.find("table of rankings", Table), world.standard.maximum_score
    if table and _holds_ranks(table):
        scores = [each for each in next(iter(table.columns.values())) if each is not None]
        if scores and maximum.initial is None:
            maximum.initial = scores[-1]


def _holds_ranks(table: Table) -> bool:
    match list(table.columns):
        case [score, rank, *_]:
            return score.kind is NUMBER and rank.kind is TEXT
    return False
