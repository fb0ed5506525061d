"""The order in which lines of grammar are tried. The first that fits is the one used."""

from __future__ import annotations

from typing import Any

from i7lite.analysis.phrases.fragments import Descriptor, compare_descriptions, describe
from i7lite.analysis.state import Analysis
from i7lite.model.grammar import (
    Element,
    Line,
    Literal,
    ObjectToken,
    Preference,
    TextToken,
    ValueToken,
    gives_value,
)
from i7lite.problems import Mistake, messages
from i7lite.syntax import limits
from i7lite.syntax.lexer import words_of

_DESCRIBED = 5
_RANKS = {Preference.HELD: 4, Preference.MANY_HELD: 3, Preference.OTHERS: 3, Preference.INSIDE: 2}


def insert_shortest_first(analysis: Analysis, lines: list[Line], line: Line) -> None:
    """Add a command, which has to account for everything that was typed."""
    _insert(analysis, lines, line, -1)


def insert_longest_first(analysis: Analysis, lines: list[Line], line: Line) -> None:
    """Add a name, token or topic, which takes as many words as it can."""
    _insert(analysis, lines, line, 1)


def _insert(analysis: Analysis, lines: list[Line], line: Line, length_sign: int) -> None:
    if len(lines) >= limits.GRAMMAR_LINES:
        raise Mistake(messages.TOO_MANY_WORDINGS.at(line.where, limit=limits.GRAMMAR_LINES))
    merit = _merit(line, length_sign)
    for position, other in enumerate(lines):
        rival = _merit(other, length_sign)
        if merit > rival or (merit == rival and _is_narrower(analysis, line, other)):
            lines.insert(position, line)
            return
    lines.append(line)


def _merit(line: Line, length_sign: int) -> tuple[Any, ...]:
    elements = line.elements
    widths = [len(each.words) + each.optional if type(each) is Literal else 1 for each in elements]
    texts = [at for at, each in enumerate(elements) if type(each) is TextToken]
    ranks = [_rank(each) for each in elements if gives_value(each)]
    return (
        (0, sum(widths[: texts[-1]]), sum(widths)) if texts else (1,),
        length_sign * len(elements),
        line.mistake is not None,
        (0, *(*ranks, 0)[:2]) if ranks else (1, sum(widths)),
        -len(ranks),
    )


def _rank(token: Element) -> int:
    if isinstance(token, ObjectToken):
        return _DESCRIBED if token.kind and not token.anywhere else _RANKS.get(token.preference, 1)
    if isinstance(token, ValueToken):
        return _DESCRIBED
    return 0 if isinstance(token, TextToken) else 1


def _is_narrower(analysis: Analysis, line: Line, other: Line) -> bool:
    ours, theirs = (filter(gives_value, each.elements) for each in (line, other))
    for token, rival in zip(ours, theirs, strict=True):
        one, another = _description(analysis, token), _description(analysis, rival)
        if one and another:
            difference = compare_descriptions(one, another)
        else:
            difference = bool(one) - bool(another)
        if difference := difference or _allows_several(rival) - _allows_several(token):
            return difference > 0
    return line.condition is not None and other.condition is None


def _description(analysis: Analysis, token: Element) -> Descriptor | None:
    description = token.description if isinstance(token, ObjectToken | ValueToken) else None
    if isinstance(description, str):
        return describe(analysis, words_of(description))
    return description if isinstance(description, Descriptor) else None


def _allows_several(token: Element) -> bool:
    return isinstance(token, ObjectToken) and token.allows_several
