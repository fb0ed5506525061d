"""Where a plan's rooms and lines fall on a page, in pixels."""

from __future__ import annotations

from collections import defaultdict
from math import dist
from typing import NamedTuple

from i7lite.maps.atlas import Room
from i7lite.maps.floors import Cell, cells_between
from i7lite.maps.labels import wrapped
from i7lite.maps.layout import Band, Plan
from i7lite.maps.links import End, Link, Step
from i7lite.maps.notes import signpost

Point = tuple[float, float]

MARGIN, PADDING = 20, 36  # outside a band, and inside it
WIDTH, LEAST_HEIGHT = 134, 48  # of a room
NAME_LINE, SIGN_LINE = 15, 12
_GAP_ACROSS, _GAP_DOWN = 70, 44


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def port(self, step: Step) -> Point:
        """The middle of a side, or a corner."""
        return (
            self.left + self.width * (step[0] + 1) / 2,
            self.top + self.height * (step[1] + 1) / 2,
        )


class Curve(NamedTuple):
    """A cubic Bézier curve."""

    start: Point
    leaving: Point
    arriving: Point
    end: Point

    def at(self, t: float) -> Point:
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
        x, y = (sum(w * p[axis] for w, p in zip(weights, self, strict=True)) for axis in (0, 1))
        return x, y


class Page:
    """A link that is `drawn` has a line. The rooms of any other carry `signs` instead."""

    def __init__(self, plan: Plan, top: float) -> None:
        self.plan = plan
        self._rooms_at = {cell: room for room, cell in plan.cells.items()}
        self._crossed = {
            cell for link in plan.straight for cell in cells_between(*self._cells_of(link))
        }
        self.drawn: list[Link] = []
        self.signed: list[Link] = []
        for link in plan.links:
            (self.drawn if link in plan.straight or self._fits(link) else self.signed).append(link)
        self.names = {room: wrapped(room.name, 17, 4) for room in plan.cells}
        self.signs: defaultdict[Room, list[str]] = defaultdict(list)
        for link in self.signed:
            for end, other in link.both_ways:
                if end.directions:
                    self.signs[end.room] += wrapped(signpost(link, end, other), 22, 4)
        self.boxes: dict[Room, Box] = {}
        self.bands: dict[Band, Box] = {}
        self.width = 2 * (MARGIN + PADDING) + plan.columns * (WIDTH + _GAP_ACROSS) - _GAP_ACROSS
        self.bottom = top
        for band in plan.bands:
            self._add_band(band)

    def _cells_of(self, link: Link) -> tuple[Cell, Cell]:
        return self.plan.cells[link.near.room], self.plan.cells[link.far.room]

    def _fits(self, link: Link) -> bool:
        """Whether a loose link has a clear run, in the direction that both its ends face."""
        start, end = self._cells_of(link)
        across, down = end[0] - start[0], end[1] - start[1]
        facing = all(
            sense * (port[0] * across + port[1] * down) > 0
            for sense, port in ((1, link.near.port), (-1, link.far.port))
        )
        short = max(abs(across), abs(down)) <= 1 or (across == 0 and abs(down) <= 3)
        between = list(cells_between(start, end))
        clear = not any(cell in self._rooms_at or cell in self._crossed for cell in between)
        true = not link.on_compass or link.near.port != tuple(-part for part in link.far.port)
        return facing and short and clear and true

    def text_height(self, room: Room) -> int:
        signs = len(self.signs[room])
        return NAME_LINE * len(self.names[room]) + SIGN_LINE * signs + (2 if signs else 0)

    def _add_band(self, band: Band) -> None:
        rows: defaultdict[int, list[Room]] = defaultdict(list)
        for room in band.rooms:
            rows[self.plan.cells[room][1]].append(room)
        y = self.bottom + PADDING
        for row in band.rows:
            height = max([LEAST_HEIGHT, *(self.text_height(room) + 16 for room in rows[row])])
            for room in rows[row]:
                left = MARGIN + PADDING + self.plan.cells[room][0] * (WIDTH + _GAP_ACROSS)
                self.boxes[room] = Box(left, y, WIDTH, height)
            y += height + _GAP_DOWN
        y += PADDING - _GAP_DOWN - 8
        self.bands[band] = Box(MARGIN, self.bottom, self.width - 2 * MARGIN, y - self.bottom)
        self.bottom = y + 10

    def point(self, end: End) -> Point:
        return self.boxes[end.room].port(end.port)

    def curve(self, link: Link) -> Curve:
        start, end = self.point(link.near), self.point(link.far)
        (x, y), (far_x, far_y) = link.near.port, link.far.port
        if (x, y) == (-far_x, -far_y) and link in self.plan.straight:
            return Curve(start, start, end, end)
        reach = min(dist(start, end) / 2.5, 60)
        leaving = start[0] + x * reach, start[1] + y * reach
        return Curve(start, leaving, (end[0] + far_x * reach, end[1] + far_y * reach), end)
