"""`Loving relates various people to one person`, in all its forms."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.declarations.common import (
    Later,
    already_declared,
    definite_kind,
    new_name,
)
from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.literals import read_literal
from i7lite.analysis.phrases import fragments
from i7lite.analysis.state import Analysis
from i7lite.model.entities import NO_OBJECT, Default, Instance, Property, Relation
from i7lite.model.kinds import OBJECT, UNKNOWN, Fit, Kind, fit
from i7lite.model.world import World
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words, spelling
from i7lite.syntax.special.relations import NewRelation, Number, Side
from i7lite.wording import after

_MUTUAL = (Number.ANOTHER, Number.EACH_OTHER, Number.IN_GROUPS)


def declare_relation(analysis: Analysis, node: NewRelation, later: Later) -> None:
    world = analysis.world
    name = new_name(node.name, "a relation")
    if earlier := world.relations.get(" ".join(name)):
        raise already_declared(name, "a relation", earlier.where)
    relation = world.add_relation(Relation(spelling(name), UNKNOWN, UNKNOWN, where=node.words))
    left, right = _spelt_out(node.left, node), _spelt_out(node.right, node)
    if node.condition:
        _check_unnumbered(left, right)
        later.append(partial(_settle_kinds, analysis, relation, left, right))
        later.append(partial(_settle_test, analysis, relation, left, right, node.condition))
    else:
        _read_form(relation, left, right)
        _add_property(world, relation, left, right)
        later.append(partial(_settle_kinds, analysis, relation, left, right))
        later.append(partial(_check_storage, analysis, relation, node))
    if read_kind(world, left.kind) and read_kind(world, right.kind):
        _settle_kinds(analysis, relation, left, right)
    relation.fast_routes = "fast" in node.route_finding
    _warn_of_looseness(analysis, node)


def _spelt_out(side: Side, node: NewRelation) -> Side:
    calling = side.calling and new_name(side.calling, "one side of a relation")
    return side._replace(kind=side.kind or node.left.kind, calling=calling)


def _check_unnumbered(*sides: Side) -> None:
    for side in sides:
        if side.number in (Number.ONE, Number.VARIOUS):
            raise Mistake(messages.CONDITIONAL_RELATION_COUNTED.at(side.words))


def _warn_of_looseness(analysis: Analysis, node: NewRelation) -> None:
    left, right = node.left, node.right
    for side in left, right:
        if after("the", side.kind):
            analysis.problems.add(messages.THE_BEFORE_SIDE.at(side.kind))
    if "fast" in node.route_finding and (node.condition or right.number in _MUTUAL):
        analysis.problems.add(messages.ROUTE_FINDING_FOR_THIS_FORM.at(node.route_finding))
    is_stored_on_the_left = right.calling and right.number not in _MUTUAL and not node.condition
    if is_stored_on_the_left and left.number is Number.UNSAID:
        analysis.problems.add(messages.SIDE_NEEDS_VARIOUS.at(left.words))


def _is_one(side: Side, other_is_various: bool) -> bool:
    """A side with no number is one if it has a name, or if the other side is various.

    So `people to things`, whose left side is settled first, is various to one.
    """
    if side.number is Number.UNSAID:
        return bool(side.calling) or other_is_various
    return side.number is Number.ONE


def _read_form(relation: Relation, left: Side, right: Side) -> None:
    if right.number in _MUTUAL:
        relation.symmetric = True
        relation.in_groups = right.number is Number.IN_GROUPS
        relation.one_left = relation.one_right = right.number is Number.ANOTHER
    else:
        relation.one_left = _is_one(left, right.number is Number.VARIOUS)
        relation.one_right = _is_one(right, not relation.one_left)
    if left.number is Number.ONE and not relation.one_left:
        raise Mistake(messages.ONE_TO_EACH_OTHER.at(left.words, right=quoted(right.words)))
    for side, is_one in ((left, relation.one_left), (right, relation.one_right)):
        if side.calling and not is_one:
            raise Mistake(messages.VARIOUS_SIDE_CALLED.at(side.words, calling=quoted(side.calling)))
    if right.calling and relation.one_left and (left.calling or not relation.symmetric):
        raise Mistake(messages.RIGHT_SIDE_CALLED.at(right.words))


def _add_property(world: World, relation: Relation, left: Side, right: Side) -> None:
    name = left.calling or right.calling
    if not name:
        return
    if taken := world.find(name, Instance):
        raise already_declared(name, taken.kind.with_article, taken.where)
    if read_literal(world, name):
        raise Mistake(messages.SIDE_CALLED_A_VALUE.at(name))
    prop = world.find(name, Property) or world.add_property(" ".join(name), UNKNOWN, where=name)
    if left.calling and not relation.symmetric:
        relation.left_property = prop
    else:
        relation.right_property = prop


def _settle_kinds(analysis: Analysis, relation: Relation, left: Side, right: Side) -> None:
    if relation.right is not UNKNOWN:
        return
    with analysis.problems:
        relation.left = definite_kind(analysis, left.kind)
    relation.right = definite_kind(analysis, right.kind)
    name = left.calling or right.calling
    if relation.left_property:
        _settle_property(relation.left_property, relation.right, relation.left, name)
    if relation.right_property:
        _settle_property(relation.right_property, relation.left, relation.right, name)


def _settle_property(prop: Property, owner: Kind, kind: Kind, name: Words) -> None:
    if prop.either_or or fit(kind, prop.kind) is not Fit.ALWAYS:
        raise Mistake(
            messages.SIDE_CALLED_OTHER_PROPERTY.at(name, kind=kind.with_article, note=prop.where)
        )
    if prop.kind is UNKNOWN:
        prop.kind = kind
    if owner not in prop.owners:
        prop.owners.append(owner)
    if kind.is_object:
        prop.defaults.setdefault(owner, Default(NO_OBJECT))


def _check_storage(analysis: Analysis, relation: Relation, node: NewRelation) -> None:
    for side, kind in ((node.left, relation.left), (node.right, relation.right)):
        if kind is OBJECT and side.kind:
            analysis.problems.add(messages.SIDE_KIND_TOO_WIDE.at(side.kind))
    name = node.left.calling or node.right.calling
    owner = relation.right if relation.left_property else relation.left
    if name and owner is not UNKNOWN and not owner.has_instances:
        raise Mistake(messages.SIDE_CANNOT_BE_PROPERTY.at(name, owner=owner.plural))


def _settle_test(
    analysis: Analysis, relation: Relation, left: Side, right: Side, condition: Words
) -> None:
    parameters = [(left.calling, relation.left), (right.calling, relation.right)]
    relation.test = fragments.relation_test(analysis, condition, parameters)
