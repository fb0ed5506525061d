"""Phrases about the current action, and about actions as values."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.library.attempts.try_action import action_variables, attempt, current_action
from i7lite.library.declare import condition, implements, value
from i7lite.model import primitives
from i7lite.model.rules import Action, StoredAction
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj

value("current action", "action")(current_action)


@implements(primitives.TRY)
def _try(g: Game, stored: StoredAction, silent: bool) -> None:
    action, actor, noun, second, request = stored
    attempt(g, action, noun, second, actor=actor, silent=silent, request=request)


@implements(primitives.MAKE_ACTION)
def _make_action(g: Game, action: Action, actor: Obj, *rest: Any) -> StoredAction:
    return StoredAction(action, actor, *rest)


@implements(primitives.AS_ACTION)
def _as_action(g: Game, stored: StoredAction, test: Callable[[], object]) -> bool:
    """Test a stored action against a pattern, by making it the current action for a moment."""
    outer = g.rebind(action_variables(g, *stored))
    matches = bool(test())
    g.restore(outer)
    return matches


@value("action of (action)", "action")
def _action_of(g: Game, stored: StoredAction) -> StoredAction:
    return stored


@value("action name part of (action)", "action name")
def _action_name_part(g: Game, stored: StoredAction) -> Action:
    return stored.action


@value("actor part of (action)", "object")
def _actor_part(g: Game, stored: StoredAction) -> Obj:
    return _as_object(stored.actor) or g.player


@value("noun part of (action)", "object")
def _noun_part(g: Game, stored: StoredAction) -> Obj:
    return _as_object(stored.noun)


@value("second noun part of (action)", "object")
def _second_noun_part(g: Game, stored: StoredAction) -> Obj:
    return _as_object(stored.second)


def _as_object(part: Any) -> Obj:
    return part if isinstance(part, Obj) and part.is_object else NOTHING


@condition("(action) involves (object)")
def _involves(g: Game, stored: StoredAction, item: Obj) -> bool:
    return item in (_actor_part(g, stored), stored.noun, stored.second)


def _needs(g: Game, position: int, *accesses: str) -> bool:
    slots = g.action.slots[position : position + 1]
    return any(slot.kind.is_object and slot.access in accesses for slot in slots)


@condition("the? action requires a touchable noun")
def _requires_touchable_noun(g: Game) -> bool:
    return _needs(g, 0, "touchable", "carried")


@condition("the? action requires a touchable second noun")
def _requires_touchable_second_noun(g: Game) -> bool:
    return _needs(g, 1, "touchable", "carried")


@condition("the? action requires a carried noun")
def _requires_carried_noun(g: Game) -> bool:
    return _needs(g, 0, "carried")


@condition("the? action requires a carried second noun")
def _requires_carried_second_noun(g: Game) -> bool:
    return _needs(g, 1, "carried")


@condition("the? action requires light")
def _requires_light(g: Game) -> bool:
    return g.action.needs_light


@condition("the? action is not silent")
def _is_not_silent(g: Game) -> bool:
    return not g.silent


@condition("the? I6 parser is running multiple actions")
def _in_multiple_action(g: Game) -> bool:
    return g.in_multiple_action
