"""Relations as values: looking things up in them, and their adjectives."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.library.declare import adjective, condition, value
from i7lite.library.values.lists import is_listed
from i7lite.library.values.relations import (
    Form,
    Links,
    form_of,
    is_in_a_property,
    lefts,
    possible_lefts,
    rights,
    unrelate,
)
from i7lite.model.entities import Relation
from i7lite.model.kinds import VALUE, Kind, relation_of
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING

_ANY_RELATION = relation_of(VALUE, VALUE)
_BY = "by (relation of K to L)"


def _among(values: list[Any], kind: Kind) -> list[Any]:
    return [each for each in values if kind in each.kinds] if kind.is_object else values


def _first(g: Game, values: list[Any], kind: Kind) -> Any:
    if values:
        return values[0]
    return NOTHING if kind.is_object else g.default(kind)


@value(f"list of (name of kind K) that/which/who relate to (L) {_BY}", "list of K")
def _lefts_of(g: Game, kind: Kind, right: Any, relation: Relation) -> list[Any]:
    return _among(lefts(g, relation, right), kind)


@value(f"list of (name of kind L) to which/whom (K) relates {_BY}", "list of L")
@value(f"list of (name of kind L) that/which/whom (K) relates to {_BY}", "list of L")
def _rights_of(g: Game, kind: Kind, left: Any, relation: Relation) -> list[Any]:
    return _among(rights(g, relation, left), kind)


@value(f"(name of kind K) that/which/who relates to (L) {_BY}", "K")
def _left_of(g: Game, kind: Kind, right: Any, relation: Relation) -> Any:
    return _first(g, _lefts_of(g, kind, right, relation), kind)


@value(f"(name of kind L) to which/whom (K) relates {_BY}", "L")
@value(f"(name of kind L) that/which/whom (K) relates to {_BY}", "L")
def _right_of(g: Game, kind: Kind, left: Any, relation: Relation) -> Any:
    return _first(g, _rights_of(g, kind, left, relation), kind)


@condition(f"(K) relates to (name of kind L) {_BY}")
def _has_a_right(g: Game, left: Any, kind: Kind, relation: Relation) -> bool:
    return bool(_rights_of(g, kind, left, relation))


@condition(f"(name of kind K) relates to (L) {_BY}")
def _has_a_left(g: Game, kind: Kind, right: Any, relation: Relation) -> bool:
    return bool(_lefts_of(g, kind, right, relation))


def pairs_of(g: Game, relation: Relation) -> list[tuple[Any, Any]]:
    return [
        (left, right) for left in possible_lefts(g, relation) for right in rights(g, relation, left)
    ]


@value("list of (name of kind K) that/which/whom (relation of K to L) relates", "list of K")
def _all_lefts(g: Game, kind: Kind, relation: Relation) -> list[Any]:
    return _among([left for left in possible_lefts(g, relation) if rights(g, relation, left)], kind)


@value("list of (name of kind L) to which/whom (relation of K to L) relates", "list of L")
@value("list of (name of kind L) that/which/whom (relation of K to L) relates to", "list of L")
def _all_rights(g: Game, kind: Kind, relation: Relation) -> list[Any]:
    found: list[Any] = []
    for _, right in pairs_of(g, relation):
        if not is_listed(g, right, found):
            found.append(right)
    return _among(found, kind)


def _telling_pairs(g: Game, relation: Relation) -> list[tuple[Any, Any]]:
    """Without the pairs that hold anyway, because everything is in its own group."""
    in_groups = form_of(g, relation).in_groups
    return [pair for pair in pairs_of(g, relation) if not (in_groups and pair[0] == pair[1])]


def _set_empty(g: Game, relation: Relation, empty: bool) -> None:
    if not empty:
        g.problem("A relation can be made non-empty only by saying what it relates.")
        return
    for left, right in _telling_pairs(g, relation):
        unrelate(g, relation, left, right)


@adjective("empty", _ANY_RELATION, opposite="non-empty", setter=_set_empty)
def _is_empty(g: Game, relation: Relation) -> bool:
    return not _telling_pairs(g, relation)


def _declare_form(name: str, holds: Callable[[Form], bool], changes: dict[str, bool]) -> None:
    def test(g: Game, relation: Relation) -> bool:
        return holds(form_of(g, relation))

    def change(g: Game, relation: Relation, truth: bool) -> None:
        form = form_of(g, relation)
        if holds(form) == truth:
            return
        if relation.test or is_in_a_property(relation) or not _is_empty(g, relation):
            g.problem(f"Only an empty, stored relation can become or cease to be {name}.")
        else:
            new = form._replace(**changes) if truth else Form(False, False, False, False)
            g.store.touch(g.memory[Links].forms)[relation] = tuple(new)

    adjective(name, _ANY_RELATION, setter=change)(test)


def _declare_valency(name: str, one_left: bool, one_right: bool) -> None:
    changes = {"one_left": one_left, "one_right": one_right, "in_groups": False}
    if one_left != one_right:
        changes["symmetric"] = False
    _declare_form(name, lambda form: form[:2] == (one_left, one_right), changes)


_declare_form("symmetric", lambda form: form.symmetric or form.in_groups, {"symmetric": True})
_declare_form("equivalence", lambda form: form.in_groups, Form(False, False, True, True)._asdict())
_declare_valency("one-to-one", True, True)
_declare_valency("one-to-various", True, False)
_declare_valency("various-to-one", False, True)
_declare_valency("various-to-various", False, False)
