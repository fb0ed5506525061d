"""Tables' titles and column headings."""

from __future__ import annotations

from typing import Any

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import read_literal
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Column, Instance, Table
from i7lite.model.kinds import OBJECT, TOPIC, UNKNOWN, Kind
from i7lite.model.world import World
from i7lite.problems import Mistake, closest, messages, quoted
from i7lite.source import ARTICLES, Name, Words, is_text, span_of, spelling, without_article
from i7lite.syntax.structure_nodes import Outline, TableSource
from i7lite.wording import after, fits, match

_NUMBERED = "table (number) - (subject)"


class Piece:
    """A table as written in one place: the original, or a continuation, amendment or so on."""

    def __init__(self, source: TableSource) -> None:
        title, note = match("(title) ( (sequel) )", source.title) or ((), ())
        self.source = source
        self.sequel = " ".join(note) if fits("continued/amended/replaced", note) else ""
        self.title = title if self.sequel else source.title
        self.columns: list[Column] = []
        self.kind_words: list[Words] = []  # from each heading's brackets
        self.cells: list[list[Words]] = []  # by row, then column; a blank is empty
        self.values: list[list[Any]] = []  # the same, once read; a blank is None
        self.created: list[Instance | Kind | None] | None = None  # by row, if it defines things

    @property
    def subject(self) -> Words:
        """The X of `Table of X` or `Table 2 - X`."""
        numbered = match(_NUMBERED, self.title)
        return numbered[1] if numbered else after("table of", self.title)

    @property
    def names(self) -> list[Name]:
        if numbered := match(_NUMBERED, self.title):
            number, subject = numbered
            return [("table", *number), ("table", "of", *subject), self.title]
        return [self.title]


def read_pieces(analysis: Analysis, outline: Outline) -> dict[Table, list[Piece]]:
    """Name every table and column, and gather the pieces of each table in source order."""
    pieces: dict[Table, list[Piece]] = {}
    for item in outline.items:
        if isinstance(item, TableSource):
            piece = Piece(item)
            table = _table_for(analysis, piece)
            _read_headings(analysis, piece)
            _read_cells(analysis, piece)
            _check_columns(analysis, table, piece)
            pieces.setdefault(table, []).append(piece)
    titles = [span_of(each.source.title) for parts in pieces.values() for each in parts]
    errors = analysis.problems.errors()  # a faulty title often shares its name
    if not any(title.covers(each.span) for each in errors for title in titles):
        for original, *_ in pieces.values():
            _withdraw_shared_names(analysis, original)
    return pieces


def find_table(world: World, words: Words) -> Table:
    table = world.find(without_article(words), Table)
    if table is None:
        guess = closest(spelling(without_article(words)), (each.name for each in world.tables))
        raise Mistake(messages.UNKNOWN_TABLE.at(words, guess=guess))
    return table


def check_name(analysis: Analysis, piece: Piece) -> None:
    """A title's subject must not mean something else."""
    subject = piece.subject
    if not subject or piece.sequel:
        return
    kind = analysis.world.find(subject, Kind)
    is_kind = kind is not None and kind.is_object and kind is not OBJECT
    if kind and not kind.where and not is_kind:
        analysis.problems.add(messages.TABLE_NAMED_AS_BUILT_IN_KIND.at(piece.title))
    if (
        is_kind
        or read_literal(analysis.world, subject)
        or (len(subject) == 1 and is_text(subject[0]))
    ):
        meaning = "a kind" if is_kind else "a value"
        raise Mistake(
            messages.TABLE_SUBJECT_TAKEN.at(
                piece.title, subject=quoted(subject), meaning=meaning, name=spelling(subject)
            )
        )


def _table_for(analysis: Analysis, piece: Piece) -> Table:
    world = analysis.world
    title, problems = piece.title, analysis.problems
    if len(title) != 2 and not piece.subject:
        problems.add(messages.TABLE_TITLE_MISWORDED.at(title))
    earlier = next(iter(_tables_called(world, *piece.names)), None)
    if earlier and piece.sequel:
        analysis.mentions.note(title, earlier)
        return earlier
    # A continuation that comes too early has been blamed already.
    if earlier and all(each.span != span_of(earlier.where) for each in problems.errors()):
        problems.add(messages.TABLE_NAME_TAKEN.at(title, note=earlier.where))
    elif piece.sequel:
        guess = closest(spelling(title), (each.name for each in world.tables))
        problems.add(messages.SEQUEL_WITHOUT_TABLE.at(title, sequel=piece.sequel, guess=guess))
        piece.sequel = ""
    table = Table(spelling(title), where=title)
    world.tables.append(table)
    for name in piece.names:
        world.define(name, table)
    return table


def _tables_called(world: World, *names: Name) -> list[Table]:
    """Those that have every one of the names."""
    first, *others = (world.names.get(name, []) for name in names)
    return [
        each for each in first if isinstance(each, Table) and all(each in rest for rest in others)
    ]


def _withdraw_shared_names(analysis: Analysis, piece: Piece) -> None:
    """`Table 1 - Ships` and `Table 1 - Ports` may both exist, but then `Table 1` is neither."""
    world = analysis.world
    for name in piece.names:
        if len(sharing := _tables_called(world, name)) > 1 and name != piece.title:
            world.names[name] = [each for each in world.names[name] if each not in sharing]
            if not world.names[name]:
                del world.names[name]
            analysis.problems.add(
                messages.TABLE_NAME_SHARED.at(
                    sharing[-1].where, name=" ".join(name).capitalize(), note=sharing[0].where
                )
            )


def _read_headings(analysis: Analysis, piece: Piece) -> None:
    world = analysis.world
    for heading in piece.source.columns:
        name, kind_words = match("(name) ( (kind) )", heading) or (heading, ())
        name = without_article(name)
        column = world.find(name, Column) or Column(spelling(name), UNKNOWN, name)
        piece.kind_words.append(kind_words)
        analysis.mentions.note(name, column)
        if after("the", kind_words):
            analysis.problems.add(messages.THE_BEFORE_COLUMN_KIND.at(kind_words))
        try:
            _check_heading(world, name, column in piece.columns)
        except Mistake as mistake:
            analysis.problems.add(mistake.problem)
            column = Column(column.name, UNKNOWN, name)
        else:
            world.define(name, column)
            world.define((*name, "column"), column)
        if name == ("topic",) and column.kind is UNKNOWN and not kind_words:
            column.kind = TOPIC
        piece.columns.append(column)


def _check_heading(world: World, name: Words, repeated: bool) -> None:
    if repeated:
        raise Mistake(messages.COLUMN_NAME_REPEATED.at(name))
    is_value = any(map(is_text, name)) or (len(name[0]) > 1 and read_literal(world, name))
    if is_value or name[0].isdigit() and len(name) == 1 or ARTICLES.issuperset(name):
        raise Mistake(messages.COLUMN_NAME_TAKEN.at(name))
    if name[-1] in (",", ":"):
        raise Mistake(messages.MARK_AFTER_COLUMN_NAME.at(name, mark=name[-1]))
    if "(" in name or ")" in name:
        raise Mistake(messages.BRACKETS_IN_COLUMN_NAME.at(name))


def _read_cells(analysis: Analysis, piece: Piece) -> None:
    source, width = piece.source, len(piece.columns)
    if not source.rows and not source.footer:
        analysis.problems.add(messages.TABLE_WITHOUT_ROWS.at(piece.title))
    for row in source.rows:
        if len(row) > width:
            columns = "one column" if width == 1 else f"{width} columns"
            spaced = width == 1 and "  " in _as_typed(source.columns[0])
            analysis.problems.add(
                messages.ROW_TOO_LONG.at(
                    row[width],
                    count=len(row),
                    columns=columns,
                    help=messages.TABS_BETWEEN_HEADINGS if spaced else messages.TAB_INSIDE_ENTRY,
                )
            )
        cells = [() if cell == ("--",) else cell for cell in row[:width]]
        piece.cells.append(cells + [()] * (width - len(cells)))


def _as_typed(words: Words) -> str:
    return words[0].file.text[words[0].start : words[-1].start]


def _check_columns(analysis: Analysis, table: Table, piece: Piece) -> None:
    """Give the table its columns, and see that a later piece agrees with them."""
    original, columns = list(table.columns), piece.columns
    title, names = piece.source.title, ", ".join(column.name for column in original)
    if piece.sequel == "continued" and not set(columns) <= set(original):
        analysis.problems.add(
            messages.CONTINUED_WITH_OTHER_COLUMNS.at(title, names=names, note=table.where)
        )
    elif piece.sequel == "replaced" and not set(columns) >= set(original):
        analysis.problems.add(
            messages.REPLACED_WITH_FEWER_COLUMNS.at(title, names=names, note=table.where)
        )
    elif piece.sequel == "amended" and columns != original:
        analysis.problems.add(
            messages.AMENDED_WITH_OTHER_COLUMNS.at(title, names=names, note=table.where)
        )
        piece.sequel = "continued"
    height = max(map(len, table.columns.values()), default=0)
    for column in columns:
        table.columns.setdefault(column, [None] * height)


def kind_in_cell(world: World, cell: Words) -> Kind | None:
    return None if is_text(cell[0]) else read_kind(world, cell)
