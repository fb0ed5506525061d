"""Objects and named values in play."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from i7lite.model import kinds
from i7lite.model.entities import NO_OBJECT, Instance
from i7lite.model.kinds import Kind
from i7lite.model.routines import Template
from i7lite.runtime.descriptions import Described
from i7lite.runtime.store import Store

Text = str | Template


class Obj:
    """An object, or a named value, in one game. Its state is its `__dict__`.

    Assigning to an attribute is recorded, so it can be undone; never change one in place. An
    object provides a property when the slot is in its `__dict__`. Otherwise, for the library's
    convenience, a built-in property reads as the default given here.
    """

    __slots__ = ("__dict__", "instance", "rank", "store")
    instance: Instance
    rank: int
    store: Store

    kind: Kind = kinds.OBJECT
    kinds: frozenset[Kind] = frozenset()
    is_object = is_room = is_thing = is_direction = is_region = is_door = is_backdrop = False
    is_container = is_supporter = is_person = is_animal = is_device = is_vehicle = False
    is_holdall = False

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
            state = self.store.touch(self.__dict__)
            state[slot] = value
            if slot not in self.assigned:
                state["assigned"] = (*self.assigned, slot)

    def provides(self, slot: str) -> bool:
        return slot in self.__dict__

    def __lt__(self, other: Obj) -> bool:
        return self.rank < other.rank

    def __le__(self, other: Obj) -> bool:
        return self.rank <= other.rank

    def __repr__(self) -> str:
        return repr(self.instance)


class _Nothing(Obj):
    def __bool__(self) -> bool:
        return False

    def __setattr__(self, slot: str, value: Any) -> None:
        pass


def _make(of_class: type[Obj], instance: Instance, store: Store) -> Obj:
    made = of_class()
    object.__setattr__(made, "instance", instance)
    object.__setattr__(made, "rank", instance.rank)
    object.__setattr__(made, "store", store)
    return made


NOTHING = _make(_Nothing, NO_OBJECT, Store())  # false, of no kind, and with no properties
for _slot in ("holder", "map_region", "opposite", "matching_key", "leading_through_destination"):
    setattr(Obj, _slot, NOTHING)


@lru_cache(maxsize=1024)
def _class_for(kind: Kind) -> type[Obj]:
    lineage = frozenset(kind.lineage())
    flags = {
        "is_holdall" if wider is kinds.HOLDALL else f"is_{wider.name}": True
        for wider in lineage
        if wider.is_object and not wider.where
    }
    return type("Obj", (Obj,), {"__slots__": (), "kind": kind, "kinds": lineage, **flags})


def new_object(instance: Instance, store: Store) -> Obj:
    return _make(_class_for(instance.kind), instance, store)
