"""Having Lark parse a run of ready-made tokens, and building a node for each rule that it finds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from lark import Token, Tree, UnexpectedToken

from i7lite.syntax.grammars import lark_for

_Step = tuple[Callable[[list[Any]], Any], list[int]]  # a builder's method, and its parts' places
_TERMINAL = attrgetter("terminal")


class Unexpected(Exception):
    """The grammar does not allow the token at a position, which may be just past the last."""

    def __init__(self, position: int, expected: set[str]) -> None:
        self.position = position
        self.expected = expected


class Parser:
    """For grammar/NAME.lark. As with a Lark transformer, `builder` has a method for each rule."""

    def __init__(self, name: str, builder: object) -> None:
        self._lark = lark_for(name)
        self._builder = builder
        self._steps = lru_cache(1024)(self._find_steps)  # most sentences share a few shapes

    def parse(self, tokens: Sequence[Any]) -> Any:
        """Each token names its own `terminal`, and is handed to the builder as it is."""
        values = [*tokens, None]
        value_at = values.__getitem__
        for build, places in self._steps(tuple(map(_TERMINAL, tokens))):
            values.append(build([*map(value_at, places)]))
        return values[-1]

    def _find_steps(self, terminals: tuple[str, ...]) -> list[_Step]:
        """Innermost first. The places are among the tokens, a None, and the earlier nodes."""
        steps: list[_Step] = []
        places = {id(None): len(terminals)}
        for tree in self._tree(terminals).iter_subtrees():
            parts = [
                each.value if isinstance(each, Token) else places[id(each)]
                for each in tree.children
            ]
            steps.append((getattr(self._builder, tree.data), parts))
            places[id(tree)] = len(terminals) + len(steps)
        return steps

    def _tree(self, terminals: tuple[str, ...]) -> Tree[Token]:
        """The value of each token in it is its position."""
        parsing = self._lark.parse_interactive()
        position = 0
        try:
            for terminal in terminals:
                parsing.feed_token(Token(terminal, position))
                position += 1
            tree: Tree[Token] = parsing.feed_eof()  # type: ignore[no-untyped-call]
        except UnexpectedToken as error:
            raise Unexpected(position, error.expected) from None
        return tree


@cache
def parser_for(name: str, builder: object) -> Parser:
    return Parser(name, builder)
