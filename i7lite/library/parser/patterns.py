"""Matching the small grammars: topics, named tokens, values and the phrases in names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from i7lite.library.parser import numerals
from i7lite.library.parser.reading import Found, Reading
from i7lite.model import kinds
from i7lite.model.entities import Variable
from i7lite.model.grammar import (
    Element,
    Line,
    Literal,
    NamedToken,
    ObjectToken,
    RelatedToken,
    ValueToken,
)
from i7lite.model.kinds import Kind
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj

RelatedReader = Callable[[RelatedToken, int], Found | None]  # for the object being named

_TRUTHS = {"true": True, "false": False}


def match_first(
    r: Reading,
    lines: Sequence[Line],
    at: int,
    related: RelatedReader | None = None,
    is_last: bool = False,
) -> Found | None:
    word = r.word(at)
    for line in lines:
        if (openers := line.openers) and word not in openers:
            continue
        if found := match_line(r, line, at, related, is_last):
            return found
    return None


def match_line(
    r: Reading, line: Line, at: int, related: RelatedReader | None = None, is_last: bool = False
) -> Found | None:
    """The value is the line's own, or else that of its token."""
    value, elements = None, line.elements
    for index, element in enumerate(elements):
        if isinstance(element, Literal):
            if r.word(at) in element.words:
                at += 1
            elif not element.optional:
                return None
            continue
        following = elements[index + 1 : index + 2]
        found = read_token(r, element, at, following, related, is_last and not following)
        if found is None:
            return None
        at = found.end
        value = value if found.value is None else found.value
    if line.condition and not line.condition.run(r.g):
        return None
    return Found(at, value if line.value is None else r.g.realise(line.value))


def read_token(
    r: Reading,
    token: Element,
    at: int,
    following: Sequence[Element],
    related: RelatedReader | None = None,
    is_last: bool = False,
) -> Found | None:
    if isinstance(token, NamedToken) and token.routine:
        stop: int | None = token.routine.run(r.g, at)
        return None if stop is None else Found(stop)
    if isinstance(token, NamedToken):
        return match_first(r, token.lines, at, related, is_last)
    if r.has_run_out(at):
        return None
    if isinstance(token, ObjectToken):
        return r.read_objects(r, token, at, is_last)
    if isinstance(token, ValueToken):
        return _read_value_token(r, token, at)
    if isinstance(token, RelatedToken):
        return related(token, at) if related else None
    end = text_end(r, at, following)
    return Found(end, (at, end - at)) if end > at else None


def text_end(r: Reading, at: int, following: Sequence[Element]) -> int:
    """Where a `[text]` stops: at the literal word that follows it, or else at the end."""
    stops = following[0].words if following and isinstance(following[0], Literal) else ()
    while not r.has_run_out(at) and r.words[at] not in stops:
        at += 1
    return at


def _read_value_token(r: Reading, token: ValueToken, at: int) -> Found | None:
    found = numerals.read_duration(r, at) if token.duration else read_value(r, token.kind, at)
    if found is None or (token.test and not token.test.run(r.g, found.value)):
        return None
    set_understood(r.g, token.kind, found.value)
    return found


def set_understood(g: Game, kind: Kind, value: Any) -> None:
    if variable := g.world.find(f"{kind.name} understood", Variable):
        setattr(g, variable.slot, value)


def read_value(r: Reading, kind: Kind, at: int) -> Found | None:
    if r.has_run_out(at):
        return None
    if found := match_first(r, r.g.world.grammar.values.get(kind, ()), at):
        return found
    if kind.unit:
        return numerals.read_quantity(r, kind.unit, at)
    match kind:
        case kinds.NUMBER:
            return numerals.read_number(r, at)
        case kinds.REAL:
            return numerals.read_real_number(r, at)
        case kinds.TIME:
            return numerals.read_time(r, at)
        case kinds.TRUTH:
            return Found(at + 1, _TRUTHS[r.words[at]]) if r.words[at] in _TRUTHS else None
    for name, named in _names_of_values(r.g, kind).get(r.words[at], ()):
        if r.words[at : at + len(name)] == name:
            return Found(at + len(name), named)
    return None


def cut_words(g: Game, name: str) -> tuple[str, ...]:
    return tuple(map(g.world.grammar.cut, name.lower().split()))


def _names_of_values(g: Game, kind: Kind) -> dict[str, list[tuple[tuple[str, ...], Obj]]]:
    """By first word, longest first."""
    key = _names_of_values, kind
    index: dict[str, list[tuple[tuple[str, ...], Obj]]] | None = g.indexes.get(key)
    if index is None:
        index = g.indexes[key] = {}
        names = [(cut_words(g, each.instance.name), each) for each in g.all(kind)]
        for name, named in sorted(names, key=lambda pair: -len(pair[0])):
            if name:
                index.setdefault(name[0], []).append((name, named))
    return index
