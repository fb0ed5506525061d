"""Fixes that say in sentences what only older builds of Inform could take from a table."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from i7lite.analysis.tables.layout import Piece
from i7lite.model.entities import Column, Property
from i7lite.model.kinds import Kind
from i7lite.problems import Edit, Fix, fixes
from i7lite.source import SourceFile, Span, Words, span_of, spelling, without_article
from i7lite.syntax.declaration_nodes import TableDefinition

_SPACE = re.compile(r"\s*")


def kinds_in_sentences(
    node: TableDefinition,
    parent: Kind,
    pieces: list[Piece],
    properties: dict[Column, Property],
    undeclared: Iterable[Property],
) -> Fix | None:
    """A line for each row, in place of both the sentence and the table."""
    file = node.words[0].file
    tables = [_extent(piece) for piece in pieces]
    if any(each.file is not file for each in tables):
        return None
    if _is_named_elsewhere(file, pieces[0], [span_of(node.words), *tables, *file.comments]):
        return None
    lines = [_declaration(parent, prop) for prop in undeclared]
    lines += (line for piece in pieces for line in _rows(parent, piece, properties))
    sentences = fixes.keeping_comments(span_of(node.words), ".\n".join(lines))
    return fixes.certain(sentences, *map(_removal, tables))


def places_in_sentences(node: TableDefinition, place: Words, pieces: list[Piece]) -> Fix | None:
    """`Some leaves part of the branch are defined by T`: then each leaf is part of the branch."""
    kind = tuple(word for word in node.defined if word.start < place[0].start)
    if node.defined != kind + place or kind[-1] in ("is", "are"):
        return None
    names = (spelling(without_article(row[0])) for piece in pieces for row in piece.cells if row[0])
    sentences = "".join(f". The {name} is {spelling(place)}" for name in names)
    file, _, end = span_of(node.words)
    return fixes.certain(
        *fixes.reworded(node.defined, "{}", kind).edits, Edit(Span(file, end, end), sentences)
    )


def _declaration(parent: Kind, prop: Property) -> str:
    called = "" if prop.name.lower() == prop.kind.name.lower() else f" called {prop.name}"
    return f"{_opening(parent)} has {prop.kind.with_article}{called}"


def _rows(parent: Kind, piece: Piece, properties: dict[Column, Property]) -> Iterator[str]:
    for kind, cells in zip(piece.created or (), piece.cells, strict=True):
        if isinstance(kind, Kind):
            values = (
                f"The {column.name} of {kind.with_article} is usually {fixes.as_typed(cell)}"
                for column, cell in zip(piece.columns, cells, strict=True)
                if cell and column in properties
            )
            yield ". ".join([f"{_opening(kind)} is a kind of {parent}", *values])


def _opening(kind: Kind) -> str:
    return "A" + kind.with_article.removeprefix("a")


def _extent(piece: Piece) -> Span:
    source = piece.source
    last = source.footer or (source.rows or [source.columns])[-1][-1]
    return fixes.with_stop(source.title + last)


def _removal(table: Span) -> Edit:
    """With the blank line after it, unless comments are left in its place."""
    edit = fixes.keeping_comments(table, "")
    space = _SPACE.match(table.file.text, table.end)
    return Edit(table._replace(end=space.end()), "") if space and not edit.text else edit


def _is_named_elsewhere(file: SourceFile, piece: Piece, known: list[Span]) -> bool:
    names = "|".join(r"\s+".join(map(re.escape, name)).removeprefix("t") for name in piece.names)
    pattern = f"[Tt](?i:{names})"  # all begin `table`, and a search for set letters is far quicker
    mentions = (Span(file, *each.span()) for each in re.finditer(pattern, file.text))
    return not all(any(span.covers(each) for span in known) for each in mentions)
