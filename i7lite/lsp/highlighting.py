"""Semantic highlighting: each name is coloured by what it means."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lsprotocol import types

from i7lite.analysis.mentions import Mention, Named
from i7lite.analysis.phrases.reading.signatures import InlinePhrase, Phrase
from i7lite.lsp.documents import SUBSTITUTION, Document
from i7lite.lsp.outline import heading_lines
from i7lite.model.entities import Adjective, Column, Instance, Property, Relation, Table, Variable
from i7lite.model.kinds import Kind
from i7lite.model.phrases import PhraseValue
from i7lite.model.rules import Action, Activity, KindOfAction, Rule, Rulebook
from i7lite.source import Span, is_text, span_of
from i7lite.syntax.characters import end_of_source
from i7lite.syntax.lexer import is_inform6

_BY_SORT: dict[str, tuple[type, ...]] = {
    "type": (Kind,),
    "enumMember": (Instance,),
    "property": (Property, Adjective, Column),
    "variable": (Variable,),
    "event": (Action, KindOfAction, Activity),
    "keyword": (InlinePhrase, Rulebook),
    "function": (Phrase, PhraseValue),
    "method": (Rule,),
    "struct": (Table,),
    "operator": (Relation,),
}
_TYPES = [*_BY_SORT, "namespace", "string", "number", "comment", "macro"]
_KEYWORDS = {
    *("if", "unless", "otherwise", "else", "while", "repeat", "begin", "end", "say", "instead"),
    *("when", "understand", "include", "definition", "check", "report", "called"),
}
_PLAIN = 0xFF
_RUN = re.compile(rb"([^\xff])\1*", re.DOTALL)

LEGEND = types.SemanticTokensLegend(token_types=_TYPES, token_modifiers=[])


def token_type(named: Named) -> str:
    return next((name for name, sorts in _BY_SORT.items() if isinstance(named, sorts)), "variable")


def tokens(document: Document, mentions: list[Mention]) -> types.SemanticTokens:
    """They may neither overlap nor span lines, so each character is painted, and runs are sent."""
    text = document.source.text
    paint = bytearray([_PLAIN]) * len(text)
    for (_, start, end), name in _layers(document, mentions):
        paint[start:end] = bytes([_TYPES.index(name)]) * len(paint[start:end])
    for line_end in re.finditer("\n", text):
        paint[line_end.start()] = _PLAIN
    data, previous = [], types.Position(0, 0)
    for run in _RUN.finditer(paint):
        first, last = document.position(run.start()), document.position(run.end())
        lines = first.line - previous.line
        columns = first.character - (0 if lines else previous.character)
        data += [lines, columns, last.character - first.character, run[1][0], 0]
        previous = first
    return types.SemanticTokens(data)


def _layers(document: Document, mentions: list[Mention]) -> Iterator[tuple[Span, str]]:
    """Later ones cover earlier ones."""
    source = document.source
    for word in document.words:
        if is_text(word):
            yield span_of([word]), "string"
            for found in SUBSTITUTION.finditer(word.text):
                yield Span(source, word.start + found.start(), word.start + found.end()), "macro"
        elif is_inform6(word):
            yield span_of([word]), "macro"
        elif word in _KEYWORDS or word.lstrip("-").isdigit():
            yield span_of([word]), "keyword" if word in _KEYWORDS else "number"
    yield from ((span, "namespace") for span in heading_lines(document).values())
    yield from ((span, token_type(each.named)) for each in mentions for span in each.spans)
    yield from ((span, "comment") for span in source.comments)
    yield Span(source, end_of_source(source), len(source.text)), "comment"
