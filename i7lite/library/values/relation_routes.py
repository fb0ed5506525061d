"""Finding routes through relations."""

from __future__ import annotations

from i7lite.library.declare import value
from i7lite.library.values.relations import lefts, rights
from i7lite.library.world.paths import distances_to, first_step, steps_closer
from i7lite.model.entities import Relation
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj


def _distances_via(g: Game, relation: Relation, goal: Obj) -> dict[Obj, int]:
    if relation.test and not (relation.one_left or relation.one_right):
        g.problem(
            f"Steps cannot be counted through the {relation.name} relation, which is only a test."
        )
        return {}
    if relation.in_groups or (relation.symmetric and relation.one_left):
        return {goal: 0}
    return distances_to(
        goal, lambda thing: lefts(g, relation, thing) if relation.right in thing.kinds else ()
    )


@value("next step via (relation of objects) from (object) to (object)", "object")
def _next_step(g: Game, relation: Relation, start: Obj, goal: Obj) -> Obj:
    distances = _distances_via(g, relation, goal)
    if not distances.get(start):
        return NOTHING

    def successors(thing: Obj) -> list[Obj]:
        return rights(g, relation, thing) if relation.left in thing.kinds else []

    if relation.fast_routes:
        return first_step(start, successors, distances)
    return max(steps_closer(start, successors, distances))


@value("number of steps via (relation of objects) from (object) to (object)", "number")
def _number_of_steps(g: Game, relation: Relation, start: Obj, goal: Obj) -> int:
    return _distances_via(g, relation, goal).get(start, -1)
