"""Whether a restored game holds the sorts of value that play relies on.

A checksum shows only accidents. A save that a person or a program has altered may hold anything.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from i7lite.model import kinds
from i7lite.model.kinds import Kind
from i7lite.model.routines import Template
from i7lite.model.rules import Action, StoredAction
from i7lite.runtime.descriptions import Described
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.state import Baseline
from i7lite.runtime.variables import Snippet

_PLAIN = (str, int, float, list, dict)
_WHEREABOUTS = {
    "holder": Obj,
    "contents": tuple[Obj, ...],
    "parts": tuple[Obj, ...],
    "found_in": tuple[Obj, ...],
    "found_where": Described | None,
    "exits": dict[Obj, Obj],
}
_fields_of: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def check_soundness(baseline: Baseline, g: Game) -> None:
    """Raises `ValueError`."""
    for value, kind in _story_values(baseline, g):
        if not _can_stand_for(value, kind):
            raise ValueError(value, kind)
    for value, annotation in _library_values(g):
        if not _is_a(value, annotation):
            raise ValueError(value, annotation)
    if any(NOTHING in (*each.contents, *each.parts) for each in g.objects):
        raise ValueError(NOTHING)


def _can_stand_for(value: Any, kind: Kind) -> bool:
    """It goes only by how Python holds the kind, so that no true save is refused."""
    if kind.has_instances:
        return isinstance(value, Obj)
    if kind.constructor == "list":
        return isinstance(value, list) and all(_can_stand_for(e, kind.parts[0]) for e in value)
    if kind.is_arithmetic:
        return isinstance(value, int | float if kind.is_real else int)
    if kind is kinds.TEXT:
        return isinstance(value, str | Template)
    if kind is kinds.ACTION:
        is_action = isinstance(value, StoredAction)
        return is_action and isinstance(value.action, Action) and isinstance(value.actor, Obj)
    if kind is kinds.SNIPPET:
        return _is_a(value, Snippet)
    is_an_entity = kind is kinds.TABLE or kind is kinds.ACTION_NAME or bool(kind.constructor)
    return not (is_an_entity and isinstance(value, _PLAIN))


def _story_values(baseline: Baseline, g: Game) -> Iterator[tuple[Any, Kind]]:
    for variable in baseline.variables.values():
        yield getattr(g, variable.slot), variable.kind
    kinds_by_slot = {each.slot: each.kind for each in baseline.properties.values()}
    for thing in g.objects:
        for slot in kinds_by_slot.keys() & vars(thing).keys():
            yield getattr(thing, slot), kinds_by_slot[slot]
    for columns in g.tables.values():
        for column, entries in columns.items():
            yield from ((each, column.kind) for each in entries if each is not None)


def _library_values(g: Game) -> Iterator[tuple[Any, Any]]:
    for thing in g.objects:
        yield from ((getattr(thing, slot), sort) for slot, sort in _WHEREABOUTS.items())
    for sort in Memory.__subclasses__():
        values = g.memory.restored.get(sort.__name__, {})
        values = vars(g.memory[sort]) if sort in g.memory else values
        yield from ((value, _fields_of(sort).get(name, Any)) for name, value in values.items())


def _is_a(value: Any, annotation: Any) -> bool:
    sort, parts = get_origin(annotation) or annotation, get_args(annotation)
    if sort is Any or sort is bool:  # anything is true or false
        return True
    if sort is Literal:
        return value in parts
    if sort in (Union, UnionType):
        return any(_is_a(value, each) for each in parts)
    if not issubclass(type(value), sort or NoneType):
        return False
    if sort is dict:
        return all(_is_a(key, parts[0]) and _is_a(each, parts[1]) for key, each in value.items())
    if sort is list or ... in parts:
        return all(_is_a(each, parts[0]) for each in value)
    return not parts or (len(value) == len(parts) and all(map(_is_a, value, parts)))
