"""Carrying out activities."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.model.rules import Activity
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING
from i7lite.runtime.rulebooks import follow, open_variables


def begin(g: Game, activity: Activity, value: Any = NOTHING) -> None:
    outer = open_variables(g, activity.variables) if activity.variables else None
    g.activities += ((activity, value, outer),)
    follow(g, activity.before, value, False)


def handling(g: Game, activity: Activity, value: Any = NOTHING) -> bool:
    """Run the *for* rules. True if none decided, so that the caller should do the usual thing."""
    return follow(g, activity.during, value, False) is None


def end(g: Game, activity: Activity, value: Any = NOTHING) -> None:
    if g.activities and g.activities[-1][0] is activity:
        follow(g, activity.after, value, False)
    abandon(g, activity)


def abandon(g: Game, activity: Activity) -> None:
    if not g.activities or g.activities[-1][0] is not activity:
        g.problem(f"The {activity.name} activity cannot end, since it is not the one going on.")
        return
    if outer := g.activities[-1][2]:
        g.restore(outer)
    g.activities = g.activities[:-1]


def carry_out(
    g: Game,
    activity: Activity,
    value: Any = NOTHING,
    default: Callable[[], object] | None = None,
) -> bool:
    """Run all three stages, with `default` if no *for* rule decides. True if one did."""
    outer = g.activities
    variables = open_variables(g, activity.variables) if activity.variables else None
    g.activities = within = (*outer, (activity, value, variables))
    follow(g, activity.before, value, False)
    decided = follow(g, activity.during, value, False) is not None
    if default and not decided:
        default()
    if g.activities is not within:  # a rule has begun or ended some activity by hand
        end(g, activity, value)
        return decided
    follow(g, activity.after, value, False)
    if variables or g.activities is not within:
        abandon(g, activity)
    else:
        g.activities = outer
    return decided
