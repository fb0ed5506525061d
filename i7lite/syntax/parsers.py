"""Having Lark parse a run of ready-made tokens, and building a node for each rule that it finds."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from lark import Token, Tree, UnexpectedToken

from i7lite.syntax.grammars import lark_for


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
        self._subtrees = lru_cache(1024)(self._find_subtrees)  # most sentences share a few shapes

    def parse(self, tokens: Sequence[Any]) -> Any:
        """Each token names its own `terminal`, and is handed to the builder as it is."""
        built: dict[int, Any] = {}

        def part(child: Token | Tree[Token] | None) -> Any:
            if isinstance(child, Token):
                return tokens[child.value]
            return None if child is None else built[id(child)]

        subtrees = self._subtrees(tuple(each.terminal for each in tokens))
        for tree in subtrees:
            built[id(tree)] = getattr(self._builder, tree.data)([*map(part, tree.children)])
        return part(subtrees[-1])

    def _find_subtrees(self, terminals: tuple[str, ...]) -> list[Tree[Token]]:
        """Innermost first. The value of each token in them is its position."""
        parsing = self._lark.parse_interactive()
        position = 0
        try:
            for terminal in terminals:
                parsing.feed_token(Token(terminal, position))
                position += 1
            tree: Tree[Token] = parsing.feed_eof()  # type: ignore[no-untyped-call]
        except UnexpectedToken as error:
            raise Unexpected(position, error.expected) from None
        return list(tree.iter_subtrees())


@cache
def parser_for(name: str, builder: object) -> Parser:
    return Parser(name, builder)
