"""`Loving relates various people to one person`, in all its forms."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from i7lite.analysis import phrases
from i7lite.analysis.declarations.common import (
    Later,
    already_declared,
    bracketed_ending,
    definite_kind,
    new_name,
)
from i7lite.analysis.kind_names import read_kind
from i7lite.model.entities import NO_OBJECT, Default, Property, Relation
from i7lite.model.kinds import UNKNOWN, Fit, Kind, fit
from i7lite.model.world import World
from i7lite.problems import Mistake, quoted
from i7lite.source import Words, spelling
from i7lite.syntax.declaration_nodes import NewRelation

_MUTUAL = (("another",), ("each", "other"), ("each", "other", "in", "groups"))


class _Side(NamedTuple):
    """`one person (called the spouse)`."""

    words: Words
    number: str  # "one", "various" or ""
    kind: Words
    calling: Words

    @property
    def is_one(self) -> bool:
        return self.number == "one" or (not self.number and bool(self.calling))


def declare_relation(world: World, node: NewRelation, later: Later) -> None:
    name = new_name(node.name, "a relation")
    if earlier := world.relations.get(" ".join(name)):
        raise already_declared(name, "a relation", earlier.where)
    relation = world.add_relation(Relation(spelling(name), UNKNOWN, UNKNOWN, where=node.words))
    right_words = node.right
    if right_words[-3::2] == ("with", "route-finding") and len(right_words) > 3:
        relation.fast_routes = right_words[-2] == "fast"
        right_words = right_words[:-3]
    left, right = _read_side(node.left), _read_side(right_words)
    if node.condition:
        _check_unnumbered(left, right)
        later.append(partial(_settle_kinds, world, relation, left, right))
        later.append(partial(_settle_test, world, relation, left, right, node.condition))
    else:
        right = _read_form(relation, left, right)
        _add_property(world, relation, left, right)
        later.append(partial(_settle_kinds, world, relation, left, right))
        later.append(partial(_check_storage, relation, left.calling or right.calling))
    if read_kind(world, left.kind) and read_kind(world, right.kind):
        _settle_kinds(world, relation, left, right)


def _read_side(words: Words) -> _Side:
    kind, inside = bracketed_ending(words)
    if inside[:1] != ("called",) or len(inside) == 1:
        kind, inside = words, ()
    calling = new_name(inside[1:], "one side of a relation") if inside else ()
    numbered = kind[0] in ("one", "various") and len(kind) > 1
    return _Side(words, str(kind[0]) if numbered else "", kind[numbered:], calling)


def _check_unnumbered(*sides: _Side) -> None:
    for side in sides:
        if side.number or side.kind in _MUTUAL:
            raise Mistake(
                "bad-relation",
                side.words,
                f"A relation with a 'when' cannot say how many it relates, as {quoted(side.words)} "
                "does.",
                "Write, for example, 'relates a room (called A) to a person (called B) when ...'.",
            )


def _read_form(relation: Relation, left: _Side, right: _Side) -> _Side:
    """Set the relation's form, and give its right side with the kind spelt out."""
    if right.kind in _MUTUAL:
        relation.symmetric = True
        relation.in_groups = right.kind[-1] == "groups"
        relation.one_left = relation.one_right = right.kind == ("another",)
        right = right._replace(kind=left.kind)
    else:
        relation.one_left, relation.one_right = left.is_one, right.is_one
    for side, is_one in ((left, relation.one_left), (right, relation.one_right)):
        if side.calling and not is_one:
            raise Mistake(
                "bad-relation",
                side.words,
                f"{quoted(side.calling)} could be many things at once, so it cannot have a name.",
                "Only a side that is marked 'one' can be 'called' something.",
            )
    if right.calling and relation.one_left and (left.calling or not relation.symmetric):
        raise Mistake(
            "bad-relation",
            right.words,
            "Only the left side of a one-to-one relation can be 'called' something.",
            "Swap the sides, or write 'various' on the left.",
        )
    return right


def _add_property(world: World, relation: Relation, left: _Side, right: _Side) -> None:
    name = left.calling or right.calling
    if not name:
        return
    prop = world.find(name, Property) or world.add_property(" ".join(name), UNKNOWN, where=name)
    if left.calling and not relation.symmetric:
        relation.left_property = prop
    else:
        relation.right_property = prop


def _settle_kinds(world: World, relation: Relation, left: _Side, right: _Side) -> None:
    if relation.right is not UNKNOWN:
        return
    with world.problems:
        relation.left = definite_kind(world, left.kind)
    relation.right = definite_kind(world, right.kind)
    name = left.calling or right.calling
    if relation.left_property:
        _settle_property(relation.left_property, relation.right, relation.left, name)
    if relation.right_property:
        _settle_property(relation.right_property, relation.left, relation.right, name)


def _settle_property(prop: Property, owner: Kind, kind: Kind, name: Words) -> None:
    if prop.either_or or fit(kind, prop.kind) is not Fit.ALWAYS:
        raise Mistake(
            "bad-relation",
            name,
            f"{quoted(name)} is already a property, and one that cannot hold {kind.with_article}.",
            "Call this side of the relation something else.",
            (prop.where, "This is the property."),
        )
    if prop.kind is UNKNOWN:
        prop.kind = kind
    if owner not in prop.owners:
        prop.owners.append(owner)
    if kind.is_object:
        prop.defaults.setdefault(owner, Default(NO_OBJECT))


def _check_storage(relation: Relation, name: Words) -> None:
    owner = relation.right if relation.left_property else relation.left
    if name and owner is not UNKNOWN and not owner.has_instances:
        raise Mistake(
            "bad-relation",
            name,
            f"{quoted(name)} would be a property of {owner.plural}, which cannot have properties.",
            "Remove the '(called ...)'.",
        )


def _settle_test(
    world: World, relation: Relation, left: _Side, right: _Side, condition: Words
) -> None:
    parameters = [(left.calling, relation.left), (right.calling, relation.right)]
    relation.test = phrases.relation_test(world, condition, parameters)
