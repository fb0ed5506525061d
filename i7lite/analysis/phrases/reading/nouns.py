"""Noun phrases in conditions and patterns, before they are turned into tests."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from i7lite.model import ir
from i7lite.model.entities import Adjective
from i7lite.model.kinds import OBJECT, VALUE, Kind, common_kind
from i7lite.model.verbs import Meaning, Tense
from i7lite.source import Words


class Link(NamedTuple):
    """A verb, or a preposition, and the words after it. Without a meaning it is plain `is`."""

    meaning: Meaning | None
    negated: bool
    tense: Tense
    rest: Words
    verb: Words = ()  # as it is written


class Noun:
    """`two open containers (called the pair) in the Hall`, or just one value."""

    clauses: tuple[Callable[[ir.Expr], ir.Expr | None], ...] = ()  # each gives a test of a term
    clause_words: Words = ()  # from where the first clause begins
    called: ir.Local | None = None

    def __init__(
        self,
        words: Words,
        kind: Kind | None = None,
        value: ir.Expr | None = None,
        adjectives: tuple[tuple[Adjective, bool], ...] = (),
        quantifier: ir.Quantifier | None = None,
    ):
        self.words = words
        self.kind = kind  # if the words name one
        self.value = value  # if they name one thing
        self.adjectives = adjectives  # each with its truth
        self.quantifier = quantifier

    def but(self, **changes: Any) -> "Noun":
        changed = Noun(self.words)
        vars(changed).update(vars(self), **changes)
        return changed

    @property
    def is_value(self) -> bool:
        return self.value is not None and not (self.adjectives or self.clauses or self.called)

    @property
    def quantifier_restricts(self) -> bool:
        """Whether its quantifier says more than `all`, which a plain description implies."""
        return self.quantifier not in (None, ir.ALL)

    @property
    def is_kind(self) -> bool:
        qualified = self.quantifier or self.adjectives or self.clauses
        return self.kind is not None and not qualified

    @property
    def is_adjectives(self) -> bool:
        return self.kind is None and self.value is None

    @property
    def domain(self) -> Kind:
        """The narrowest kind that covers all that it could describe."""
        if self.value is not None:
            return self.value.kind
        if self.kind or not self.adjectives:
            return self.kind or OBJECT
        found, *others = _domains(self.adjectives[0][0])
        for other in others:
            found = common_kind(found, other) or found
        return OBJECT if found is VALUE else found


def _domains(adjective: Adjective) -> Iterator[Kind]:
    for sense in adjective.senses:
        yield sense.domain if isinstance(sense.domain, Kind) else sense.domain.kind


def callings_in(node: ir.Node) -> list[ir.Local]:
    """The names that `(called ...)` gives in some typed code."""
    binds = (each for each in node.walk() if isinstance(each, ir.Bind) and each.calling)
    return list(dict.fromkeys(each.local for each in binds))
