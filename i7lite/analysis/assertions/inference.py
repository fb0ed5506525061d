"""Working out the kinds of objects from where they are and what they hold."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Draft, Placement
from i7lite.analysis.assertions.new_objects import narrow
from i7lite.analysis.assertions.relationships import assemble
from i7lite.model.entities import Instance
from i7lite.model.kinds import (
    BACKDROP,
    CONTAINER,
    DOOR,
    OBJECT,
    PERSON,
    REGION,
    ROOM,
    SUPPORTER,
    THING,
    Kind,
)
from i7lite.problems import messages
from i7lite.source import Words

_HOLDERS = {"in": CONTAINER, "on": SUPPORTER, "carried": PERSON, "worn": PERSON}
_REASONS = {
    ROOM: "be on the map or in a region, as only a room can",
    CONTAINER: "have something in it, as only a container, room or region can",
    SUPPORTER: "have something on it, as only a supporter can",
    PERSON: "carry or wear something, as only a person can",
}


def infer_kinds(d: Draft) -> None:
    for connection in d.connections:
        for end in (connection.origin, connection.target):
            if end and not end.kind.is_a(DOOR):
                _infer(d, d.actual(end), ROOM, connection.where)
    placed = {each.thing for each in d.placements if not _is_in_region(each)}
    for each in d.placements:
        if _is_in_region(each) and each.thing.kind is OBJECT:
            _infer(d, each.thing, ROOM, each.where)
        needs_room = d.actual(each.thing) is d.player or each.thing.kind.is_a(BACKDROP)
        if needs_room and each.how == "in" and each.holder and each.holder not in placed:
            d.room_hints.setdefault(each.holder, each.where)
    for instance, where in d.room_hints.items():
        if instance.kind is OBJECT and instance not in placed:
            _infer(d, instance, ROOM, where)
    done = 0
    while True:  # a kind may bring an assembly, which places more things
        for each in d.placements[done:]:
            _infer_holder(d, each)
        done = len(d.placements)
        for instance in d.world.instances:
            if instance.kind is OBJECT:  # even if the story says that it is an object
                narrow(d, instance, THING)
        if not d.unassembled:
            return
        assemble(d)


def _is_in_region(placement: Placement) -> bool:
    return placement.holder is not None and placement.holder.kind.is_a(REGION)


def _infer_holder(d: Draft, placement: Placement) -> None:
    holder = placement.holder and d.actual(placement.holder)
    if holder is None or placement.how == "part" or holder is d.actual(placement.thing):
        return
    if placement.how in ("in", "held") and (holder.kind.is_a(ROOM) or holder.kind.is_a(REGION)):
        return
    if placement.how != "held":
        _infer(d, holder, _HOLDERS[placement.how], placement.where)
    elif not (holder.kind.is_a(SUPPORTER) or holder.kind.is_a(CONTAINER)):
        _infer(d, holder, PERSON, placement.where)


def _may_hide_things(kind: Kind) -> bool:
    """Inform lets things start inside a door or a device, say, though it is no container."""
    return kind.is_a(THING) and not any(map(kind.is_a, (CONTAINER, SUPPORTER, PERSON, BACKDROP)))


def _infer(d: Draft, instance: Instance, kind: Kind, where: Words) -> None:
    if kind.is_a(instance.kind):
        if kind is not instance.kind:
            d.evidence[instance] = where
        narrow(d, instance, kind)
    elif kind is CONTAINER and _may_hide_things(instance.kind):
        if instance not in d.spoilt and instance.kind not in d.spoilt:
            d.problems.add(
                messages.NOT_A_CONTAINER.at(
                    where, instance=instance, help=d.abbreviation_hint(instance)
                )
            )
    elif not instance.kind.is_a(kind) and instance not in d.spoilt:
        d.spoilt.add(instance)
        if instance.kind in d.spoilt:
            return
        hint = d.abbreviation_hint(instance)
        if hint is None and instance.kind.is_a(PERSON) and kind is not ROOM:
            hint = messages.PEOPLE_CARRY
        reason = d.evidence.get(instance) or instance.kind_stated or instance.where
        d.problems.add(
            messages.INFERRED_KIND_CLASHES.at(
                where,
                instance=instance,
                kind=instance.kind.with_article,
                reason=_REASONS[kind],
                help=hint,
                note=reason,
            )
        )
