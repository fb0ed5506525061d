"""Which room and region something is in, including things that are in several at once."""

from __future__ import annotations

from collections.abc import Iterable

from i7lite.library.declare import implements, value
from i7lite.library.world.object_tree import is_within, parent_of
from i7lite.model import primitives
from i7lite.model.kinds import ROOM
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj, in_master_order


def is_floating(thing: Obj) -> bool:
    """Whether it is a two-sided door, or a backdrop that has somewhere to be."""
    return len(thing.sides) == 2 or bool(thing.found_in or thing.everywhere or thing.found_where)


def belongs_in(g: Game, thing: Obj, room: Obj) -> bool:
    """Whether this is one of the rooms of a door or backdrop."""
    if thing.found_where:
        return bool(thing.found_where.matches(room))
    if thing.everywhere:
        return True
    for place in thing.sides or thing.found_in:
        if place is room or (place.is_region and is_within(room.map_region, place)):
            return True
    return False


def _rooms_of(g: Game, thing: Obj) -> Iterable[Obj]:
    places = thing.sides or thing.found_in
    if places and all(place.is_room for place in places):
        return thing.sides or in_master_order(places)
    return (room for room in g.all(ROOM) if belongs_in(g, thing, room))


@implements(primitives.ROOM_OF)
@value("location of (object)", "room")
def location_of(g: Game, thing: Obj) -> Obj:
    if (thing.is_door or thing.is_backdrop) and is_floating(thing):
        if thing.holder is g.location:
            return g.location
        return next(iter(_rooms_of(g, thing)), NOTHING)
    while thing.is_thing:
        thing = thing.holder
    return thing if thing.is_room else NOTHING


def is_on_stage(g: Game, thing: Obj) -> bool:
    while thing.is_thing:
        if thing.is_door or thing.holder.is_room or is_floating(thing):
            return True
        thing = thing.holder
    return False


def in_region(g: Game, thing: Obj, region: Obj) -> bool:
    if thing.is_region:
        return is_within(thing.holder, region)
    if (thing.is_door or thing.is_backdrop) and is_floating(thing):
        return any(is_within(room.map_region, region) for room in _rooms_of(g, thing))
    room = thing if thing.is_room else location_of(g, thing)
    return is_within(room.map_region, region)


@implements(primitives.WITHIN)
def _is_acting_in(g: Game, actor: Obj, place: Obj) -> bool:
    """The `in ...` of an action pattern, which looks through whatever the actor is inside."""
    if place.is_region:
        return in_region(g, actor, place)
    return location_of(g, actor) is place if place.is_room else is_within(parent_of(actor), place)


@implements(primitives.FOUND_IN)
def _is_found_in(g: Game, thing: Obj, room: Obj) -> bool:
    return belongs_in(g, thing, room) if thing.is_backdrop else location_of(g, thing) is room


@implements(primitives.IS_EVERYWHERE)
def _is_everywhere(g: Game, thing: Obj) -> bool:
    return thing.everywhere
