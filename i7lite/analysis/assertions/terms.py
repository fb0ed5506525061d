"""Noun phrases in assertions, with their names looked up but nothing yet created."""

from typing import NamedTuple

from i7lite.analysis.adjective_lists import Quality
from i7lite.model.entities import Instance, Variable
from i7lite.model.kinds import Kind
from i7lite.model.verbs import Meaning
from i7lite.source import Words


class Place(NamedTuple):
    """A relation to some other things. With no meaning, it is `here`, `nowhere` or `everywhere`."""

    words: Words
    meaning: Meaning | None
    others: "list[Term]"
    is_clause: bool = False  # it follows a kind or adjective, as in `a room east of the Hall`


class Term:
    """One item of a noun phrase: something known, a new name, a literal, or a description."""

    def __init__(
        self,
        words: Words,
        instance: Instance | None = None,
        variable: Variable | None = None,
        kind: Kind | None = None,
        is_literal: bool = False,
        is_new: bool = False,
    ) -> None:
        self.words = words
        self.instance = instance
        self.variable = variable
        self.is_literal = is_literal
        self.is_new = is_new
        self.is_description = not (instance or variable or is_literal or is_new)
        self.kind = kind
        self.qualities: tuple[Quality, ...] = ()
        self.places: tuple[Place, ...] = ()
        self.properties: tuple[Words, ...] = ()  # each as in `carrying capacity 2`
        self.count: int | None = None
        self.every = False
        self.called: Words = ()

    @property
    def is_plain(self) -> bool:
        """Whether it says nothing about what it names."""
        return not (self.variable or self.kind or self.qualities or self.places or self.properties)

    @property
    def is_place(self) -> bool:
        return bool(self.places) and self.is_description and not (self.kind or self.qualities)

    @property
    def is_general(self) -> bool:
        """Whether it speaks of a kind at large, and not of some new things of that kind."""
        return self.is_description and not self.called and self.count is None

    @property
    def is_nowhere(self) -> bool:
        return self.is_place and self.words in (("nowhere",), ("nothing",))


def place_term(words: Words, meaning: Meaning | None, others: list[Term]) -> Term:
    """One that says only where something is, such as `on the table`."""
    term = Term(words)
    term.places = (Place(words, meaning, others),)
    return term


def in_order_of_creation(terms: list[Term]) -> list[Term]:
    """Nameless things, such as `two chairs`, are made after the rest of their list."""
    if len(terms) == 1:
        return terms
    return sorted(terms, key=lambda term: term.is_description and not term.called)
