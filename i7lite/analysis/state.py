"""What analysis holds while it reads a story, and how what it has read enters the world.

Words are read in many ways, and most of those are dropped. So a reading gives code, with its texts,
topics, histories and warnings hanging from it, and only `keep` puts those in the world. Most
code has none, so each is announced with `made`. A few readings do change what later ones give, such
as the first use of a generic phrase, and they set `has_side_effects`.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from i7lite.analysis.mentions import Mentions
from i7lite.analysis.phrases.reading.phrasebook import Phrasebook
from i7lite.budget import Budget
from i7lite.model import ir
from i7lite.model.grammar import Topic
from i7lite.model.kinds import TEXT
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import PastCondition, Rule
from i7lite.model.world import World
from i7lite.problems import Problem, Problems
from i7lite.source import SourceFile, Word
from i7lite.syntax.outline import read_outline
from i7lite.syntax.structure_nodes import Definition, Outline

Product = Template | Topic | PastCondition | Problem
T = TypeVar("T")
P = TypeVar("P", bound=Product)
_HOLDERS = {Template, Topic, PastCondition, list}  # the constants that are or may hold products


class Analysis:
    """One reading of one story, which fills in a world."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.problems = Problems()
        self.budget = Budget()
        self.doubtful: set[str] = set()  # words that only a faulty sentence would have defined
        self.phrasebook = Phrasebook(world)
        self.waiting: deque[Routine] = deque()  # to be read once every name is known
        self.mentions = Mentions(world)
        self.definitions: dict[Rule, Definition] = {}  # of the rules that have source
        self.editable: object = None  # its `Rules`, unless any edit needs a fresh start
        self.is_misdeclared = False  # it had errors before any body was read
        self.has_side_effects = False  # a reading has changed what later ones will give
        self.implies_scoring = False  # it changes the score, but does not say `Use scoring`
        self.compiled: list[Routine] | None = None  # by its games, once it can be played
        self.products_made = 0  # by all readings, kept or not
        self._kept: set[object] = set()
        self._sites: dict[str, dict[tuple[str, int], int]] = {}

    def read_outline(self, file: SourceFile, folders: list[str]) -> Outline:
        return read_outline(file, self.problems, folders)

    def made(self, product: P) -> P:
        """Whatever makes a product to hang from code must say so, or `keep` may not look for it."""
        self.products_made += 1
        return product

    def keep(self, code: Sequence[ir.Node], made_before: int | None = None) -> None:
        """Make part of the story all that this code has brought with it.

        `made_before` is what `products_made` was before any of it was read, if that is known.
        """
        self.mentions.note_all(code)
        if made_before == self.products_made:
            return
        for made in products_of(code):
            if isinstance(made, Problem):
                self.problems.add(made)
            elif (identity := identity_of(made)) not in self._kept:
                self._kept.add(identity)
                self._add(made)

    def _add(self, made: Template | Topic | PastCondition) -> None:
        match made:
            case Topic() if made.texts:  # and so is no default value
                self.world.topics.append(made)
            case Template():
                self.world.templates.append(made)
                self.waiting.append(made.routine)
            case PastCondition():
                self.world.past_conditions.append(made)
                self.keep(made.test.body)

    def keep_declared_text(self, word: Word, value: str | Template) -> None:
        """A quoted text that is the whole of a value outside any rule, such as a description."""
        if isinstance(value, Template):
            self.keep([ir.Const(value, TEXT)])

    def end_assertions(self) -> None:
        """The preambles of rules are read next."""

    def read_each(self, parts: Iterable[T], read: Callable[[T], None]) -> None:
        """For parts of the story, such as preambles, that do not depend on one another."""
        for part in parts:
            read(part)

    def end_declarations(self) -> None:
        """From here on, only wording that was put off is read."""
        self.is_misdeclared = self.problems.has_errors

    def read_waiting(self) -> None:
        """Read and keep all the wording that was put off. One routine may bring others."""
        while self.waiting:
            self.world.routines.append(routine := self.waiting.popleft())
            self._read(routine)

    def _read(self, routine: Routine) -> None:
        made_before = None if routine.is_read else self.products_made
        with self.problems:
            routine.prepare()
        self.keep(routine.body, made_before)

    def following(self, edited: SourceFile, allowance: Budget, undo: ExitStack) -> Analysis | None:
        """Itself, revised for the edited file, or an unread analysis that takes over its syntax.

        Even if it gives None, this one is as it was only once `undo` has been closed.
        """
        return None

    def site(self, word: Word, position: int, wording: str) -> str:
        """A name for one place in the source, which survives most edits to the story."""
        return f"{self._copy_number(word, wording)}:{position}:{wording}"

    def _copy_number(self, word: Word, wording: str) -> int:
        """Places that have the same wording are numbered as they are read."""
        copies = self._sites.setdefault(wording, {})
        return copies.setdefault((word.file.name, word.start), len(copies))

    @contextmanager
    def aside(self, problems: Problems) -> Iterator[None]:
        """For reading wording that is no part of the story, once the story has been read."""
        outer = self.problems, self.waiting, self.mentions
        self.problems, self.waiting, self.mentions = problems, deque(), Mentions(self.world)
        try:
            yield
        finally:
            self.problems, self.waiting, self.mentions = outer


def identity_of(made: Template | Topic | PastCondition) -> object:
    return made.key if isinstance(made, PastCondition) else made


def products_of(code: Iterable[ir.Node]) -> Iterator[Product]:
    """The texts, topics, histories and warnings in some code."""
    for each in code:
        for node in each.walk():
            if node.remarks:
                yield from node.remarks
            if type(node) is ir.Const and type(node.value) in _HOLDERS:
                yield from _products_in(node.value)


def _products_in(constant: object) -> Iterator[Product]:
    if isinstance(constant, list):
        for entry in constant:
            yield from _products_in(entry)
    elif isinstance(constant, Template | Topic | PastCondition):
        yield constant
