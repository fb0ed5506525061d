"""Noun phrases in assertions, with their names looked up but nothing yet created."""

from dataclasses import dataclass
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


@dataclass(eq=False, repr=False)
class Term:
    """One item of a noun phrase: something known, a new name, a literal, or a description."""

    words: Words
    instance: Instance | None = None
    variable: Variable | None = None
    is_literal: bool = False
    is_new: bool = False
    kind: Kind | None = None
    qualities: tuple[Quality, ...] = ()
    places: tuple[Place, ...] = ()
    properties: tuple[Words, ...] = ()  # each as in `carrying capacity 2`
    count: int | None = None
    every: bool = False
    called: Words = ()

    @property
    def is_description(self) -> bool:
        return not (self.instance or self.variable or self.is_literal or self.is_new)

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


def in_order_of_creation(terms: list[Term]) -> list[Term]:
    """Nameless things, such as `two chairs`, are made after the rest of their list."""
    if len(terms) == 1:
        return terms
    return sorted(terms, key=lambda term: term.is_description and not term.called)
