"""Shortest paths, with ties settled as Inform settles them."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from i7lite.runtime.objects import NOTHING, Obj

Neighbours = Callable[[Obj], Iterable[Obj]]


def distances_to(goal: Obj, predecessors: Neighbours) -> dict[Obj, int]:
    """The number of steps to the goal, from everywhere that can reach it."""
    distances = {goal: 0}
    waiting = [goal]
    for place in waiting:
        further = distances[place] + 1
        for earlier in predecessors(place):
            if earlier not in distances:
                distances[earlier] = further
                waiting.append(earlier)
    return distances


def steps_closer(place: Obj, successors: Neighbours, distances: dict[Obj, int]) -> list[Obj]:
    nearer = distances.get(place, 0) - 1
    return [each for each in successors(place) if distances.get(each) == nearer]


def first_step(start: Obj, successors: Neighbours, distances: dict[Obj, int]) -> Obj:
    """The step that Floyd-Warshall would choose, at the cost of walking the shortest paths.

    That algorithm reaches a place by way of a *pivot*: the latest intermediate place in master
    order, on whichever shortest path makes that earliest. It sets off as it would for the pivot.
    """
    choices = steps_closer(start, successors, distances)
    if len(choices) < 2:
        return choices[0] if choices else NOTHING
    first = {choice: choice for choice in choices}
    pivots = dict(first)  # for whatever comes next after each place
    while True:
        reached: dict[Obj, Obj] = {}
        for place, pivot in pivots.items():
            for later in steps_closer(place, successors, distances):
                if later not in reached or pivot < reached[later]:
                    reached[later] = pivot
        for place, pivot in reached.items():
            first[place] = first[pivot]
            if distances[place] == 0:
                return first[place]
        pivots = {place: pivot if place < pivot else place for place, pivot in reached.items()}
