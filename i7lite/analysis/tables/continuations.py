"""Putting a table together from its original, continuations, amendments and blank rows."""

from __future__ import annotations

from typing import Any

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.phrases.fragments import constant
from i7lite.analysis.state import Analysis
from i7lite.analysis.tables.layout import Piece
from i7lite.model.entities import Table
from i7lite.model.grammar import Topic
from i7lite.model.kinds import NUMBER
from i7lite.model.routines import Template
from i7lite.problems import Mistake, TooLarge, messages
from i7lite.source import Words
from i7lite.syntax import limits
from i7lite.wording import after, fits, match

_FOR_EACH = "with blank row/rows for each/every"


def in_force(pieces: list[Piece]) -> list[Piece]:
    """The pieces that a replacement has not swept away."""
    start = max((at for at, piece in enumerate(pieces) if piece.sequel == "replaced"), default=0)
    return pieces[start:]


class Room:
    """Counts the cells of every table, since a few words can ask for a great many blank ones."""

    def __init__(self) -> None:
        self._cells = 0

    def take(self, table: Table, rows: int, where: Words) -> None:
        self._cells += rows * len(table.columns)
        if self._cells > limits.TABLE_CELLS:
            raise TooLarge(messages.TOO_MANY_ENTRIES.at(where, limit=limits.TABLE_CELLS))


def join(analysis: Analysis, table: Table, pieces: list[Piece], room: Room) -> None:
    for piece in in_force(pieces):
        if piece.sequel == "amended":
            for cells, values in zip(piece.cells, piece.values, strict=True):
                with analysis.problems:
                    _amend(table, next(filter(None, cells), piece.title), values)
            continue
        room.take(table, len(piece.values), piece.title)
        table.rows += piece.cells
        for column, entries in table.columns.items():
            if piece.sequel == "replaced":
                entries.clear()
            at = piece.columns.index(column) if column in piece.columns else None
            entries += (None if at is None else row[at] for row in piece.values)


def _amend(table: Table, where: Words, values: list[Any]) -> None:
    columns = list(table.columns.values())
    rows = list(range(len(columns[0])))
    for entries, value in zip(columns, values, strict=False):
        rows = [row for row in rows if _identity(entries[row]) == _identity(value)]
        if len(rows) <= 1:
            break
    if len(rows) != 1:
        raise Mistake(
            messages.AMENDMENT_MATCHES_NO_ONE_ROW.at(
                where, how_many="more than one" if rows else "no", table=table.name
            )
        )
    for entries, value in zip(columns, values, strict=False):
        entries[rows[0]] = value


def _identity(value: Any) -> Any:
    if isinstance(value, Topic):
        return value.texts
    return value.source if isinstance(value, Template) else value


def add_blank_rows(analysis: Analysis, table: Table, pieces: list[Piece], room: Room) -> None:
    footers = [piece.source.footer for piece in in_force(pieces) if piece.source.footer]
    per_instance = [footer for footer in footers if after(_FOR_EACH, footer)]
    if len({after(_FOR_EACH, footer) for footer in per_instance}) > 1:
        raise Mistake(
            messages.BLANK_ROWS_FOR_TWO_KINDS.at(
                per_instance[-1], table=table.name, note=per_instance[0]
            )
        )
    for footer in footers:
        count = _count(analysis, footer)
        room.take(table, count, footer)
        for entries in table.columns.values():
            entries += [None] * count


def _count(analysis: Analysis, footer: Words) -> int:
    if kind_words := after(_FOR_EACH, footer):
        kind = read_kind(analysis.world, kind_words)
        if kind and kind.has_instances:
            analysis.mentions.note(kind_words, kind)
            return len(analysis.world.instances_of(kind))
    elif found := match("with (count) blank (rows)", footer):
        number, rows = found
        if not fits("row/rows", rows):
            analysis.problems.add(messages.ROW_FOR_ROWS.at(rows))
        count, kind = constant(analysis, number, NUMBER) or (0, None)
        if kind is NUMBER and 0 <= count <= limits.TABLE_ROWS:
            return int(count)
    raise Mistake(messages.BLANK_ROWS_MISWORDED.at(footer, limit=limits.TABLE_ROWS))
