"""Objects and named values in play."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, cast

from i7lite.model import kinds
from i7lite.model.entities import NO_OBJECT, Instance
from i7lite.model.kinds import Kind
from i7lite.model.routines import Template
from i7lite.runtime.descriptions import Described
from i7lite.runtime.store import Store

Text = str | Template


class _Identity:
    """What never changes about an object. Python reads slots fastest if all share one class."""

    __slots__ = (
        *("__dict__", "state", "instance", "rank", "store", "kind", "kinds", "is_object"),
        *("is_room", "is_thing", "is_direction", "is_region", "is_door", "is_backdrop"),
        *("is_container", "is_supporter", "is_person", "is_animal", "is_device", "is_vehicle"),
        "is_holdall",
    )

    def __init__(
        self, instance: Instance, lineage: frozenset[Kind], store: Store, state: dict[str, Any]
    ) -> None:
        self.__dict__ = self.state = state  # the second name is much the quicker to read
        self.instance, self.rank, self.store = instance, instance.rank, store
        self.kind, self.kinds = instance.kind, lineage
        self.is_object = kinds.OBJECT in lineage
        self.is_room = kinds.ROOM in lineage
        self.is_thing = kinds.THING in lineage
        self.is_direction = kinds.DIRECTION in lineage
        self.is_region = kinds.REGION in lineage
        self.is_door = kinds.DOOR in lineage
        self.is_backdrop = kinds.BACKDROP in lineage
        self.is_container = kinds.CONTAINER in lineage
        self.is_supporter = kinds.SUPPORTER in lineage
        self.is_person = kinds.PERSON in lineage
        self.is_animal = kinds.ANIMAL in lineage
        self.is_device = kinds.DEVICE in lineage
        self.is_vehicle = kinds.VEHICLE in lineage
        self.is_holdall = kinds.HOLDALL in lineage


class Obj(_Identity):
    """An object, or a named value, in one game. Its `state` holds its attributes.

    Assigning to an attribute is recorded, so it can be undone; never change one in place. An
    object provides a property when the slot is in its `state`. Otherwise, for the library's
    convenience, a built-in property reads as the default given here.
    """

    __slots__ = ()

    assigned: tuple[str, ...] = ()  # the slots that play has set, even to what they were
    holder: Obj  # what it is in, on, carried by, worn by or part of; a region's outer region
    contents: tuple[Obj, ...] = ()  # newest first, without parts
    parts: tuple[Obj, ...] = ()
    is_part = worn = False
    exits: dict[Obj, Obj] = {}  # of a room: direction to room or door
    exits_assigned: tuple[Obj, ...] = ()  # the directions that play has set
    sides: tuple[Obj, ...] = ()  # of a door: its rooms, front side first
    found_in: tuple[Obj, ...] = ()  # of a backdrop: its rooms and regions
    everywhere = False
    found_where: Described | None = None  # of a backdrop: the description that its rooms fit

    printed_name: Text = ""
    printed_plural_name: Text = ""
    indefinite_article: Text = ""
    list_grouping_key: Text = ""
    description: Text = ""
    initial_appearance: Text = ""
    plural_named = proper_named = ambiguously_plural = privately_named = False
    lit = False  # also `lighted`
    visited = edible = fixed_in_place = scenery = wearable = pushable_between_rooms = False
    handled = undescribed = mentioned = marked_for_listing = False
    open = openable = locked = lockable = transparent = enterable = switched_on = False
    female = neuter = recurring = addressable = False
    carrying_capacity = 100
    map_region: Obj
    opposite: Obj
    matching_key: Obj
    leading_through_destination: Obj

    if not TYPE_CHECKING:  # hidden, or mypy would accept any misspelt attribute

        def __setattr__(self, slot: str, value: Any) -> None:
            state = self.state
            if id(state) not in self.store.changes:
                self.store.touch(state)
            state[slot] = value
            if slot not in state["assigned"]:
                state["assigned"] += (slot,)

    def provides(self, slot: str) -> bool:
        return slot in self.state

    def __lt__(self, other: Obj) -> bool:
        return self.rank < other.rank

    def __le__(self, other: Obj) -> bool:
        return self.rank <= other.rank

    def __repr__(self) -> str:
        return repr(self.instance)


_RANK = attrgetter("rank")


def in_master_order(objects: Iterable[Obj]) -> list[Obj]:
    return sorted(objects, key=_RANK)


class _Nothing(Obj):
    __slots__ = ()

    def __bool__(self) -> bool:
        return False

    def __setattr__(self, slot: str, value: Any) -> None:
        pass


def _make(of_class: type[Obj], identity: _Identity) -> Obj:
    identity.__class__ = of_class  # only now, since an Obj records whatever is assigned to it
    return cast(Obj, identity)


# False, of no kind, and with no properties.
NOTHING = _make(_Nothing, _Identity(NO_OBJECT, frozenset(), Store(), {}))
NOTHING.state["holder"] = NOTHING
for _slot in ("map_region", "opposite", "matching_key", "leading_through_destination"):
    setattr(Obj, _slot, NOTHING)


# These are read most, and Python finds them sooner if they are in the same place in every object.
_NOWHERE = {"holder": NOTHING, "contents": (), "parts": (), "is_part": False, "assigned": ()}


@lru_cache(maxsize=1024)
def _lineage_of(kind: Kind) -> frozenset[Kind]:
    return frozenset(kind.lineage())


def new_object(instance: Instance, store: Store) -> Obj:
    """It is nowhere, and has no properties yet."""
    return _make(Obj, _Identity(instance, _lineage_of(instance.kind), store, _NOWHERE.copy()))
