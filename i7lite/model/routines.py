"""Routines: the pieces of code that a story is made of."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from i7lite.source import Word, Words

if TYPE_CHECKING:
    from i7lite.model.ir import Local, Statement

Native = Callable[..., Any]  # a Python function whose first argument is the game


class Routine:
    """Code that is called as `routine.run(game, *arguments)`, and compiled on its first call.

    It holds no state, so every game of a story shares it.
    """

    def __init__(self, where: Words = (), analyse: Callable[[Routine], None] | None = None) -> None:
        self.where = where
        self.parameters: list[Local] = []
        self.body: list[Statement] = []
        self.run: Native = self._compile_and_run
        self._analyse = analyse

    @staticmethod
    def native(function: Native) -> Routine:
        routine = Routine()
        routine.run = function
        return routine

    def prepare(self) -> None:
        """Fill in the parameters and body, if that was put off."""
        analyse, self._analyse = self._analyse, None
        if analyse:
            analyse(self)

    def _compile_and_run(self, game: Any, *arguments: object) -> Any:
        if self.run == self._compile_and_run:
            self.prepare()
            self.run = game.compile(self)
        return self.run(game, *arguments)


class Template:
    """A text with substitutions. Running its routine prints it. Plain texts are just `str`."""

    def __init__(self, source: str | Word, routine: Routine) -> None:
        self.source = source  # with its quotation marks
        self.routine = routine
