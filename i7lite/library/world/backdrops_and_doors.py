"""Two-sided doors and backdrops. Each is really in one room at a time, and follows the player."""

from __future__ import annotations

from i7lite.library.declare import implements, phrase
from i7lite.library.world.object_tree import attach, detach
from i7lite.library.world.whereabouts import belongs_in, is_floating
from i7lite.model import primitives
from i7lite.model.kinds import BACKDROP, DOOR
from i7lite.runtime.descriptions import Described
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj, in_master_order


class Backdrops(Memory):
    """Those that have been given new rooms in play, and so are not in the index."""

    rehoused: tuple[Obj, ...] = ()


def _index(g: Game) -> dict[Obj, list[Obj]]:
    """What the source put in each room or region. Under nothing is what it put everywhere."""
    index: dict[Obj, list[Obj]] | None = g.indexes.get(_index)
    if index is None:
        index = g.indexes[_index] = {}
        for thing in (*g.all(DOOR), *g.all(BACKDROP)):
            source = thing.instance
            if source.everywhere:
                index.setdefault(NOTHING, []).append(thing)
            for place in source.sides if len(source.sides) == 2 else source.found_in:
                index.setdefault(g.realise(place), []).append(thing)
    return index


def doors_of(g: Game, room: Obj) -> list[Obj]:
    return [thing for thing in _index(g).get(room, ()) if thing.is_door]


@phrase("update backdrop positions")
def bring_floating_objects(g: Game, room: Obj | None = None) -> None:
    """Bring to a room, by default the player's, the doors and backdrops that belong there."""
    room = room or g.location
    index, rehoused = _index(g), g.memory[Backdrops].rehoused
    if not room or not (index or rehoused):
        return
    candidates = {*rehoused, *index.get(room, ()), *index.get(NOTHING, ())}
    candidates.update(thing for thing in room.contents if thing.is_backdrop)
    region = room.map_region
    while region:
        candidates.update(index.get(region, ()))
        region = region.holder
    for thing in in_master_order(candidates):
        if not is_floating(thing):
            continue
        if not belongs_in(g, thing, room):
            if thing.holder is room:
                detach(thing)
        elif thing.holder is not room or not _has_listed_rooms(thing):
            attach(thing, room)


def _has_listed_rooms(thing: Obj) -> bool:
    places = thing.sides or thing.found_in
    return bool(places) and all(place.is_room for place in places)


def place_doors(g: Game) -> None:
    """As play begins, put on its front side each door that has not been brought to the player."""
    for door in g.all(DOOR):
        if door.sides and not door.holder:
            attach(door, door.sides[0])


def rehouse(
    g: Game,
    backdrop: Obj,
    places: tuple[Obj, ...] = (),
    everywhere: bool = False,
    where: Described | None = None,
) -> None:
    """Replace a backdrop's rooms. With no more arguments, it has none."""
    backdrop.found_in, backdrop.everywhere, backdrop.found_where = places, everywhere, where
    memory = g.memory[Backdrops]
    if backdrop not in memory.rehoused:
        memory.rehoused += (backdrop,)
    if g.location and belongs_in(g, backdrop, g.location):
        attach(backdrop, g.location)
    else:
        detach(backdrop)


def _check_is_backdrop(g: Game, thing: Obj) -> bool:
    if not thing.is_backdrop:
        g.problem(f"Only a backdrop can be in many rooms at once, and {thing} is not one.")
    return thing.is_backdrop


@implements(primitives.EVERYWHERE)
def _put_everywhere(g: Game, backdrop: Obj) -> None:
    if _check_is_backdrop(g, backdrop):
        rehouse(g, backdrop, everywhere=True)


@phrase("move (object) backdrop to all (description of objects)")
def _move_to_all(g: Game, backdrop: Obj, rooms: Described) -> None:
    if _check_is_backdrop(g, backdrop):
        rehouse(g, backdrop, where=rooms)
        bring_floating_objects(g)
