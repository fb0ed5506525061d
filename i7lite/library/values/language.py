"""What compiled code calls for the language's own work on kinds, properties and comparisons."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from i7lite.library.declare import implements, relation
from i7lite.library.values.relations import related
from i7lite.library.values.sort_order import sort_key
from i7lite.model import primitives
from i7lite.model.entities import Property
from i7lite.model.kinds import VALUE, Kind
from i7lite.model.routines import quick
from i7lite.runtime.descriptions import Described, one_ahead
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj, in_master_order
from i7lite.runtime.operations import property_of, set_property
from i7lite.runtime.texts import expand, print_text_of
from i7lite.runtime.values import copy_of, equal

implements(primitives.EXPAND)(expand)
implements(primitives.EQUAL)(equal)
implements(primitives.ORDINAL)(sort_key)

relation("equality", VALUE, VALUE)(equal)


@relation("numerically-greater-than", VALUE, VALUE, ["be greater than", ">"], comparison=">")
def _is_greater(g: Game, left: Any, right: Any) -> bool:
    return bool(sort_key(g, left) > sort_key(g, right))


@relation("numerically-less-than", VALUE, VALUE, ["be less than", "<"], comparison="<")
def _is_less(g: Game, left: Any, right: Any) -> bool:
    return _is_greater(g, right, left)


@relation(
    "numerically-greater-than-or-equal-to", VALUE, VALUE, ["be at least", ">="], comparison=">="
)
def _is_at_least(g: Game, left: Any, right: Any) -> bool:
    return not _is_greater(g, right, left)


@relation("numerically-less-than-or-equal-to", VALUE, VALUE, ["be at most", "<="], comparison="<=")
def _is_at_most(g: Game, left: Any, right: Any) -> bool:
    return not _is_greater(g, left, right)


@implements(primitives.PROVIDES)
@relation("provision", VALUE, VALUE, ["provide"])
def _provides(g: Game, owner: Any, prop: Any) -> bool:
    return isinstance(owner, Obj) and isinstance(prop, Property) and owner.provides(prop.slot)


@relation("universal", VALUE, VALUE, ["relate"])
def _relates(g: Game, which: Any, pair: Any) -> bool:
    return isinstance(pair, tuple) and related(g, which, *pair)


@relation("meaning", VALUE, VALUE, ["mean", "imply"])
def _means(g: Game, verb: Any, which: Any) -> bool:
    meaning = getattr(verb, "meaning", None)
    return meaning == (which, False)


@implements(primitives.CHECKED)
def _checked(g: Game, value: Obj, kind: Kind) -> Obj:
    if value is not NOTHING and kind not in value.kinds:
        g.problem(f"This needs {kind.with_article}, but {value} is {value.kind.with_article}.")
    return value


@implements(primitives.COPIED)
@quick
def _copied(g: Game, value: Any) -> Any:
    return copy_of(g, value)


@implements(primitives.TOUCH)
@quick
def _touch(g: Game, entries: list[Any]) -> list[Any]:
    return g.store.touch(entries)


@implements(primitives.IN_MASTER_ORDER)
def _ordered(g: Game, objects: Sequence[Obj]) -> list[Obj]:
    return in_master_order(objects)


@implements(primitives.ONE_AHEAD)
def _one_ahead(g: Game, description: Described) -> Iterator[Any]:
    return one_ahead(description.matches, description.candidates())


@implements(primitives.VALUES_BETWEEN)
def _values_between(g: Game, first: Obj, last: Obj) -> Sequence[Obj]:
    return g.all(first.kind)[first.rank - 1 : last.rank]


@implements(primitives.EXTREME)
def _extreme(g: Game, among: Described, prop: Property, greatest: bool, kind: Kind) -> Any:
    """The tallest, say. Of two that tie, it is the later."""
    members = [each for each in reversed(among.members()) if each.provides(prop.slot)]
    if not members:
        return NOTHING if kind.is_object else g.default(kind)
    return (max if greatest else min)(members, key=lambda each: getattr(each, prop.slot))


@implements(primitives.GET_PROPERTY)
@quick
def _get_property(g: Game, prop: Property, owner: Obj) -> Any:
    return property_of(g, owner, prop)


@implements(primitives.SET_PROPERTY)
@quick
def _set_property(g: Game, prop: Property, owner: Obj, value: Any) -> None:
    set_property(g, owner, prop, value)


@implements(primitives.SAY_PROPERTY)
def _say_property(g: Game, owner: Obj, prop: Property) -> None:
    print_text_of(g, owner, property_of(g, owner, prop))


@implements(primitives.NEW_LINE)
def _new_line(g: Game) -> None:
    g.out.write("\n")


@implements(primitives.NO_PHRASE_APPLIES)
def _no_phrase_applies(g: Game, wording: str) -> None:
    g.problem(f"No definition of '{wording}' suits the values that it was given.")
