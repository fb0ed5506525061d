"""The things that assertions create: instances, properties, variables, relations and tables."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from i7lite.model.kinds import OBJECT, Kind
from i7lite.model.routines import Native, Routine
from i7lite.source import Words

NEVER_STORED_ADJECTIVES = ("visible", "invisible", "touchable", "untouchable")

# A value as the source gives it: an `int` (also times, characters and whole-number units), a
# `float`, a `bool`, a `str` or `Template`, a `list`, a `StoredAction`, or the entity that it names.
# Its kind says which, so test its type before use.
Constant = object

Attachment = Literal["in", "on", "carried", "worn", "part"]


class Instance:
    """An object, or a named value of an enumerated kind, as it stands when play begins."""

    def __init__(self, name: str, kind: Kind, where: Words = ()) -> None:
        self.name = name  # as written, without its article; "" if it has none
        self.kind = kind
        self.where = where  # the mention that created it; empty if it is built in
        self.index = -1  # in World.instances, which is in order of creation
        self.rank = 0  # an object's place in master order; a value's place in its kind, from 1
        self.values: dict[Property, Constant] = {}  # every property that it provides
        self.holder: Instance | None = None  # for a region, the region around it
        self.attachment: Attachment = "in"
        self.exits: dict[Instance, Instance] = {}  # of a room: direction to room or door
        self.sides: list[Instance] = []  # of a door: its rooms, front side first
        self.found_in: list[Instance] = []  # of a backdrop: its rooms and regions
        self.everywhere = False
        self.capitalised_name = ""  # for `[The X]`, if it was declared proper and in lower case
        self.kind_stated: Words = ()  # the sentence that gave its kind, unless that was inferred
        self.placed_at: Words = ()  # the first sentence to say where it is, even `nowhere`
        self.stated: dict[Property, Words] = {}  # where the source gives its own values
        self.exits_stated: dict[Instance, Words] = {}  # by direction; implied exits are not here
        self.exits_implied: dict[Instance, Words] = {}  # by direction: what implied the way back

    def object_in(self, prop: "Property") -> "Instance | None":
        """The value of a property that holds an object, if this provides it."""
        value = self.values.get(prop)
        return value if isinstance(value, Instance) else None

    def __repr__(self) -> str:
        return self.name or self.kind.name


NO_OBJECT = Instance("nothing", OBJECT)


class Default(NamedTuple):
    """What a kind says about a property. A `certain` default cannot be contradicted."""

    value: Constant
    certain: bool = False
    where: Words = ()


@dataclass(eq=False, repr=False)
class Property:
    """A value property, or an either/or one, whose kind is TRUTH."""

    name: str
    kind: Kind
    slot: str  # the attribute that holds it in play
    either_or: bool = False
    opposite: str = ""  # the adjective for False, if there is one
    owners: list[Kind | Instance] = field(default_factory=list)
    defaults: dict[Kind, Default] = field(default_factory=dict)
    setter: Native | None = None  # (game, owner, value), if a write has side effects
    where: Words = ()

    def is_provided_by(self, owner: Kind | Instance) -> bool:
        kind = owner.kind if isinstance(owner, Instance) else owner
        return owner in self.owners or not set(kind.lineage()).isdisjoint(self.owners)


@dataclass(eq=False, repr=False)
class Variable:
    """A global, a named constant, or a variable of an action, activity or rulebook."""

    name: str
    kind: Kind
    slot: str  # the attribute of the game that holds it
    initial: Constant = None  # None for the kind's default
    constant: bool = False
    shared: bool = False  # it belongs to an action, activity or rulebook, and has no global name
    matched_as: str = ""  # the preposition that tests it in an action pattern
    getter: Native | None = None  # (game), if it stands for something that is held elsewhere
    setter: Native | None = None  # (game, value), if a write has side effects
    where: Words = ()


@dataclass(eq=False, repr=False)
class Sense:
    """What an adjective means for one kind or instance. One of the next three fields is set."""

    domain: Kind | Instance
    property: Property | None = None  # true when the property has `value`
    test: Routine | None = None  # (value) -> bool; the adjective is true when it gives `value`
    measure: Property | None = None  # with `test`: the property that `-er` and `-est` compare
    value: bool | Instance = True
    setter: Native | None = None  # (game, value, truth), if `now` can change a tested adjective
    where: Words = ()


@dataclass(eq=False, repr=False)
class Adjective:
    """An adjective and its senses. The narrowest that fits a value is used."""

    name: str
    senses: list[Sense] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Relation:
    """A relation. It is stored as pairs unless it has a `test`."""

    name: str  # without the word "relation"
    left: Kind
    right: Kind
    one_left: bool = False  # each right-hand value has at most one partner
    one_right: bool = False
    symmetric: bool = False
    in_groups: bool = False
    fast_routes: bool = False
    left_property: Property | None = None  # of a right-hand value, holding its one partner
    right_property: Property | None = None
    pairs: list[tuple[Constant, Constant]] = field(
        default_factory=list
    )  # at first, unless in a property
    test: Routine | None = None  # (left, right) -> bool
    make: Native | None = None  # with `test`: (game, left, right), for `now`
    unmake: Native | None = None
    rights: Native | None = None  # (game, left) -> all that could pass `test`, in looping order
    lefts: Native | None = None
    comparison: Literal["<", ">", "<=", ">="] | None = None  # if it is one of those
    direction: Instance | None = None  # of a mapping relation
    where: Words = ()  # the whole defining sentence


@dataclass(eq=False, repr=False)
class Column:
    """A table column. The name, and so the kind, is shared by every table that has it."""

    name: str
    kind: Kind
    where: Words = ()


@dataclass(eq=False, repr=False)
class Table:
    """A table as it stands when play begins. A blank entry is None."""

    name: str  # as it is printed: "Table of Orders"
    columns: dict[Column, list[Constant]] = field(default_factory=dict)
    where: Words = ()
    rows: list[list[Words]] = field(default_factory=list)  # as written, so without added blank ones
    defines: list[Instance] = field(default_factory=list)  # the values that its rows store
    properties: dict[Column, Property] = field(default_factory=dict)  # of those values


@dataclass(eq=False, repr=False)
class Equation:
    """A named equation, kept as words until a phrase asks for it to be solved."""

    name: str
    words: Words


@dataclass(eq=False, repr=False)
class TestScript:
    """`Test me with "a / b" in the Kitchen holding the jam`."""

    name: str
    commands: list[str]
    place: Instance | None
    holding: list[Instance]
    where: Words


@dataclass(eq=False, repr=False)
class Extension:
    """An included extension. The library may add phrases and more to a built-in one."""

    title: str
    author: str
    version: str
    built_in: bool
    is_modest: bool = False  # it says `Use authorial modesty`
