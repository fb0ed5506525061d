"""Reading the rooms and exits of a game, before play or at any turn."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable

from i7lite.library.world.map import other_side
from i7lite.maps.atlas import Atlas, Door, Exit, Region, Room
from i7lite.model.kinds import DOOR, REGION, ROOM
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj, Text


def survey(g: Game, expand: Callable[[Text], str] | None = None) -> Atlas:
    """Give `expand` once play has begun. Before that, text with substitutions is passed over."""

    def said(owner: Obj, text: Text) -> str:
        if isinstance(text, str):
            return _plain(text)
        if not expand:
            return ""
        with g.trial():
            g.item_described = owner
            if owner.is_room:  # its text was written to be read there
                g.location = owner
            return _plain(expand(text))

    def name(thing: Obj) -> str:
        return said(thing, thing.printed_name) or _plain(repr(thing))

    regions = {each: Region(_plain(repr(each))) for each in g.all(REGION)}
    for each, region in regions.items():
        region.inside = regions.get(each.holder)
    doors = {
        each: Door(name(each), each.open, each.locked, each.openable, each.lockable)
        for each in g.all(DOOR)
    }

    start = _starting_room(g)
    ways = {room: _ways_out(g, room) for room in g.all(ROOM)}
    reached = {target for found in ways.values() for target in found.values()}
    rooms: dict[Obj, Room] = {}
    for each in sorted(ways, key=lambda room: room.instance.index):
        if each.instance.name or ways[each] or each in reached or each is start:
            things = [t for t in each.contents if not (t is g.player or t.scenery or t.is_door)]
            rooms[each] = Room(
                number=len(rooms) + 1,
                name=name(each),
                source_name=_plain(each.instance.name),
                description=said(each, each.description),
                region=regions.get(each.map_region),
                dark=not each.lit,
                contents=[name(thing) for thing in things],
            )
    for each, room in rooms.items():
        room.exits = [
            Exit(_called(way), _called(way.opposite), rooms[target], doors.get(each.exits[way]))
            for way, target in ways[each].items()
        ]
    return Atlas(
        title=said(NOTHING, g.story_title),
        rooms=list(rooms.values()),
        regions=list(regions.values()),
        start=rooms.get(start) if start else None,
        start_label="you are here" if expand else "start",
        spare_rooms=len(ways) - len(rooms),
    )


def _called(direction: Obj) -> str:
    return _plain(repr(direction)).lower()


def _ways_out(g: Game, room: Obj) -> dict[Obj, Obj]:
    """The room in each direction. A door that leads nowhere is not a way out."""
    found = {
        way: other_side(g, target, room) if target.is_door else target
        for way, target in sorted(room.exits.items())
    }
    return {way: target for way, target in found.items() if target.is_room}


def _starting_room(g: Game) -> Obj | None:
    place = g.player
    while place.holder:
        place = place.holder
    if place.is_room:
        return place
    return g.objects[g.world.start.index] if g.world.start else next(iter(g.all(ROOM)), None)


def _plain(text: str) -> str:
    """On one line, and with nothing that XML forbids or that a terminal would obey."""
    return "".join(
        "\ufffd" if unicodedata.category(each) in ("Cc", "Cs") or each in "\ufffe\uffff" else each
        for each in " ".join(text.split())
    )
