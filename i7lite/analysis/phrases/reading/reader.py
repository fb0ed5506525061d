"""Reading one piece of wording as a value, a description or a condition.

The readings call each other freely, so they all go through a Reader, which remembers each answer.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, TypeVar

from i7lite import budget
from i7lite.analysis.phrases.reading.conversions import checked
from i7lite.analysis.phrases.reading.nouns import Noun
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.state import Analysis
from i7lite.model import ir
from i7lite.model.entities import Variable
from i7lite.model.kinds import TRUTH, VALUE, Kind
from i7lite.model.primitives import Primitive
from i7lite.problems import Mistake, Problem, messages
from i7lite.source import Word, Words
from i7lite.syntax import limits
from i7lite.wording import after

T = TypeVar("T")
N = TypeVar("N", bound=ir.Node)

_UNREAD: Any = object()
_NO_CALLINGS = nullcontext()
_EFFORT_OF_A_READING = 40  # in words, besides those that it reads


class Reader(ABC):
    """Reads one statement. A reading that does not work out gives None, and may complain."""

    culprit: Words = ()
    unread_condition: Words = ()  # in a preamble that was fine up to its `when`
    words: Words = ()  # those of the phrase whose form is making its code

    def __init__(self, analysis: Analysis, scope: Scope) -> None:
        self.analysis = analysis
        self.world = analysis.world
        self.problems = analysis.problems
        self.standard = self.world.standard
        self.scope = scope
        self.phrasebook = analysis.phrasebook
        self.complaints: list[Mistake] = []  # near misses, of use only if nothing works
        self.mismatches: list[tuple[Words, Kind, Kind]] = []  # words, their kind, the kind wanted
        self._memo: dict[Any, Any] = {}
        self._effort = 0

    def within(self, scope: Scope) -> Reader:
        return type(self)(self.analysis, scope)

    def reading(self, words: Words, wanted: Kind = VALUE) -> ir.Expr | None:
        """A value that suits the kind, not yet converted to it. A spare `the` may come first."""
        if (found := self.term(words, wanted)) or words[0] != "the":
            return found
        rest = after("the", words)
        return self.reading(rest, wanted) if rest else None

    def value(self, words: Words, wanted: Kind = VALUE) -> ir.Expr | None:
        found = self.reading(words, wanted)
        return found and checked(self.world, found, wanted)

    @abstractmethod
    def term(self, words: Words, wanted: Kind = VALUE) -> ir.Expr | None:
        """As `reading`, for a value beside a verb, where `the 3` is not allowed."""

    @abstractmethod
    def noun(self, words: Words) -> Noun | None:
        """A description."""

    @abstractmethod
    def condition(self, words: Words) -> ir.Expr | None:
        """A condition such as follows `when`."""

    @abstractmethod
    def test(self, words: Words) -> ir.Expr | None:
        """A condition such as follows `if`."""

    @abstractmethod
    def text(self, word: Word) -> ir.Expr:
        """A quoted text."""

    @abstractmethod
    def code_for(self, words: Words, sort: str) -> Sequence[ir.Node] | None:
        """Any sort of wording that `diagnose` knows, to see whether a hint would work."""

    def once(self, read: Callable[..., T], words: Words, detail: object = None) -> T:
        key = read, id(words[0]), len(words), detail
        memo = self._memo
        found: T = memo.get(key, _UNREAD)
        if found is _UNREAD:
            self.count_reading(words)
            memo[key] = None  # a reading that needs itself is no reading
            found = memo[key] = read(self, words) if detail is None else read(self, words, detail)
        return found

    def count_reading(self, words: Words) -> None:
        effort = _EFFORT_OF_A_READING + len(words)
        self._effort += effort
        budget.spend(effort // 2)
        if self._effort > limits.READING_EFFORT:
            raise Mistake(messages.PHRASE_TOO_INVOLVED.at(words))

    def seeing(self, callings: Iterable[ir.Local]) -> AbstractContextManager[None]:
        """Let the words that come after a `(called ...)` use its name."""
        named = list(callings)
        return self._seeing(named) if named else _NO_CALLINGS

    @contextmanager
    def _seeing(self, named: list[ir.Local]) -> Iterator[None]:
        outer, self._memo = self._memo, self._memo.setdefault(tuple(named), {})
        self.scope.blocks.append({})
        for local in named:
            self.scope.add(local)
        try:
            yield
        finally:
            self.scope.blocks.pop()
            self._memo = outer

    def blame(self, words: Words) -> None:
        """Note that these words are the part of a longer condition that could not be read."""
        if not self.culprit or len(words) < len(self.culprit):
            self.culprit = words

    def complain(self, problem: Problem) -> None:
        self.complaints.append(Mistake(problem))

    def remarked(self, code: N, warning: Problem) -> N:
        """With a warning, given only if it is kept. It must be new, unlike a `Local` or `TRUE`."""
        code.remarks += (self.analysis.made(warning),)
        return code

    def remark(self, warning: Problem) -> ir.Remark:
        return self.remarked(ir.Remark(True, TRUTH), warning)

    def call(self, primitive: Primitive, *arguments: object, kind: Kind | None = None) -> ir.Call:
        return self.world.call(primitive, *arguments, kind=kind)

    def variable(self, variable: Variable) -> ir.Global:
        return ir.Global(variable, variable.kind)
