"""Following a grammar's LALR table, and building a node as each production is finished."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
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
        self._steps = lru_cache(1024)(self._find_steps)  # most sentences share a few shapes

    def parse(self, tokens: Sequence[Any]) -> Any:
        """Each token names its own `terminal`, and is handed to the builder as it is."""
        values: list[Any] = []
        remaining = iter(tokens)
        for reduction in self._steps(tuple([each.terminal for each in tokens])):
            if reduction is None:
                values.append(next(remaining))
                continue
            _, length, build, fates, gives_way = reduction
            cut = len(values) - length
            parts = _shaped(values[cut:], fates) if fates else values[cut:]
            if not gives_way or len(parts) != 1:
                parts = [build(parts) if build else parts]
            values[cut:] = parts
        return values[0]

    def _find_steps(self, terminals: tuple[str, ...]) -> list[Any]:
        """The productions to finish, in order, with a None wherever a token is taken."""
        states, path = self._states, [self._first]
        steps: list[Any] = []
        for position, terminal in enumerate((*terminals, END)):
            while (move := states[path[-1]].get(terminal)) is not None and move < 0:
                origin, length, _, fates, gives_way = production = self._productions[~move]
                if length != 1 or fates or not gives_way:
                    steps.append(production)
                del path[len(path) - length :]
                path.append(states[path[-1]][origin])
                if terminal is END and path[-1] == self._last:
                    return steps
            if move is None:
                raise Unexpected(position, set(states[path[-1]]))
            path.append(move)
            steps.append(None)
        return steps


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
