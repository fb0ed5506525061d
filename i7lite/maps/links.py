"""Pairing each exit with its way back, to make the lines of a map."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from i7lite.maps.atlas import Atlas, Door, Exit, Room

Step = tuple[int, int]  # eastward and southward

COMPASS: dict[str, Step] = {
    "east": (1, 0),
    "west": (-1, 0),
    "south": (0, 1),
    "north": (0, -1),
    "southeast": (1, 1),
    "southwest": (-1, 1),
    "northeast": (1, -1),
    "northwest": (-1, -1),
}
INITIALS = {
    step: ("N", "", "S")[step[1] + 1] + ("W", "", "E")[step[0] + 1] for step in COMPASS.values()
}
_STEPS = {**COMPASS, "fore": (0, -1), "aft": (0, 1), "port": (-1, 0), "starboard": (1, 0)}
_CLIMBS = {"up": 1, "down": -1}
_SHORT = {"inside": "in", "outside": "out"} | {way: INITIALS[step] for way, step in COMPASS.items()}


@dataclass(eq=False)
class End:
    """Where a line meets a room."""

    room: Room
    directions: list[str] = field(default_factory=list)  # none, at the far end of a one-way exit
    port: Step = (0, 0)  # the side or corner of the room; the layout settles it if no exit does

    @property
    def step(self) -> Step | None:
        return _STEPS.get(self.directions[0]) if self.directions else None

    @property
    def label(self) -> str:
        """The directions that a line's position does not already show."""
        return ", ".join(_SHORT.get(way, way) for way in self.directions if way not in COMPASS)

    @property
    def full_label(self) -> str:
        return ", ".join(_SHORT.get(way, way) for way in self.directions)


@dataclass(eq=False)
class Link:
    """An exit, with the way back if there is one. It can always be taken from `near`."""

    near: End
    far: End
    door: Door | None

    @property
    def one_way(self) -> bool:
        return not self.far.directions

    @property
    def on_compass(self) -> bool:
        return bool(self.near.step or self.far.step)

    @property
    def climb(self) -> int:
        """How many levels above the near room the far one is."""
        if self.on_compass:
            return 0
        for end, sense in ((self.near, 1), (self.far, -1)):
            for way in end.directions:
                if way in _CLIMBS:
                    return sense * _CLIMBS[way]
        return 0

    @property
    def both_ways(self) -> tuple[tuple[End, End], tuple[End, End]]:
        return (self.near, self.far), (self.far, self.near)


def links_of(atlas: Atlas) -> list[Link]:
    unpaired = {room: _distinct_exits(room) for room in atlas.rooms}
    links: list[Link] = []

    def pair(fits: Callable[[Exit, Exit], bool]) -> None:
        for room, exits in unpaired.items():
            for way in list(exits):
                others = unpaired[way.target] if way.target is not room else {}
                returning = (b for b in others if b.target is room and b.door is way.door)
                if back := next((each for each in returning if fits(way, each)), None):
                    near, far = End(room, exits.pop(way)), End(way.target, others.pop(back))
                    links.append(Link(near, far, way.door))

    pair(lambda way, back: back.direction == way.opposite)
    pair(lambda way, back: True)
    for room, exits in unpaired.items():
        links += (Link(End(room, names), End(way.target), way.door) for way, names in exits.items())
    for link in links:
        for end, other in link.both_ways:
            x, y = other.step or (0, 0)
            end.port = end.step or (-x, -y)
    return links


def _distinct_exits(room: Room) -> dict[Exit, list[str]]:
    """Each exit and its directions: `inside` is often just another word for `north`."""
    found: dict[Exit, list[str]] = {}
    for way in sorted(room.exits, key=lambda each: each.direction not in _STEPS):
        same = (each for each in found if each.target is way.target and each.door is way.door)
        main = way if way.direction in _STEPS else next(same, way)
        found.setdefault(main, []).append(way.direction)
    return found
