"""The state of one attempt to match a command's words against one line of grammar."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from i7lite.library.parser.errors import Error
from i7lite.model.grammar import Line, ObjectToken
from i7lite.model.rules import Purpose
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.snippets import typed_command

SEPARATORS = frozenset((".", "then", ","))
CONNECTIVES = frozenset(("and", ",", "but", "except"))

Echoed = str | Obj | list[Obj]  # a word, an object, or a list of objects
VALUE = "\0"  # in an echo, stands for any value


class Found(NamedTuple):
    """What some words matched, and the position after them."""

    end: int
    value: Any = None


class Reparse(Exception):
    """The reply to a question has made a new command."""

    def __init__(self, text: str) -> None:
        self.text = text


# Names can contain object tokens, which match names. This breaks that circle. The arguments
# after the token are the position, and whether the token is the last in its line.
ObjectReader = Callable[["Reading", ObjectToken, int, bool], Found | None]

_NO_LINE = Line(())


@lru_cache(maxsize=64)
def _cut(words: tuple[str, ...], size: int) -> tuple[str, ...]:
    return tuple(word[:size] for word in words)


class Reading:
    """Positions count the command's words from 0."""

    def __init__(self, g: Game, read_objects: ObjectReader, actor: Obj) -> None:
        self.g = g
        self.read_objects = read_objects
        self.actor = actor
        self.typed = typed_command(g)
        self.words = _cut(self.typed.words, g.world.grammar.word_size)
        self.verb = ""
        self.quiet = False  # it guesses where it would ask, and leaves OOPS alone
        self.tried_several = False  # a token of this verb that allows several objects
        self.failed_name_at: int | None = None
        self.naming: set[tuple[Obj, int]] = set()  # names in progress, and where they start
        self.begin(_NO_LINE)

    def begin(self, line: Line) -> None:
        self.line = line
        self.element = 0  # the index of the one being matched
        self.reached = 0  # the word that is being read
        self.error = Error.NOT_UNDERSTOOD
        self.values: list[Any] = []  # from the tokens so far
        self.echo: list[Echoed] = []  # one for each element so far
        self.guessed_from: int | None = None  # the first element that has to be announced
        self.assumed: list[str] = []  # literal words that were not typed
        self.foreseen = NOTHING  # the second noun, if it was looked up in advance
        self.said_all = False
        self.said_plural = False  # for a token that allows several, even if there was only one
        self.shortfall: int | None = None  # how many there were, if more were asked for

    def word(self, at: int) -> str:
        """The cut word at a position, or "" past the end."""
        return self.words[at] if at < len(self.words) else ""

    def whole_word(self, at: int) -> str:
        return self.typed.words[at] if at < len(self.words) else ""

    def has_run_out(self, at: int) -> bool:
        return at >= len(self.words)

    def note_guess(self) -> None:
        if self.guessed_from is None:
            self.guessed_from = self.element

    def aside(self) -> Reading:
        """A copy for looking at other words, which asks nothing and leaves this one as it is."""
        other = object.__new__(Reading)
        vars(other).update(vars(self), quiet=True)
        return other

    @property
    def purpose(self) -> Purpose:
        return self.line.action.purpose if self.line.action else Purpose.OTHER

    @property
    def is_talking(self) -> bool:
        """With no line yet, the words being read are a name before a comma."""
        action, standard = self.line.action, self.g.standard
        talking = (
            standard.asking_it_about,
            standard.telling_it_about,
            standard.answering_it_that,
            standard.asking_it_for,
        )
        return action in talking if action else self.line is _NO_LINE

    @property
    def is_taking(self) -> bool:
        return self.purpose is Purpose.FETCHING
