"""Rooms, with their exits and what is in them as play begins."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from i7lite.index.entries import Entry, details
from i7lite.model.entities import NO_OBJECT, Instance, Property
from i7lite.model.kinds import BACKDROP, CONTAINER, DOOR, REGION, ROOM, THING, Kind
from i7lite.model.world import World

_ATTACHMENTS = {"on": "on it", "carried": "carried", "worn": "worn", "part": "part of it"}


def rooms(world: World) -> list[Entry]:
    return _Gazetteer(world).entries()


class _Gazetteer:
    def __init__(self, world: World) -> None:
        self._world = world
        self._standard = standard = world.standard
        self._notable = standard.locked, standard.scenery, standard.lit, standard.switched_on
        self._player = standard.player.initial or standard.yourself
        self._held: defaultdict[Instance | None, list[Instance]] = defaultdict(list)
        for thing in self._every(THING):
            for place in self._places_of(thing):
                self._held[place].append(thing)

    def _every(self, kind: Kind) -> list[Instance]:
        return sorted(self._world.instances_of(kind), key=lambda each: each.index)

    def _value(self, owner: Instance, prop: Property) -> Any:
        value = owner.values.get(prop)
        return None if value is NO_OBJECT else value

    def _places_of(self, thing: Instance) -> Sequence[Instance | None]:
        if thing.kind.is_a(BACKDROP) and thing.found_in:
            return thing.found_in
        if thing.sides:
            return thing.sides
        if thing is self._player and not thing.holder:
            return [self._world.start or next(iter(self._world.instances_of(ROOM)), None)]
        return [thing.holder]

    def entries(self) -> list[Entry]:
        found = [self._room(room) for room in self._every(ROOM)]
        found += (self._region(region) for region in self._every(REGION))
        for title, everywhere in (("Everywhere", True), ("Out of play", False)):
            things = [each for each in self._held[None] if each.everywhere == everywhere]
            if things:
                found.append(Entry(title, children=[self._thing(each) for each in things]))
        return found

    def _room(self, room: Instance) -> Entry:
        region = self._value(room, self._standard.map_region)
        about = details(
            room.name and room.kind is not ROOM and room.kind,
            region and f"in {region}",
            not self._value(room, self._standard.lighted) and "dark",
        )
        ways = sorted(room.exits, key=lambda way: way.rank)
        children = [*(self._exit(room, way) for way in ways), *map(self._thing, self._held[room])]
        return Entry(repr(room), about, room.where, children, whole=True)

    def _exit(self, room: Instance, way: Instance) -> Entry:
        target, where = room.exits[way], room.exits_stated.get(way) or room.exits_implied.get(way)
        if not target.kind.is_a(DOOR):
            return Entry(f"{way} to {target}", "", where or ())
        beyond = next((side for side in target.sides if side is not room), None)
        beyond = beyond or self._value(target, self._standard.leading_through_destination)
        return Entry(f"{way} to {beyond or 'nowhere'}", f"through {target}", where or ())

    def _region(self, region: Instance) -> Entry:
        inside = [
            room
            for room in self._every(ROOM)
            if self._value(room, self._standard.map_region) is region
        ]
        children = [Entry(repr(room), "", room.where) for room in inside]
        children += map(self._thing, self._held[region])
        about = details("region", region.holder and f"in {region.holder}")
        return Entry(repr(region), about, region.where, children)

    def _thing(self, thing: Instance) -> Entry:
        shuts = thing.kind.is_a(CONTAINER) or thing.kind.is_a(DOOR)
        about = details(
            thing is self._player and "the player",
            _ATTACHMENTS.get(thing.attachment),
            thing.name and thing.kind is not THING and thing.kind,
            shuts and not self._value(thing, self._standard.open) and "closed",
            *(prop.name for prop in self._notable if self._value(thing, prop)),
        )
        return Entry(repr(thing), about, thing.where, list(map(self._thing, self._held[thing])))
