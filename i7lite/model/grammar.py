"""What the player may type: the result of `Understand` sentences."""

from collections.abc import Sequence
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from i7lite.model.entities import Constant, Instance, Property, Relation
from i7lite.model.kinds import OBJECT, Kind
from i7lite.model.routines import Native, Routine, Template
from i7lite.model.rules import Action
from i7lite.source import Words

WORD_SIZE = 9  # words are compared by this many letters, unless the story asks for more


class Literal(NamedTuple):
    """One word of a line, with its alternatives: `in/into/--`."""

    words: tuple[str, ...]
    optional: bool = False


class Preference(Enum):
    """The built-in object tokens. Each prefers different things when a name is ambiguous."""

    ANY = "something"
    HELD = "something preferably held"
    PERSON = "someone"
    MANY = "things"
    MANY_HELD = "things preferably held"
    OTHERS = "other things"
    INSIDE = "things inside"


class ObjectToken:
    """A gap for the name of an object. With a `kind`, it accepts only what fits a description."""

    def __init__(
        self,
        preference: Preference = Preference.ANY,
        kind: Kind | None = None,
        test: Routine | None = None,
        anywhere: bool = False,
        description: object = None,
    ) -> None:
        self.preference = preference
        self.kind = kind
        self.test = test
        self.anywhere = anywhere  # `[any ...]`: the object need not be in scope
        self.description = description  # to rank lines by: as analysis read it, or its wording
        self.allows_several = preference not in (Preference.ANY, Preference.HELD, Preference.PERSON)


class TextToken:
    """`[text]`: any words at all."""


class ValueToken(NamedTuple):
    """A gap for a number, a time, a named value or a unit."""

    kind: Kind
    test: Routine | None = None
    description: object = None
    duration: bool = False  # `[a time period]`


class NamedToken:
    """A token that the story defines: `Understand "atop" or "on top of" as "[upon]"`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.lines: list[Line] = []
        self.kind: Kind | None = None  # of the value that its lines pass on, if they do
        self.routine: Routine | None = None  # in Inform 6: (position) -> where it ends, or None


class RelatedToken(NamedTuple):
    """`[something related by containment]`, in an object's name."""

    relation: Relation
    reversed: bool


Token = ObjectToken | TextToken | ValueToken | NamedToken | RelatedToken
Element = Literal | Token


def gives_value(element: Element) -> bool:
    if isinstance(element, NamedToken):
        return element.kind is not None
    return isinstance(element, (ObjectToken, TextToken, ValueToken))


def kind_given(element: Element) -> Kind | None:
    """The kind of what a token stands for. `[text]` has none."""
    if isinstance(element, ObjectToken):
        return element.kind or OBJECT
    return element.kind if isinstance(element, ValueToken | NamedToken) else None


def as_written(element: Element) -> str:
    """As it would be written in an `Understand` sentence."""
    if isinstance(element, Literal):
        return "/".join(element.words + ("--",) * element.optional)
    if isinstance(element, ObjectToken):
        return f"[{element.description or element.preference.value}]"
    return "[text]" if isinstance(element, TextToken) else f"[{kind_given(element)}]"


class Line:
    """A pattern of words, and what typing it means. A command's line leaves out its verb."""

    condition: Routine | None = None
    action: Action | None = None
    reversed: bool = False  # `(with nouns reversed)`
    mistake: str | Template | None = None  # the reply to a mistake
    testing: Native | None = None  # a testing command: (game, *nouns)
    value: Constant = None  # that it stands for
    plural: bool = False  # `as the plural of`

    def __init__(self, elements: tuple[Element, ...], where: Words = ()) -> None:
        self.elements = elements
        self.where = where

    @cached_property
    def openers(self) -> frozenset[str] | None:
        """The words that it can begin with, or None if only trying it will tell. Ask in play."""
        first = self.elements[0] if self.elements else None
        if isinstance(first, NamedToken) and not first.routine:
            return openers_of(first.lines)
        return frozenset(first.words) if isinstance(first, Literal) and not first.optional else None


def openers_of(lines: Sequence[Line]) -> frozenset[str] | None:
    """The words that any of them can begin with, or None if only trying them will tell."""
    openers = [line.openers for line in lines if line.openers]
    return frozenset().union(*openers) if len(openers) == len(lines) else None


class Topic:
    """A pattern of words used as a value: `"rain/snow" or "bad weather"`."""

    def __init__(self, texts: Words) -> None:
        self.texts = texts  # each is a quoted text
        self.lines: list[Line] = []

    @cached_property
    def openers(self) -> frozenset[str] | None:
        """As for a line."""
        return openers_of(self.lines)


class VisibleProperty(NamedTuple):
    """`Understand the colour property as describing a pot`, or only `referring to` it."""

    property: Property
    describes: bool
    condition: Routine | None


class Synonyms:
    """What `Understand` sentences say about one object, or one kind of object."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self.phrases: list[Line] = []
        self.properties: list[VisibleProperty] = []


class Naming(NamedTuple):
    """Everything that one object answers to."""

    words: frozenset[str]
    phrases: tuple[Line, ...] = ()
    properties: tuple[VisibleProperty, ...] = ()
    family: Instance | Kind | None = None  # the narrowest that has grammar of its own


class Grammar:
    """Every command, name and token that the story understands. Its words are already cut."""

    def __init__(self) -> None:
        self.word_size = WORD_SIZE
        self.commands: dict[str, list[Line]] = {}  # by verb; synonyms share one list
        self.verbless: list[Line] = []  # commands that begin with a token
        self.testing: dict[str, list[Line]] = {}  # these give way to the story's own verbs
        self.tokens: dict[str, NamedToken] = {}
        self.synonyms: dict[Instance | Kind, Synonyms] = {}
        self.values: dict[Kind, list[Line]] = {}  # other ways to type a value
        self.states: dict[tuple[Property, bool], list[Line]] = {}  # or an either/or state
        self.namings: dict[Instance, Naming] = {}
        self.plurals: set[str] = set()
        self.prepositions: set[str] = set()  # literal words that follow some verb

    def cut(self, word: str) -> str:
        return word[: self.word_size]

    def synonyms_of(self, owner: Instance | Kind) -> Synonyms:
        return self.synonyms.setdefault(owner, Synonyms())
