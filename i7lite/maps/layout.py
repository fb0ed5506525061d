"""The plan of a whole map: floors packed into one band for each level, highest first."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import isqrt

from i7lite.maps.atlas import Atlas, Room
from i7lite.maps.floors import Cell, Floor, lay_floor
from i7lite.maps.links import COMPASS, Link, Step, links_of

_Touching = dict[Room, list[Link]]
_EFFORT = 400  # links to lay again, in looking for a better floor


@dataclass(eq=False)
class Band:
    level: int | None  # above the starting room's; None for rooms that no exit joins to another
    title: str
    rooms: list[Room]
    rows: range


@dataclass(eq=False)
class Plan:
    """Every room has a cell of its own. Columns run east and rows south, both from 0."""

    atlas: Atlas
    links: list[Link]
    straight: set[Link] = field(default_factory=set)  # a straight line will do for these
    cells: dict[Room, Cell] = field(default_factory=dict)
    bands: list[Band] = field(default_factory=list)

    @property
    def columns(self) -> int:
        return max((x + 1 for x, _ in self.cells.values()), default=1)


def lay_out(atlas: Atlas) -> Plan:
    plan = Plan(atlas, links_of(atlas))
    touching: _Touching = {room: [] for room in atlas.rooms}
    for link in plan.links:
        for room in dict.fromkeys((link.near.room, link.far.room)):
            touching[room].append(link)
    rooms = sorted(atlas.rooms, key=lambda room: room is not atlas.start)
    levels = _levels(rooms, touching)
    flat = _choose_ports(plan.links, rooms, touching, levels)

    by_level: defaultdict[int | None, list[Floor]] = defaultdict(list)
    laid: set[Room] = set()
    for room in levels:
        if room not in laid:
            floor = _best_floor(room, touching, flat)
            laid.update(floor.cells)
            plan.straight.update(floor.straight)
            for piece in _pieces(floor):
                by_level[levels[room] if touching[room] or room is atlas.start else None].append(
                    piece
                )
    _stack(plan, by_level, touching)
    return plan


def _best_floor(entrance: Room, touching: _Touching, flat: set[Link]) -> Floor:
    """Which links are left loose depends on the room that comes first, so try a few."""
    links = list(_spread(entrance, touching, flat.__contains__))
    floors = [lay_floor(entrance, links)]
    straight = set(floors[0].straight)
    loose = [link for link in links if link not in straight and _is_plain(link)]
    firsts = dict.fromkeys(end.room for link in loose for end in (link.near, link.far))
    for first in list(firsts)[: _EFFORT // (len(links) + 1)]:
        floors.append(lay_floor(first, list(_spread(first, touching, flat.__contains__))))
    return max(floors, key=lambda floor: len(floor.straight))


def _spread(first: Room, touching: _Touching, wanted: Callable[[Link], bool]) -> Iterator[Link]:
    """The wanted links that can be reached from a room, nearest first, and odd ones last."""
    reached, met = {first}, set()
    plain: deque[Link] = deque()
    odd: deque[Link] = deque()
    fresh = [first]
    while fresh or plain or odd:
        for link in (each for room in fresh for each in touching[room]):
            if link not in met and wanted(link):
                met.add(link)
                (plain if _is_plain(link) else odd).append(link)
        fresh = []
        if plain or odd:
            yield (link := (plain or odd).popleft())
            fresh = [end.room for end in (link.near, link.far) if end.room not in reached]
            reached.update(fresh)


def _is_plain(link: Link) -> bool:
    near, far = link.near.step, link.far.step
    return near is not None and far == (-near[0], -near[1])


def _rooms_joined(first: Room, touching: _Touching, wanted: Callable[[Link], bool]) -> list[Room]:
    ends = (end for link in _spread(first, touching, wanted) for end in (link.near, link.far))
    return list(dict.fromkeys([first, *(end.room for end in ends)]))


def _levels(rooms: list[Room], touching: _Touching) -> dict[Room, int]:
    """Rooms joined by the compass share a level, and the nearest stairs say which."""
    levels: dict[Room, int] = {}
    for first in rooms:
        waiting = deque([(first, 0)])
        while waiting:
            entrance, level = waiting.popleft()
            if entrance in levels:
                continue
            for room in _rooms_joined(entrance, touching, lambda link: link.on_compass):
                levels[room] = level
                for link in touching[room]:
                    if link.near.room is room:
                        waiting.append((link.far.room, level + link.climb))
                    else:
                        waiting.append((link.near.room, level - link.climb))
    return levels


def _choose_ports(
    links: list[Link], rooms: list[Room], touching: _Touching, levels: dict[Room, int]
) -> set[Link]:
    """Find a free side for links that have no bearing. Returns those that shape a floor."""
    flat = {link for link in links if link.on_compass}
    used: dict[Room, set[Step]] = {room: set() for room in rooms}
    for end in (end for link in flat for end in (link.near, link.far)):
        used[end.room].add(end.port)
    for link in links:
        near, far = link.near.room, link.far.room
        if link.on_compass:
            continue
        steps = sorted(COMPASS.values(), key=lambda step: step[1] * link.climb)
        free = (s for s in steps if s not in used[near] and (-s[0], -s[1]) not in used[far])
        x, y = next(free, steps[0])
        link.near.port, link.far.port = (x, y), (-x, -y)
        used[near].add((x, y))
        used[far].add((-x, -y))
        on_the_level = not link.climb and levels[near] == levels[far]
        if on_the_level and far not in _rooms_joined(near, touching, flat.__contains__):
            flat.add(link)
    return flat


def _pieces(floor: Floor) -> Iterator[Floor]:
    """The parts of a floor that straight links hold together, each moved to the origin."""
    touching: _Touching = {room: [] for room in floor.cells}
    for link in floor.straight:
        touching[link.near.room].append(link)
        touching[link.far.room].append(link)
    done: set[Room] = set()
    for first in floor.cells:
        if first not in done:
            rooms = _rooms_joined(first, touching, lambda link: True)
            done.update(rooms)
            cells = [floor.cells[room] for room in rooms]
            left, top = min(x for x, _ in cells), min(y for _, y in cells)
            moved = {room: (x - left, y - top) for room, (x, y) in zip(rooms, cells, strict=True)}
            yield Floor(moved, [])


def _size(floor: Floor) -> Cell:
    cells = floor.cells.values()
    return max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1


def _stack(plan: Plan, by_level: dict[int | None, list[Floor]], touching: _Touching) -> None:
    floors = [floor for found in by_level.values() for floor in found]
    width = max(5, isqrt(len(plan.atlas.rooms)), *(_size(floor)[0] for floor in floors))
    # The largest level is packed first, so that the others can line up with their stairs.
    largest = max(
        by_level, key=lambda at: sum(len(floor.cells) for floor in by_level[at]), default=0
    )
    for level in sorted(by_level, key=lambda level: abs((level or 0) - (largest or 0))):
        taken: set[Cell] = set()
        for floor in by_level[level]:
            left, top = _find_space(floor, taken, width, _column_by_stairs(floor, plan, touching))
            plan.cells.update({room: (x + left, y + top) for room, (x, y) in floor.cells.items()})

    row = 0
    for level in sorted(by_level, key=lambda level: (level is None, -(level or 0))):
        rooms = [room for floor in by_level[level] for room in floor.cells]
        for room in rooms:
            x, y = plan.cells[room]
            plan.cells[room] = x, y + row
        rows = range(row, max(plan.cells[room][1] for room in rooms) + 1)
        title = _title(level) if level is None or len(by_level) > 1 else ""
        plan.bands.append(Band(level, title, rooms, rows))
        row = rows.stop


def _column_by_stairs(floor: Floor, plan: Plan, touching: _Touching) -> int:
    for room, (x, _) in floor.cells.items():
        for link in touching[room]:
            for end in (link.near, link.far):
                if end.room in plan.cells:
                    return plan.cells[end.room][0] - x
    return 0


def _find_space(floor: Floor, taken: set[Cell], width: int, column: int) -> Cell:
    """Take the highest free rectangle, as near to a column as it can be."""
    across, down = _size(floor)
    lefts = sorted(range(width - across + 1), key=lambda left: abs(left - column))
    top = 0
    while True:
        for left in lefts:
            cells = [(left + x, top + y) for x in range(across) for y in range(down)]
            if taken.isdisjoint(cells):
                taken.update(cells)
                return left, top
        top += 1


def _title(level: int | None) -> str:
    if level is None:
        return "Not connected"
    return f"Level {level:+}" if level else "Level 0"
