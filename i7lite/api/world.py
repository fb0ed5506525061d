"""The world of a game, as read-only data."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from i7lite.api.values import plain
from i7lite.library.world.map import room_from
from i7lite.model.kinds import Kind
from i7lite.runtime.encoding import Names
from i7lite.runtime.game import Game
from i7lite.runtime.limits import LIMITS
from i7lite.runtime.objects import Obj
from i7lite.runtime.session import Session
from i7lite.runtime.state import baseline_of

T = TypeVar("T")


class _Frozen(Mapping[str, T]):
    """Unlike a MappingProxyType, it can be pickled."""

    def __init__(self, entries: dict[str, T]) -> None:
        self._entries = entries

    def __getitem__(self, name: str) -> T:
        return self._entries[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return repr(self._entries)


@dataclass(frozen=True)
class Object:
    """A room, thing or region. Other objects are given by name."""

    name: str
    kinds: tuple[str, ...]  # the narrowest first
    holder: str | None  # what it is in, on, carried by, worn by or part of
    contents: tuple[str, ...]
    parts: tuple[str, ...]
    exits: Mapping[str, str]  # from a direction to a room, through any door
    doors: Mapping[str, str]  # from a direction to a door
    properties: Mapping[str, Any]


@dataclass(frozen=True)
class World:
    """How things stood at one prompt. It does not change as the game goes on."""

    player: str
    location: str
    rooms: Mapping[str, Object]
    things: Mapping[str, Object]
    regions: Mapping[str, Object]
    variables: Mapping[str, Any]


class _Describer:
    def __init__(self, g: Game, names: Names) -> None:
        self._g = g
        self._names = names
        self._properties = {each.slot: each for each in g.world.properties}

    def value(self, value: Any, kind: Kind) -> Any:
        if type(value) in (str, bool):
            return value
        try:
            found = plain(self._g, self._names, value, kind)
        except LIMITS:
            self._g.refuel()
            return None
        return _fixed(found)

    def object(self, thing: Obj) -> Object:
        g, name = self._g, self._names.of
        g.item_described = thing
        properties = {}
        for slot, value in list(vars(thing).items()):
            if prop := self._properties.get(slot):
                is_light = thing.is_room and slot == "lit"
                key, opposite = ("lighted", "dark") if is_light else (prop.name, prop.opposite)
                properties[key] = self.value(value, prop.kind)
                if opposite:
                    properties[opposite] = not value
        rooms = {way: room_from(g, thing, way) for way in sorted(thing.exits)}
        return Object(
            name=name(thing),
            kinds=tuple(each.name for each in thing.kind.lineage()),
            holder=name(thing.holder) if thing.holder else None,
            contents=tuple(map(name, thing.contents)),
            parts=tuple(map(name, thing.parts)),
            exits=_Frozen({name(way): name(to) for way, to in rooms.items() if to}),
            doors=_Frozen({name(way): name(to) for way, to in thing.exits.items() if to.is_door}),
            properties=_Frozen(properties),
        )

    def objects(self, flag: str) -> Mapping[str, Object]:
        described = (self.object(each) for each in self._g.objects if getattr(each, flag))
        return _Frozen({each.name: each for each in described})


def _fixed(value: Any) -> Any:
    return tuple(map(_fixed, value)) if isinstance(value, list) else value


def world_of(session: Session) -> World:
    g = session.game
    names = baseline_of(session.program, g).names
    describer = _Describer(g, names)
    counters = g.standard.score, g.standard.turn_count, g.standard.time_of_day
    variables = [
        each for each in g.world.variables if (each.where and not each.shared) or each in counters
    ]
    with g.trial_alone():
        g.comparing = True  # so that no `[one of]` moves on
        return World(
            player=names.of(g.player),
            location=names.of(g.location),
            variables=_Frozen(
                {each.name: describer.value(getattr(g, each.slot), each.kind) for each in variables}
            ),
            rooms=describer.objects("is_room"),
            things=describer.objects("is_thing"),
            regions=describer.objects("is_region"),
        )
