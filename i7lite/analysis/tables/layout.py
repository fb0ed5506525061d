"""Tables' titles and column headings."""

from __future__ import annotations

from typing import Any

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import read_literal
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Column, Instance, Table
from i7lite.model.kinds import OBJECT, TOPIC, UNKNOWN, Kind
from i7lite.model.world import World
from i7lite.problems import Mistake, closest, quoted
from i7lite.source import ARTICLES, Name, Words, is_text, spelling, without_article
from i7lite.syntax.structure_nodes import Outline, TableSource
from i7lite.wording import after, fits, match

_NUMBERED = "table (number) - (subject)"
_LIBRARY_ORDER = ("(the empty table)", "Table of Final Question Options")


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
    analysis.world.tables.sort(key=lambda table: (*_LIBRARY_ORDER, table.name).index(table.name))
    pieces: dict[Table, list[Piece]] = {}
    for item in outline.items:
        if isinstance(item, TableSource):
            piece = Piece(item)
            table = _table_for(analysis, piece)
            _read_headings(analysis, piece)
            _read_cells(analysis, piece)
            _check_columns(analysis, table, piece)
            pieces.setdefault(table, []).append(piece)
    if not analysis.problems.has_errors:  # a faulty title often shares its name
        for original, *_ in pieces.values():
            _withdraw_shared_names(analysis, original)
    return pieces


def find_table(world: World, words: Words) -> Table:
    table = world.find(without_article(words), Table)
    if table is None:
        guess = closest(spelling(without_article(words)), (each.name for each in world.tables))
        raise Mistake(
            "unknown-name",
            words,
            f"There is no table called {quoted(words)}.",
            guess and f"Did you mean '{guess}'?",
        )
    return table


def check_name(analysis: Analysis, piece: Piece) -> None:
    """A title's subject must not mean something else."""
    subject = piece.subject
    if not subject or piece.sequel:
        return
    kind = analysis.world.find(subject, Kind)
    is_kind = kind is not None and kind.is_object and kind is not OBJECT
    if kind and not kind.where and not is_kind:
        analysis.problems.inform_refuses(
            piece.title, "Add a word: the name is that of a built-in kind."
        )
    if (
        is_kind
        or read_literal(analysis.world, subject)
        or (len(subject) == 1 and is_text(subject[0]))
    ):
        raise Mistake(
            "bad-table",
            piece.title,
            f"A table cannot be named after {quoted(subject)}, which is already "
            + ("a kind." if is_kind else "a value."),
            f"Add a word to the title, as in 'Table of Various {spelling(subject)}'.",
        )


def _table_for(analysis: Analysis, piece: Piece) -> Table:
    world = analysis.world
    title, problems = piece.title, analysis.problems
    if len(title) != 2 and not piece.subject:
        problems.error(
            "bad-table",
            title,
            f"{quoted(title)} is not a title that a table can have.",
            "Write 'Table of Ships', 'Table 2' or 'Table 2 - Ships'.",
        )
    earlier = next(iter(_tables_called(world, *piece.names)), None)
    if earlier and piece.sequel:
        return earlier
    if earlier:
        problems.error(
            "duplicate-name",
            title,
            f"{quoted(title)} has the same name or number as an earlier table.",
            "To add rows to that one, put '(continued)' after this title.",
            (earlier.where, "This is the earlier table."),
        )
    elif piece.sequel:
        guess = closest(spelling(title), (each.name for each in world.tables))
        problems.error(
            "bad-table",
            title,
            f"{quoted(title)} is {piece.sequel} here, but no such table comes before it.",
            guess and f"Did you mean '{guess}'?",
        )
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
            analysis.problems.warning(
                "duplicate-name",
                sharing[-1].where,
                f"'{' '.join(name).capitalize()}' could be two tables, so it cannot be used.",
                "Give each table a number and a name of its own.",
                (sharing[0].where, "This is the other."),
            )


def _read_headings(analysis: Analysis, piece: Piece) -> None:
    world = analysis.world
    for heading in piece.source.columns:
        name, kind_words = match("(name) ( (kind) )", heading) or (heading, ())
        name = without_article(name)
        column = world.find(name, Column) or Column(spelling(name), UNKNOWN, name)
        piece.kind_words.append(kind_words)
        if after("the", kind_words):
            analysis.problems.inform_refuses(kind_words, "Write 'a' in place of 'the'.")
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
        raise Mistake("duplicate-name", name, f"This table has two columns called {quoted(name)}.")
    is_value = any(map(is_text, name)) or (len(name[0]) > 1 and read_literal(world, name))
    if is_value or name[0].isdigit() and len(name) == 1 or ARTICLES.issuperset(name):
        raise Mistake(
            "bad-table",
            name,
            f"{quoted(name)} cannot be the name of a column, since it already has a meaning.",
            "The line after a table's title gives the names of its columns, with tabs between.",
        )
    if name[-1] in (",", ":"):
        message = f"The heading {quoted(name)} cannot end with a '{name[-1]}'."
        raise Mistake("bad-table", name, message, "Divide the headings with tabs alone.")
    if "(" in name or ")" in name:
        raise Mistake(
            "bad-table",
            name,
            f"The heading {quoted(name)} has brackets in the wrong place.",
            "Brackets may only give the kind, after the name: 'price (a number)'. "
            "Put a tab between one heading and the next.",
        )


def _read_cells(analysis: Analysis, piece: Piece) -> None:
    source, width = piece.source, len(piece.columns)
    if not source.rows and not source.footer:
        analysis.problems.error(
            "bad-table",
            piece.title,
            f"{quoted(piece.title)} has no rows.",
            "Add some, or end the table with a line such as 'with 5 blank rows'.",
        )
    for row in source.rows:
        if len(row) > width:
            spaced = width == 1 and "  " in _as_typed(source.columns[0])
            analysis.problems.error(
                "bad-table",
                row[width],
                f"This row has {len(row)} entries, but the table has "
                + (f"only {width} columns." if width != 1 else "only one column."),
                "Separate the headings with tabs, not spaces."
                if spaced
                else "Every tab begins a new entry. Is there one inside an entry?",
            )
        cells = [() if cell == ("--",) else cell for cell in row[:width]]
        piece.cells.append(cells + [()] * (width - len(cells)))


def _as_typed(words: Words) -> str:
    return words[0].file.text[words[0].start : words[-1].start]


def _check_columns(analysis: Analysis, table: Table, piece: Piece) -> None:
    """Give the table its columns, and see that a later piece agrees with them."""
    original, columns = list(table.columns), piece.columns
    rule = ""
    if piece.sequel == "continued" and not set(columns) <= set(original):
        rule = "may use only the columns of the original"
    elif piece.sequel == "replaced" and not set(columns) >= set(original):
        rule = "needs every column of the original"
    elif piece.sequel == "amended" and columns != original:
        rule = "needs exactly the columns of the original, in the same order"
    if rule:
        analysis.problems.error(
            "bad-table",
            piece.source.title,
            f"{quoted(piece.source.title)} {rule}.",
            "Those are: " + ", ".join(column.name for column in original) + ".",
            (table.where, "This is the original."),
        )
        piece.sequel = "continued"
    height = max(map(len, table.columns.values()), default=0)
    for column in columns:
        table.columns.setdefault(column, [None] * height)


def kind_in_cell(world: World, cell: Words) -> Kind | None:
    return None if is_text(cell[0]) else read_kind(world, cell)
