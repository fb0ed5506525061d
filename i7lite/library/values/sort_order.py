"""The order in which values are sorted."""

from __future__ import annotations

from typing import Any

from i7lite.model.routines import Template
from i7lite.model.rules import Action, StoredAction
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.texts import peek

# Inform numbers these first. The rest sort in the order of their declaration.
_FIRST_ACTIONS = [
    "waiting",
    "taking inventory",
    "taking",
    "removing it from",
    "dropping",
    "putting it on",
    "inserting it into",
    "eating",
    "going",
    "entering",
    "exiting",
    "getting off",
]

_SELF_ORDERED = (int, float, str)


def sort_key(g: Game, value: Any) -> Any:
    """Values of a kind that has no order, such as rules, all tie."""
    if isinstance(value, _SELF_ORDERED):
        return value
    if isinstance(value, Obj):
        return value.rank
    if isinstance(value, Template):
        return peek(g, value)
    if isinstance(value, list):
        return len(value), [sort_key(g, entry) for entry in value]
    if isinstance(value, Action):
        return _place_of(g, value)
    if isinstance(value, StoredAction):
        parts = value.action, value.noun, value.second, value.actor
        return [sort_key(g, part) for part in parts]
    return 0


def _place_of(g: Game, action: Action) -> int:
    order = [*_FIRST_ACTIONS, *g.world.actions]
    return order.index(action.name)
