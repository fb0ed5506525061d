"""Having Lark parse a run of ready-made tokens, and building a node for each rule that it finds."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from operator import attrgetter, itemgetter
from typing import Any

from lark import Token, Tree, UnexpectedToken

from i7lite.syntax.grammars import lark_for

# Where a node goes, the builder's method for it, and what picks out its parts.
_Step = tuple[int, Callable[[Any], Any], Callable[[list[Any]], Any]]
_TERMINAL = attrgetter("terminal")
_token = lru_cache(4096)(Token)  # they are slow to make


class Unexpected(Exception):
    """The grammar does not allow the token at a position, which may be just past the last."""

    def __init__(self, position: int, expected: set[str]) -> None:
        self.position = position
        self.expected = expected


class Parser:
    """For grammar/NAME.lark. Like a Lark transformer, one of its builders has a method for a rule.

    Tokens go to one of the `others` if they have any of its terminals. Each is loaded when needed.
    """

    def __init__(
        self,
        name: str,
        builders_for: Callable[[str], list[object]],
        others: Mapping[str, Sequence[str]] = {},
    ) -> None:
        self._name = name
        self._others = {terminal: other for other in others for terminal in others[other]}
        self._lark_for = cache(lark_for)
        self._builders_for = cache(builders_for)
        self._steps = lru_cache(1024)(self._find_steps)  # most sentences share a few shapes

    def parse(self, tokens: Sequence[Any]) -> Any:
        """Each token names its own `terminal`, and is handed to the builder as it is."""
        steps = self._steps(tuple(map(_TERMINAL, tokens)))
        values = [*tokens, *[None] * (1 + len(steps))]
        for place, build, parts_in in steps:
            values[place] = build(parts_in(values))
        return values[len(tokens) + 1]

    def _find_steps(self, terminals: tuple[str, ...]) -> list[_Step]:
        """Innermost first. The places are among the tokens, a None, and then the nodes."""
        steps: list[_Step] = []
        grammar = next(filter(None, map(self._others.get, terminals)), self._name)
        builders = self._builders_for(grammar)
        trees, none = [self._tree(grammar, terminals)], len(terminals)
        for place, tree in enumerate(trees, none + 1):
            parts = []
            for child in reversed(tree.children):
                if isinstance(child, Tree):
                    trees.append(child)
                    parts.append(none + len(trees))
                else:
                    parts.append(none if child is None else child.value)
            builder = next(each for each in builders if hasattr(each, tree.data))
            steps.append((place, getattr(builder, tree.data), _picker(parts[::-1])))
        return steps[::-1]

    def _tree(self, grammar: str, terminals: tuple[str, ...]) -> Tree[Token]:
        """The value of each token in it is its position."""
        parsing = self._lark_for(grammar).parse_interactive()
        position = 0
        try:
            for terminal in terminals:
                parsing.feed_token(_token(terminal, position))
                position += 1
            tree: Tree[Token] = parsing.feed_eof()  # type: ignore[no-untyped-call]
        except UnexpectedToken as error:
            raise Unexpected(position, error.expected) from None
        return tree


def _picker(places: list[int]) -> Callable[[list[Any]], Sequence[Any]]:
    """`itemgetter` gives a sequence only for several places, or for a slice."""
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))
