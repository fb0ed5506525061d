"""The values of a kind, and the values that fit a description."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from i7lite.library.declare import adjective, condition, implements, value
from i7lite.library.world import spare_self
from i7lite.model import kinds, primitives
from i7lite.model.entities import Property
from i7lite.model.kinds import Kind
from i7lite.model.rules import Activity, Rulebook
from i7lite.runtime.descriptions import Described
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.operations import property_of, wrap

_MINUTES_IN_A_DAY = 24 * 60


def can_count_through(kind: Kind) -> bool:
    return kind.has_instances or kind in (kinds.TIME, kinds.TRUTH, kinds.TABLE)


@implements(primitives.INSTANCES)
def _instances(g: Game, kind: Kind) -> Sequence[Obj]:
    """A `yourself` that the story has replaced is counted only among the objects."""
    if kind in (kinds.THING, kinds.PERSON) and (spare := spare_self(g)):
        return [each for each in g.all(kind) if each is not spare]
    return g.all(kind)


@implements(primitives.ALL_VALUES)
def all_values(g: Game, kind: Kind) -> Sequence[Any]:
    """In looping order. Empty for a kind that cannot be counted through, such as text."""
    world = g.world
    match kind:
        case kinds.TIME:
            return range(_MINUTES_IN_A_DAY)
        case kinds.TRUTH:
            return False, True
        case kinds.TABLE:
            return world.tables
        case kinds.ACTION_NAME:
            return list(world.actions.values())
        case kinds.VERB:
            return world.verbs.as_values()
        case kinds.RESPONSE:
            return [response for rule in world.rules for response in rule.responses.values()]
    return g.all(kind)


@value("number of (description of K)", "number")
def _count(g: Game, description: Described) -> int:
    return len(description.members())


@value("list of (description of K)", "list of K")
def _members(g: Game, description: Described) -> list[Any]:
    return description.members()


@value("total (K valued property) of (description of L)", "K: arithmetic value")
def _total(g: Game, prop: Property, description: Described) -> Any:
    total = sum(property_of(g, owner, prop) for owner in description.members())
    return float(total) if prop.kind.is_real else wrap(total)


@implements(primitives.MATCHES)
@condition("(K) matches (description of K)")
def _matches(g: Game, candidate: Any, description: Described) -> bool:
    return bool(description.matches(candidate))


def _value_at(g: Game, kind: Kind, position: int) -> Any:
    values = g.all(kind)
    return values[position % len(values)] if values else g.default(kind)


@value("(name of kind K: enumerated value) after (K)", "K")
def _next_value(g: Game, kind: Kind, current: Obj) -> Any:
    return _value_at(g, kind, current.rank)


@value("(name of kind K: enumerated value) before (K)", "K")
def _previous_value(g: Game, kind: Kind, current: Obj) -> Any:
    return _value_at(g, kind, current.rank - 2)


@value("first value of (name of kind K: enumerated value)", "K")
def _first_value(g: Game, kind: Kind) -> Any:
    return _value_at(g, kind, 0)


@value("last value of (name of kind K: enumerated value)", "K")
def _last_value(g: Game, kind: Kind) -> Any:
    return _value_at(g, kind, -1)


@value("default value of (name of kind K)", "K")
def _default_value(g: Game, kind: Kind) -> Any:
    return g.default(kind)


@adjective("empty", kinds.rulebook_on(kinds.VALUE), opposite="non-empty")
def _has_no_rules(g: Game, book: Rulebook) -> bool:
    return not book.rules


@adjective("empty", kinds.activity_on(kinds.VALUE), opposite="non-empty")
def _has_no_rules_at_any_stage(g: Game, activity: Activity) -> bool:
    return not (activity.before.rules or activity.during.rules or activity.after.rules)


@adjective("going on", kinds.activity_on(kinds.VALUE))
def _is_going_on(g: Game, activity: Activity) -> bool:
    return any(running is activity for running, _, _ in g.activities)
