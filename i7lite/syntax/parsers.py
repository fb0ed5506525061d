"""Following a grammar's LALR table, and building a node as each production is finished."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

from i7lite.syntax.parse_tables import ABSENT, KEEP, SPLICE, table_for

END = "$END"


class Unexpected(Exception):
    """The grammar does not allow the token at a position, which may be just past the last."""

    def __init__(self, position: int, expected: set[str]) -> None:
        self.position = position
        self.expected = expected


class Parser:
    """For grammar/NAME.lark. As with a Lark transformer, `builder` has a method for each rule."""

    def __init__(self, name: str, builder: object) -> None:
        self._states, productions, self._first, self._last = table_for(name)
        self._productions = [
            (origin, length, getattr(builder, method, None), fates, gives_way)
            for origin, length, method, fates, gives_way in productions
        ]

    def parse(self, tokens: Sequence[Any]) -> Any:
        """Each token names its own `terminal`, and is handed to the builder as it is."""
        states, productions = self._states, self._productions
        path, values = [self._first], []
        for position, token in enumerate((*tokens, None)):
            terminal = token.terminal if token else END
            while (step := states[path[-1]].get(terminal)) is not None and step < 0:
                origin, length, build, fates, gives_way = productions[~step]
                if length != 1 or fates or not gives_way:
                    cut = len(values) - length
                    parts = _shaped(values[cut:], fates) if fates else values[cut:]
                    made = (
                        parts[0]
                        if gives_way and len(parts) == 1
                        else build(parts)
                        if build
                        else parts
                    )
                    values[cut:] = [made]
                del path[len(values) :]
                path.append(states[path[-1]][origin])
                if token is None and path[-1] == self._last:
                    return values[0]
            if step is None:
                raise Unexpected(position, set(states[path[-1]]))
            path.append(step)
            values.append(token)


def _shaped(values: list[Any], fates: tuple[int, ...]) -> list[Any]:
    parts, remaining = [], iter(values)
    for fate in fates:
        value = None if fate == ABSENT else next(remaining)
        if fate in (KEEP, ABSENT):
            parts.append(value)
        elif fate == SPLICE:
            parts += value or ()
    return parts


@cache
def parser_for(name: str, builder: object) -> Parser:
    return Parser(name, builder)
