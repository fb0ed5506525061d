"""Routines: the pieces of code that a story is made of."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from threading import RLock
from typing import Any, TypeVar

from i7lite.model.code import Local, Node, Statement
from i7lite.source import Word, Words

Native = Callable[..., Any]  # a Python function whose first argument is the game
F = TypeVar("F", bound=Native)

# Games share their story, across threads. Hold this to read more wording into it during play.
READING = RLock()


def quick(function: F) -> F:
    """Mark a native that takes no longer for a long text, list or table than for a short one.

    Otherwise compiled code pays, as it counts its work, for each that is passed or returned.
    """
    vars(function)["is_quick"] = True
    return function


class Routine:
    """Code that is called as `routine.run(game, *arguments)`, and compiled on its first call.

    It holds no state, so every game of a story shares it.
    """

    is_of_rule = False  # a rule's body, or the rest of its guard: whoever runs it takes fuel
    _nodes: list[Node] | None = None

    def __init__(self, where: Words = (), analyse: Callable[[Routine], None] | None = None) -> None:
        self.where = where
        self.parameters: list[Local] = []
        self.body: list[Statement] = []
        self.run: Native = self.compile_and_run
        self.function: Native | None = None  # what it runs, if that is written in Python
        self._analyse = self._analyse_again = analyse

    @staticmethod
    def native(function: Native) -> Routine:
        routine = Routine()
        routine.run = routine.function = function
        return routine

    @property
    def is_read(self) -> bool:
        return self._analyse is None

    def prepare(self) -> None:
        """Fill in the parameters and body, if that was put off."""
        analyse, self._analyse = self._analyse, None
        if analyse:
            analyse(self)

    def forget(self) -> None:
        """Have it read again, since its wording has changed."""
        self.parameters, self.body, self._analyse = [], [], self._analyse_again
        self._nodes = None

    def nodes(self) -> list[Node]:
        """All that its body walks through. Ask only once the story has been read."""
        if self._nodes is None:
            self._nodes = [*chain.from_iterable(map(Node.walk, self.body))]
        return self._nodes

    def prepare_in_play(self) -> None:
        with READING:
            analyse = self._analyse
            try:
                self.prepare()
            except BaseException:  # such as Ctrl-C, after which the next call must try again
                self._analyse = analyse
                raise

    def compile_and_run(self, game: Any, *arguments: object) -> Any:
        with READING:
            if self.run == self.compile_and_run:
                self.prepare_in_play()
                self.run = game.compile(self)
        return self.run(game, *arguments)


class Template:
    """A text with substitutions. Running its routine prints it. Plain texts are just `str`."""

    def __init__(self, source: str | Word, routine: Routine) -> None:
        self.source = source  # with its quotation marks
        self.routine = routine
