"""Code that treats an object as something of another kind, and so cannot do what was meant."""

from __future__ import annotations

from i7lite.analysis.names import as_subject
from i7lite.analysis.state import Analysis
from i7lite.model import ir, kinds
from i7lite.model.entities import Instance
from i7lite.model.world import World
from i7lite.problems import Problem, messages
from i7lite.source import Words

_HOLDERS = {
    "in": kinds.CONTAINER,
    "on": kinds.SUPPORTER,
    "carried by": kinds.PERSON,
    "worn by": kinds.PERSON,
}
_SAID = {"on": "on", "carries": "carried by", "has": "carried by", "wears": "worn by"}
_ROUTES = ("best route from", "number of moves from")
_SUSPECTS = {ir.Related, ir.Call}
_DEPRECATED = "remove (object) from play"


def check_code(analysis: Analysis) -> None:
    world, standard = analysis.world, analysis.world.standard
    relations = standard.containment, standard.support, standard.carrying, standard.wearing
    placings: dict[object, str] = dict(zip(relations, _HOLDERS, strict=True))

    guards = [rule.guard for rule in world.rules if rule.where and rule.guard]
    for routine in (*world.routines, *guards):
        where = routine.where
        for node in routine.nodes():
            if node.where:
                where = node.where
            elif (
                type(node) in _SUSPECTS
                and where
                and (problem := _misuse(world, placings, node, where))
            ):
                analysis.problems.add(problem)


def _misuse(
    world: World, placings: dict[object, str], node: ir.Node, where: Words
) -> Problem | None:
    if isinstance(node, ir.Related):
        if node.meaning is None:
            return _never_the_location(world, node, where)
        how = placings.get(node.meaning.relation)
        return _no_holder(node.left, how, where) if how else None
    assert isinstance(node, ir.Call)
    if node.phrase:
        if node.phrase.wording.startswith(_ROUTES):
            return _off_the_map(node.arguments[:2], where)
        if node.phrase.wording == _DEPRECATED and world.uses(
            world.standard.no_deprecated_features_option
        ):
            return messages.DEPRECATED_REMOVAL.at(where)
    elif node.function is world.standard.containment.make:
        holder = node.arguments[0]  # `now` puts a thing in whatever way its holder allows
        if not any(map(holder.kind.is_a, _HOLDERS.values())):
            how = next((how for word, how in _SAID.items() if word in where), "in")
            return _no_holder(holder, how, where)
    return None


def _named(value: ir.Expr) -> Instance | None:
    return (
        value.value if isinstance(value, ir.Const) and isinstance(value.value, Instance) else None
    )


def _no_holder(value: ir.Expr, how: str, where: Words) -> Problem | None:
    holder, wanted = _named(value), _HOLDERS[how]
    if not (holder and holder.kind.is_a(kinds.THING)) or holder.kind.is_a(wanted):
        return None
    if how == "in" and any(map(holder.kind.is_a, (*_HOLDERS.values(), kinds.BACKDROP))):
        return None
    return messages.NOT_A_HOLDER.at(
        where,
        holder=holder,
        subject=as_subject(holder),
        kind=holder.kind.with_article,
        wanted=wanted.with_article,
        could_be=wanted.with_article if wanted.is_a(holder.kind) else None,
        how=how,
        note=holder.where,
    )


def _never_the_location(world: World, fact: ir.Related, where: Words) -> Problem | None:
    for one, other in ((fact.left, fact.right), (fact.right, fact.left)):
        is_location = isinstance(one, ir.Global) and one.variable is world.standard.location
        place = _named(other) if is_location else None
        if place and (place.kind.is_a(kinds.REGION) or place.kind.is_a(kinds.THING)):
            how = "on" if place.kind.is_a(kinds.SUPPORTER) else "in"
            return messages.LOCATION_IS_A_ROOM.at(
                where, place=place, kind=place.kind.with_article, how=how
            )
    return None


def _off_the_map(ends: list[ir.Expr], where: Words) -> Problem | None:
    for end in ends:
        if end.kind.is_a(kinds.THING) and not end.kind.is_a(kinds.DOOR):
            kind = end.kind.with_article
            return messages.ROUTE_BETWEEN_THINGS.at(where, kind=kind, thing=_named(end))
    return None
