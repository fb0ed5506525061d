"""The map: exits, the ways back that they imply, and the sides of doors."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Connection, Draft
from i7lite.model.entities import Instance, Property
from i7lite.model.kinds import DIRECTION, DOOR, ROOM
from i7lite.problems import Mistake, messages


def build_map(d: Draft) -> None:
    opposites = _opposites(d)
    usable = [
        each
        for each in d.connections
        if _is_mappable(each.origin) and (each.target is None or _is_mappable(each.target))
    ]
    for connection in usable:
        with d.problems:
            _connect(d, connection)
    for origin, direction, target, where, implies_way_back, _ in usable:
        back = opposites.get(direction)
        if not (target and back and implies_way_back and target.kind.is_a(ROOM)):
            continue
        if back not in target.exits_stated and back not in target.exits:
            target.exits[back], target.exits_implied[back] = origin, where
    for connection in usable:
        if connection.is_clause and connection.target:
            _warn_of_clause(d, connection, connection.target)
    for door in d.world.instances:
        if door.kind.is_a(DOOR):
            door.exits.clear()
            with d.problems:
                _hang(d, door)


def _warn_of_clause(d: Draft, connection: Connection, target: Instance) -> None:
    """`a room east of the Hall` has no way back, and `a door east of the Hall` is refused."""
    origin, where = connection.origin, connection.where
    if target.kind.is_a(DOOR):
        d.problems.add(
            messages.DIRECTION_STRAIGHT_AFTER_KIND.at(where, kind=target.kind.with_article)
        )
    elif origin not in target.exits.values():
        d.problems.add(messages.NO_WAY_BACK.at(where, origin=origin, kind=target.kind.with_article))


def _is_mappable(instance: Instance) -> bool:
    return instance.kind.is_a(ROOM) or instance.kind.is_a(DOOR)


def _opposites(d: Draft) -> dict[Instance, Instance]:
    prop = d.world.standard.opposite
    found: dict[Instance, Instance] = {}
    directions = [each for each in d.world.instances if each.kind is DIRECTION]
    for each in directions:
        fact = d.facts.get(each, {}).get(prop)
        if fact and not each.where and fact.value is not each.values.get(prop):
            d.problems.add(
                messages.SECOND_OPPOSITE.at(
                    fact.where, direction=each, opposite=each.values.get(prop)
                )
            )
        if opposite := fact.value if fact else each.object_in(prop):
            found[each] = opposite
    for each in directions:
        if each not in found and not d.problems.has_errors:
            d.problems.add(messages.NO_OPPOSITE.at(each.where, direction=each))
    return found


def _connect(d: Draft, connection: Connection) -> None:
    origin, direction, target, where, *_ = connection
    if target and origin.kind.is_a(DOOR) and target.kind.is_a(DOOR):
        raise Mistake(messages.DOOR_TO_DOOR.at(where, origin=origin, target=target))
    for door, room in ((origin, target), (target, origin)):
        if door and room and door.kind.is_a(DOOR) and room not in door.sides:
            if len(door.sides) == 2:
                front, back = door.sides
                raise Mistake(
                    messages.DOOR_WITH_THIRD_SIDE.at(
                        where, door=door, front=front, back=back, help=d.abbreviation_hint(door)
                    )
                )
            door.sides.append(room)
    earlier = origin.exits_stated.get(direction)
    if earlier and origin.exits.get(direction) is not target:
        there = origin.exits.get(direction)
        place = f"to '{there}'" if there else "nowhere"
        if target is None:
            raise Mistake(
                messages.EXIT_DENIED.at(
                    where, direction=direction, origin=origin, place=place, note=earlier
                )
            )
        raise Mistake(
            messages.TWO_DESTINATIONS.at(
                where, direction=direction, origin=origin, place=place, target=target, note=earlier
            )
        )
    if target in origin.sides and not earlier:  # naming a door's exit makes that its back side
        origin.sides.sort(key=lambda side: side is target)
    origin.exits_stated.setdefault(direction, where)
    if target:
        origin.exits[direction] = target


def _destination(d: Draft) -> Property:
    return d.world.standard.leading_through_destination


def _hang(d: Draft, door: Instance) -> None:
    holder = door.holder
    if holder and door.sides and holder not in door.sides and door not in d.spoilt:
        raise Mistake(messages.DOOR_IN_THIRD_ROOM.at(door.placed_at, door=door, holder=holder))
    if len(door.sides) == 2 and (through := d.facts.get(door, {}).get(_destination(d))):
        raise Mistake(messages.THROUGH_TWO_SIDED_DOOR.at(through.where, door=door))
    if len(door.sides) == 1:
        door.holder = door.sides[0]
    elif not (holder or door.sides) and not d.problems.has_errors:
        raise Mistake(messages.DOOR_WITHOUT_SIDES.at(door.kind_stated or door.where, door=door))
