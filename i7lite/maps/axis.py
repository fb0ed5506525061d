"""One axis of a layout: whole-number positions that keep rooms level with, or beyond, others."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable

from i7lite.maps.atlas import Room

Moves = dict[Room, int]  # new positions


class Axis:
    """A system of difference constraints, and a solution that is kept up as they are added.

    Each constraint has a `reason`, by which it can be withdrawn.
    """

    def __init__(self) -> None:
        self.at: dict[Room, int] = {}
        # By sense (1 or -1), then by room: those that must stay at least so far beyond it.
        self._beyond: dict[int, defaultdict[Room, dict[tuple[Room, object], int]]] = {
            1: defaultdict(dict),
            -1: defaultdict(dict),
        }

    def moves_for(self, one: Room, other: Room, step: int) -> Moves | None:
        """How to get `other` level with `one` (0), after it (1) or before it (-1), if possible."""
        gap = self.at[other] - self.at[one]
        if gap * step > 0 or gap == step:
            return {}
        sense = step or (1 if gap < 0 else -1)
        return self._push(other, self.at[one] + step, sense, fixed=one)

    def require(self, one: Room, other: Room, step: int, moves: Moves, reason: object) -> None:
        self.at.update(moves)
        for sense in (step,) if step else (1, -1):
            self._beyond[sense][one][other, reason] = abs(step)
            self._beyond[-sense][other][one, reason] = abs(step)

    def withdraw(self, one: Room, other: Room, reason: object) -> None:
        for beyond in self._beyond.values():
            beyond[one].pop((other, reason), None)
            beyond[other].pop((one, reason), None)

    def _push(self, room: Room, position: int, sense: int, fixed: Room) -> Moves | None:
        moves, waiting = {room: position}, deque([room])
        while waiting:
            pusher = waiting.popleft()
            for (pushed, _), gap in self._beyond[sense][pusher].items():
                needed = moves[pusher] + sense * gap
                if (needed - moves.get(pushed, self.at[pushed])) * sense > 0:
                    if pushed is fixed:
                        return None
                    moves[pushed] = needed
                    waiting.append(pushed)
        return moves

    def tighten(self, pairs: Iterable[tuple[Room, Room]]) -> None:
        """Slide groups of rooms for as long as that brings the pairs closer on the whole."""
        neighbours: defaultdict[Room, list[Room]] = defaultdict(list)
        for one, other in pairs:
            neighbours[one].append(other)
            neighbours[other].append(one)
        improved = True
        while improved:
            improved = False
            for room, others in neighbours.items():
                for other in others:
                    while abs(self.at[other] - self.at[room]) > 1:
                        if not self._draw_towards(room, other, neighbours):
                            break
                        improved = True

    def _draw_towards(self, room: Room, other: Room, neighbours: dict[Room, list[Room]]) -> bool:
        at = self.at
        sense = 1 if at[other] > at[room] else -1
        for with_neighbours in (False, True):
            group, waiting = {room}, [room]
            while waiting and other not in group:
                each = waiting.pop()
                beyond = self._beyond[sense][each].items()
                moved = [r for (r, _), gap in beyond if (at[r] - at[each]) * sense == gap]
                if with_neighbours:
                    moved += (r for r in neighbours.get(each, ()) if abs(at[r] - at[each]) <= 1)
                waiting += set(moved) - group
                group.update(moved)
            gain = sum(
                abs(at[each] - at[r]) - abs(at[each] + sense - at[r])
                for each in group
                for r in neighbours.get(each, ())
                if r not in group
            )
            if other not in group and gain > 0:
                at.update({each: at[each] + sense for each in group})
                return True
        return False
