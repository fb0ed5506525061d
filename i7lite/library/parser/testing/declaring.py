"""How a testing command is declared."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from i7lite.library.declare import setup
from i7lite.library.parser.grammar_notation import elements_of
from i7lite.model.grammar import Line
from i7lite.model.routines import Native
from i7lite.model.world import World

F = TypeVar("F", bound=Native)


def command(*wordings: str) -> Callable[[F], F]:
    """The function gets the game and each token's value. It returns True if a turn is to pass."""

    def record(function: F) -> F:
        @setup()
        def _(world: World) -> None:
            for wording in wordings:
                verb, _, rest = wording.partition(" ")
                line = Line(elements_of(rest))
                line.testing = function
                world.grammar.testing.setdefault(verb, []).append(line)

        return function

    return record
