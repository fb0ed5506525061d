"""Reading tables' entries, and finding the kind of each column."""

from __future__ import annotations

from typing import Any

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.phrases.fragments import Constant, constant
from i7lite.analysis.state import Analysis
from i7lite.analysis.tables.layout import Piece, kind_in_cell
from i7lite.model import kinds
from i7lite.model.entities import Column, Instance, Property, Variable
from i7lite.model.kinds import NUMBER, OBJECT, REAL, TOPIC, UNKNOWN, VALUE, Fit, Kind, fit
from i7lite.model.reals import single
from i7lite.problems import AlreadyReported, Mistake, closest, messages
from i7lite.source import Words, is_text, spelling, without_article
from i7lite.wording import fits


class Entries:
    """A column has one kind in every table. One that is stated outranks one that is inferred."""

    def __init__(self, analysis: Analysis, pieces: list[Piece]) -> None:
        self._analysis = analysis
        self._world = analysis.world
        self._pieces = pieces
        self._stated: dict[Column, Words] = {}
        self._first_entry: dict[Column, Words] = {}
        self._spoilt: set[Column] = set()  # an error may be why it has no kind

    def read(self) -> None:
        places = [(piece, at) for piece in self._pieces for at in range(len(piece.columns))]
        for piece in self._pieces:
            piece.values = [[None] * len(row) for row in piece.cells]
        for piece, at in places:
            self._read_stated_kind(piece, at)
        for piece, at in places:
            if at == 0 and piece.created is not None:
                self._enter_creations(piece, piece.created)
            else:
                self._read_column(piece, at)
        for piece, at in places:
            self._settle(piece, at)

    def _read_stated_kind(self, piece: Piece, at: int) -> None:
        world, column = self._world, piece.columns[at]
        try:
            if words := piece.kind_words[at]:
                self._state(column, read_kind(world, words), words)
            if at or piece.created is None:
                self._read_kind_cell(piece, at)
        except Mistake as mistake:
            self._analysis.problems.add(mistake.problem)
            self._spoilt.add(column)

    def _read_kind_cell(self, piece: Piece, at: int) -> None:
        """The name of a kind stands for a blank, in a column that has nothing else."""
        filled = [row for row in piece.cells if row[at]]
        named = [(row[at], kind) for row in filled if (kind := kind_in_cell(self._world, row[at]))]
        if not named:
            return
        (words, kind), column = named[0], piece.columns[at]
        for row in filled:
            row[at] = () if kind_in_cell(self._world, row[at]) else row[at]
        if len(filled) > 1:
            raise Mistake(messages.KIND_AS_ENTRY.at(words, column=column.name, kind=kind))
        self._state(column, kind, words)

    def _state(self, column: Column, kind: Kind | None, words: Words) -> None:
        if kind is None:
            guess = closest(spelling(without_article(words)), (k.name for k in self._world.kinds))
            raise Mistake(messages.UNKNOWN_COLUMN_KIND.at(words, column=column.name, guess=guess))
        if not kinds.is_definite(kind) or kind.constructor == "description":
            raise Mistake(messages.IMPOSSIBLE_COLUMN_KIND.at(words))
        if column.kind is not UNKNOWN and not (fit(kind, column.kind) or fit(column.kind, kind)):
            raise self._clash(column, kind, words)
        if column.kind is UNKNOWN or (column.where and fit(column.kind, kind) is Fit.ALWAYS):
            column.kind = kind
        self._stated.setdefault(column, words)
        self._analysis.mentions.note(words, kind)

    def _enter_creations(self, piece: Piece, created: list[Instance | Kind | None]) -> None:
        column = piece.columns[0]
        self._spoilt.add(column)
        for row, made in zip(piece.values, created, strict=True):
            if isinstance(made, Instance):
                row[0] = made
                if column.kind is UNKNOWN:
                    column.kind = made.kind if made.kind.enumerated else OBJECT

    def _read_column(self, piece: Piece, at: int) -> None:
        column = piece.columns[at]
        prop = self._world.find(column.name, Property) if piece.created is not None else None
        if prop and column.kind is UNKNOWN:
            column.kind = _widened(prop.kind)
        for cells, values in zip(piece.cells, piece.values, strict=True):
            if cells[at]:
                try:
                    values[at] = self._read_entry(column, cells[at], bool(piece.kind_words[at]))
                except Mistake as mistake:
                    self._analysis.problems.add(mistake.problem)
                    self._spoilt.add(column)
                except AlreadyReported:
                    self._spoilt.add(column)

    def _read_entry(self, column: Column, cell: Words, headed: bool) -> Any:
        known = column.kind is not UNKNOWN
        found = self._constant(column, cell) or self._constant(column, without_article(cell))
        if found is None:
            raise self._unreadable(column, cell)
        value, kind = found
        if not known:
            column.kind = _widened(kind)
        elif kind.is_object and column.kind.is_object:
            if not headed and not fit(kind, column.kind):
                column.kind = OBJECT
        elif fit(kind, column.kind) is not Fit.ALWAYS and (kind, column.kind) != (NUMBER, REAL):
            common = _common_kind(column.kind, _widened(kind))
            fixed = column in self._stated or not column.where
            if common is None or (fixed and not fit(kind, column.kind)):
                raise self._clash(column, kind, cell)
            column.kind = column.kind if fixed else common
        elif not kinds.is_definite(column.kind):
            column.kind = _widened(kind)
        self._first_entry.setdefault(column, cell)
        return value

    def _constant(self, column: Column, cell: Words) -> Constant | None:
        if column.kind is UNKNOWN or not kinds.is_definite(column.kind):
            wanted = TOPIC if fits("(text) or (others)", cell) and is_text(cell[0]) else VALUE
        else:
            wanted = column.kind
        found = constant(self._analysis, cell, wanted) or constant(self._analysis, cell)
        if found and found.kind is TOPIC and "," in cell:
            self._analysis.problems.add(messages.COMMAS_IN_TOPIC_ENTRY.at(cell))
        return found

    def _settle(self, piece: Piece, at: int) -> None:
        column = piece.columns[at]
        if column.kind is REAL:
            for row in piece.values:
                row[at] = None if row[at] is None else single(row[at])
        vague = column.kind is UNKNOWN or not kinds.is_definite(column.kind)
        if vague and column not in self._spoilt and (piece.cells or piece.source.footer):
            self._spoilt.add(column)
            example = "a number" if column.kind is UNKNOWN else "a list of numbers"
            self._analysis.problems.add(
                messages.COLUMN_KIND_UNCLEAR.at(
                    piece.source.columns[at], column=column.name, example=example
                )
            )

    def _clash(self, column: Column, kind: Kind, words: Words) -> Mistake:
        earlier = self._stated.get(column) or self._first_entry.get(column, ())
        return Mistake(
            messages.COLUMN_OF_TWO_KINDS.at(
                words,
                column=column.name,
                kind=column.kind.plural,
                new_kind=kind.plural,
                note=earlier,
            )
        )

    def _unreadable(self, column: Column, cell: Words) -> Exception:
        world, name = self._world, without_article(cell)
        if any(word in self._analysis.doubtful for word in name):
            return AlreadyReported()
        if world.find(name, Variable):
            return Mistake(
                messages.ENTRY_VARIES.at(
                    cell,
                    help=messages.USE_YOURSELF
                    if name == ("player",)
                    else messages.ENTRIES_ARE_CONSTANT,
                )
            )
        hint = None
        if len(cell) > 1 and (any(map(is_text, cell)) or "  " in _between(cell)):
            hint = messages.TABS_BETWEEN_ENTRIES
        elif guess := closest(spelling(name).lower(), (i.name.lower() for i in world.instances)):
            hint = messages.DID_YOU_MEAN.format(guess=guess)
        return Mistake(messages.UNKNOWN_ENTRY.at(cell, column=column.name, help=hint))


def _between(cell: Words) -> str:
    return cell[0].file.text[cell[0].start : cell[-1].start]


def _widened(kind: Kind) -> Kind:
    """Entries that are objects make a column of any objects."""
    if kind.constructor == "list":
        return kinds.list_of(_widened(kind.parts[0]))
    return OBJECT if kind.is_object else kind


def _common_kind(first: Kind, second: Kind) -> Kind | None:
    if {first.constructor, second.constructor} <= {"rule", "rulebook"}:
        return kinds.common_kind(first, second) or kinds.rule_on()
    return kinds.common_kind(first, second)
