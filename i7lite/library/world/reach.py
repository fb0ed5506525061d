"""Reach: the barriers between someone and what they want to touch."""

from __future__ import annotations

from i7lite.library.declare import rule, value
from i7lite.library.world.backdrops_and_doors import bring_floating_objects
from i7lite.library.world.object_tree import common_ancestor, core_of, outer_holder
from i7lite.library.world.scope import in_scope
from i7lite.library.world.whereabouts import is_floating, location_of
from i7lite.model.rules import Place, Rulebook
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.responses import respond
from i7lite.runtime.rulebooks import Decision, fail, follow, succeed


class Reaching(Memory):
    """What the accessibility rules are being asked about."""

    item: Obj = NOTHING
    silent: bool = False


def can_reach(g: Game, actor: Obj, thing: Obj, silent: bool = False) -> bool:
    """Follow the accessibility rules, which tell the player why not unless `silent`."""
    borrowed = _bring_to(g, actor, thing)
    reaching, out = g.memory[Reaching], g.out
    outer = reaching.item, reaching.silent, g.actor
    reaching.item, reaching.silent, g.actor = thing, silent, actor
    pending, out.pending = out.pending, False
    allowed = follow(g, g.standard.accessibility, divide=False) is None or bool(g.succeeded)
    out.pending = out.pending or pending
    reaching.item, reaching.silent, g.actor = outer
    if borrowed:
        bring_floating_objects(g)
    return allowed


def can_touch(g: Game, actor: Obj, thing: Obj) -> bool:
    borrowed = _bring_to(g, actor, thing)
    touchable = in_scope(g, thing, actor) and can_reach(g, actor, thing, silent=True)
    if borrowed:
        bring_floating_objects(g)
    return touchable


def _bring_to(g: Game, actor: Obj, thing: Obj) -> bool:
    """Fetch a door or backdrop for someone away from it. True if the player needs it back."""
    thing = core_of(thing)
    if not (thing.is_door or thing.is_backdrop) or not is_floating(thing):
        return False
    room = location_of(g, actor)
    if thing.holder is room or room is g.location or not room:
        return False
    bring_floating_objects(g, room)
    return True


def _barriers(thing: Obj, ancestor: Obj) -> list[Obj]:
    """The holders between a thing and the ancestor, innermost first. Parts are on the outside."""
    barriers = []
    while (thing := core_of(thing)) is not ancestor and thing.holder is not ancestor:
        thing = thing.holder
        if thing is NOTHING:
            break
        barriers.append(thing)
    return barriers


def _denies(g: Game, book: Rulebook, barrier: Obj) -> bool:
    return follow(g, book, barrier) is not None and g.succeeded is False


def _deny(g: Game, culprit: Obj) -> bool:
    assert g.rule is not None
    if g.actor is g.player and not g.memory[Reaching].silent:
        respond(g, g.rule.name, "A", noun=culprit)
        g.out.write("\n")
    return fail(g)


@rule(
    "accessibility",
    "access through barriers rule",
    place=Place.LISTED_LAST,
    A="[regarding the noun][Those] [aren't] available.",
)
def _access_through_barriers(g: Game) -> Decision:
    actor, item = g.actor, g.memory[Reaching].item
    if item.holder is actor or (item.holder is actor.holder and item.holder.is_room):
        return succeed(g)
    ancestor = common_ancestor(actor, item)
    if not ancestor and not location_of(g, item) and not (item.is_door or item.is_backdrop):
        return _deny(g, item)
    outwards, inwards = _barriers(actor, ancestor), _barriers(item, ancestor)
    for book, barriers, shared in (
        (g.standard.reaching_outside, outwards, inwards),
        (g.standard.reaching_inside, inwards, outwards),
    ):
        for barrier in barriers:
            if barrier not in shared and _denies(g, book, barrier):
                return True
    return succeed(g)


@rule(
    "reaching inside",
    "can't reach inside rooms rule",
    place=Place.LISTED_LAST,
    A="[We] [can't] reach into [the noun].",
)
def _cant_reach_inside_rooms(g: Game) -> Decision:
    if g.parameter.is_room:
        return _deny(g, g.parameter)


@rule(
    "reaching outside",
    "can't reach outside closed containers rule",
    place=Place.LISTED_LAST,
    A="[The noun] [aren't] open.",
)
@rule(
    "reaching inside",
    "can't reach inside closed containers rule",
    place=Place.LISTED_LAST,
    A="[The noun] [aren't] open.",
)
def _cant_reach_through_closed_containers(g: Game) -> Decision:
    if g.parameter.is_container and not g.parameter.open:
        return _deny(g, g.parameter)


@value("touchability ceiling of (object)", "object")
def touchability_ceiling(g: Game, thing: Obj) -> Obj:
    """The room, or the innermost holder that the reaching outside rules keep it within."""
    while outer := outer_holder(thing):
        thing = outer
        if thing.is_thing and _denies(g, g.standard.reaching_outside, thing):
            break
    return thing
