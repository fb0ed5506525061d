"""Laying out rooms on one floor, so that as many exits as possible point the way that they lead.

A link says how its rooms compare on each axis, and leaves the distance open. One that
contradicts those before it, as in a maze or a world that wraps round, is left loose.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from i7lite.maps.atlas import Room
from i7lite.maps.axis import Axis, Moves
from i7lite.maps.links import Link, Step

Cell = tuple[int, int]

_SIDES = (1, 0), (-1, 0), (0, 1), (0, -1)
_PATIENCE = 20_000  # clashes times links. After that, a tangle is settled in the quickest way


class Floor(NamedTuple):
    cells: dict[Room, Cell]
    straight: list[Link]  # those that point the right way, with no room in their path


class _Clash(NamedTuple):
    room: Room
    obstacle: tuple[Room, ...]  # a room in the same cell, or the ends of a line through it
    link: Link | None = None


def lay_floor(first: Room, links: list[Link]) -> Floor:
    """Links come most important first, and each touches `first` or the room of an earlier one."""
    floor = _Floor(first)
    for link in links:
        floor.add(link)
    floor.tighten()
    while floor.separate():
        floor.tighten()
    return Floor({room: floor.cell(room) for room in floor.axes[0].at}, list(floor.straight))


def cells_between(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells that a straight line passes over."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = max(abs(across), abs(down))
    for done in range(1, length):
        yield start[0] + round(across * done / length), start[1] + round(down * done / length)


def _step_of(link: Link) -> Step:
    """An exit east whose way back is north turns a corner, and so leads southeast."""
    x, y = (near - far for near, far in zip(link.near.port, link.far.port, strict=True))
    return (x > 0) - (x < 0), (y > 0) - (y < 0)


class _Floor:
    def __init__(self, first: Room) -> None:
        self.axes = Axis(), Axis()
        self.straight: dict[Link, None] = {}
        self._patience = _PATIENCE
        self._put(first, (0, 0))

    def cell(self, room: Room) -> Cell:
        return self.axes[0].at[room], self.axes[1].at[room]

    def _put(self, room: Room, cell: Cell) -> None:
        self.axes[0].at[room], self.axes[1].at[room] = cell

    def add(self, link: Link) -> None:
        near, far, step = link.near.room, link.far.room, _step_of(link)
        for old, new, sense in ((near, far, 1), (far, near, -1)):
            if new not in self.axes[0].at:
                x, y = self.cell(old)
                self._put(new, (x + sense * step[0], y + sense * step[1]))
        if near is far or step == (0, 0):
            return
        moves = [axis.moves_for(near, far, s) for axis, s in zip(self.axes, step, strict=True)]
        if None not in moves:
            self.straight[link] = None
            for axis, part, moved in zip(self.axes, step, moves, strict=True):
                axis.require(near, far, part, moved or {}, link)

    def tighten(self) -> None:
        for axis in self.axes:
            axis.tighten((link.near.room, link.far.room) for link in self.straight)

    def separate(self) -> bool:
        """Move rooms off each other, and off lines. Whether anything needed doing."""
        changed = False
        while True:
            for link in [each for each in self.straight if self._sprawls(each)]:
                self._loosen(link)
                changed = True
            clash = next(self._clashes(), None)
            if clash is None:
                return changed
            changed = True
            self._settle(clash)

    def _sprawls(self, link: Link) -> bool:
        """A long diagonal far from 45 degrees no longer looks like the direction that it is."""
        across, down = (abs(ax.at[link.near.room] - ax.at[link.far.room]) for ax in self.axes)
        return min(across, down) > 0 and abs(across - down) > 2

    def _settle(self, clash: _Clash) -> None:
        self._patience -= len(self.straight)
        sides = _SIDES if self._patience > 0 or not clash.link else ()
        if ways := [way for side in sides if (way := self._way(clash, side))]:
            if self._patience > 0:
                ways.sort(key=lambda way: self._cost(way[0], way[3]))
            axis, nearest, sense, moves = ways[0]
            axis.require(nearest, clash.room, sense, moves, None)
        else:
            latest = (k for k in reversed(self.straight) if clash.room in (k.near.room, k.far.room))
            self._loosen(clash.link or next(latest))

    def _clashes(self) -> Iterator[_Clash]:
        taken: dict[Cell, Room] = {}
        for room in self.axes[0].at:
            if (there := taken.setdefault(self.cell(room), room)) is not room:
                yield _Clash(room, (there,))
        for link in self.straight:
            ends = link.near.room, link.far.room
            for cell in cells_between(*map(self.cell, ends)):
                if cell in taken:
                    yield _Clash(taken[cell], ends, link)

    def _way(self, clash: _Clash, step: Step) -> tuple[Axis, Room, int, Moves] | None:
        """How to move the room clear of the obstacle, to one side of it."""
        axis, sense = (self.axes[0], step[0]) if step[0] else (self.axes[1], step[1])
        nearest = max(clash.obstacle, key=lambda room: axis.at[room] * sense)
        moves = axis.moves_for(nearest, clash.room, sense)
        return (axis, nearest, sense, moves) if moves else None

    def _cost(self, axis: Axis, moves: Moves) -> int:
        """How bad the floor would be after some moves: lines long or crossed, and clashes."""
        before = {room: axis.at[room] for room in moves}
        axis.at.update(moves)
        covered: list[tuple[int, int]] = []
        for link in self.straight:
            (x, y), (far_x, far_y) = self.cell(link.near.room), self.cell(link.far.room)
            covered += cells_between((2 * x, 2 * y), (2 * far_x, 2 * far_y))
        covered += ((2 * x, 2 * y) for x, y in map(self.cell, axis.at))
        axis.at.update(before)
        return len(covered) + 5 * (len(covered) - len(set(covered)))

    def _loosen(self, link: Link) -> None:
        del self.straight[link]
        for axis in self.axes:
            axis.withdraw(link.near.room, link.far.room, link)
