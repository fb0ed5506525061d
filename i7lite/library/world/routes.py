"""Finding routes through the map."""

from __future__ import annotations

from i7lite.library.declare import value
from i7lite.library.world.map import MapChanges, other_side
from i7lite.library.world.paths import distances_to, first_step
from i7lite.model.kinds import DOOR, ROOM
from i7lite.runtime.descriptions import Described
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj, in_master_order

_DOOR_OPTIONS = {"options": ("using doors", "using even locked doors"), "exclusive_options": True}
_CHARTS_KEPT = 8
_DISTANCES_KEPT = 200_000


class _Chart:
    """The map as it is open to one traveller, with the distances found on it so far."""

    def __init__(self, g: Game, rooms: tuple[Obj, ...], doors: tuple[Obj, ...]) -> None:
        self.ways: dict[Obj, dict[Obj, Obj]] = {room: {} for room in rooms}  # to room: direction
        self._entrances: dict[Obj, list[Obj]] = {room: [] for room in rooms}
        self._distances: dict[Obj, dict[Obj, int]] = {}
        usable = set(doors)
        for room, ways in self.ways.items():
            for direction in in_master_order(room.exits):
                target = room.exits[direction]
                if target in usable:
                    target = other_side(g, target, room)
                if target in self.ways:
                    ways[target] = direction
                    self._entrances[target].append(room)

    def distances_to(self, goal: Obj) -> dict[Obj, int]:
        found = self._distances.get(goal)
        if found is None:
            if goal not in self.ways:
                return {}
            if len(self._distances) * len(self.ways) > _DISTANCES_KEPT:
                self._distances.clear()
            found = self._distances[goal] = distances_to(goal, self._entrances.__getitem__)
        return found

    def best_direction(self, start: Obj, goal: Obj) -> Obj:
        distances = self.distances_to(goal)
        if not distances.get(start):
            return NOTHING
        return self.ways[start][first_step(start, self.ways.__getitem__, distances)]


def _chart(g: Game, through: Described | None, using_doors: bool, even_locked: bool) -> _Chart:
    doors = g.all(DOOR) if using_doors or even_locked else ()
    if doors and not even_locked:
        doors = tuple([door for door in doors if door.open or (door.openable and not door.locked)])
    all_rooms = g.all(ROOM)
    rooms = tuple(filter(through.matches, all_rooms)) if through else None
    g.meter.spend(len(all_rooms) * (8 if through else 2))  # whether or not the chart is known
    changes = g.memory[MapChanges].rooms
    charted, charts = g.indexes.get(_Chart, (None, {}))
    if charted is not changes or len(charts) > _CHARTS_KEPT:
        charts = {}
        g.indexes[_Chart] = changes, charts
    chart: _Chart | None = charts.get((rooms, doors))
    if chart is None:
        chart = charts[rooms, doors] = _Chart(g, all_rooms if rooms is None else rooms, doors)
    return chart


@value("best route from (object) to (object)", "object", **_DOOR_OPTIONS)
@value(
    "best route from (object) to (object) through (description of objects)",
    "object",
    **_DOOR_OPTIONS,
)
def _best_route(
    g: Game,
    start: Obj,
    goal: Obj,
    through: Described | None = None,
    using_doors: bool = False,
    using_even_locked_doors: bool = False,
) -> Obj:
    if start is goal and not through:
        return NOTHING
    return _chart(g, through, using_doors, using_even_locked_doors).best_direction(start, goal)


@value("number of moves from (object) to (object)", "number", **_DOOR_OPTIONS)
@value(
    "number of moves from (object) to (object) through (description of objects)",
    "number",
    **_DOOR_OPTIONS,
)
def _number_of_moves(
    g: Game,
    start: Obj,
    goal: Obj,
    through: Described | None = None,
    using_doors: bool = False,
    using_even_locked_doors: bool = False,
) -> int:
    if start is NOTHING or goal is NOTHING or (start is goal and not through):
        return 0
    chart = _chart(g, through, using_doors, using_even_locked_doors)
    return chart.distances_to(goal).get(start, -1)
