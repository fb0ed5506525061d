"""A file's headings, as an outline and as folds."""

from __future__ import annotations

from collections.abc import Iterator

from lsprotocol import types

from i7lite.lsp.documents import Document
from i7lite.source import Heading, Span, span_of
from i7lite.syntax.characters import end_of_source


def heading_lines(document: Document) -> dict[Heading, Span]:
    return {each.heading: span_of(each.names[0]) for each in document.sections if each.names}


def symbols(document: Document) -> list[types.DocumentSymbol]:
    lines, text = heading_lines(document), document.source.text

    def symbols_under(parent: Heading, end: int) -> Iterator[types.DocumentSymbol]:
        ends = [*(lines[each].start for each in parent.children), end][1:]
        for heading, following in zip(parent.children, ends, strict=True):
            _, start, end_of_line = lines[heading]
            yield types.DocumentSymbol(
                name=heading.title,
                kind=types.SymbolKind.Namespace,
                range=document.range(start, start + len(text[start:following].rstrip())),
                selection_range=document.range(start, end_of_line),
                children=[*symbols_under(heading, following)],
            )

    if not document.sections:
        return []
    return [*symbols_under(document.sections[0].heading, end_of_source(document.source))]


def folds(outline: list[types.DocumentSymbol]) -> Iterator[types.FoldingRange]:
    for symbol in outline:
        first, last = symbol.range.start.line, symbol.range.end.line
        if last > first:
            yield types.FoldingRange(first, last, kind=types.FoldingRangeKind.Region)
        yield from folds(list(symbol.children or ()))
