"""The map: exits, the ways back that they imply, and the sides of doors."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Connection, Draft
from i7lite.model.entities import Instance, Property
from i7lite.model.kinds import DIRECTION, DOOR, ROOM
from i7lite.problems import Mistake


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
    help = f"Put 'and' before the direction, as in 'is {target.kind.with_article} and ...'."
    if target.kind.is_a(DOOR):
        d.problems.inform_refuses(where, help)
    elif origin not in target.exits.values():
        message = (
            f"A direction straight after a kind is one-way, so nothing leads back to '{origin}'."
        )
        d.problems.warning("no-way-back", where, message, help)


def _is_mappable(instance: Instance) -> bool:
    return instance.kind.is_a(ROOM) or instance.kind.is_a(DOOR)


def _opposites(d: Draft) -> dict[Instance, Instance]:
    prop = d.world.standard.opposite
    found: dict[Instance, Instance] = {}
    directions = [each for each in d.world.instances if each.kind is DIRECTION]
    for each in directions:
        fact = d.facts.get(each, {}).get(prop)
        if fact and not each.where and fact.value is not each.values.get(prop):
            message = f"The opposite of {each} is already {each.values.get(prop)}."
            d.problems.error("contradiction", fact.where, message)
        if opposite := fact.value if fact else each.object_in(prop):
            found[each] = opposite
    for each in directions:
        if each not in found and not d.problems.has_errors:
            message = f"The direction '{each}' has no opposite, so it never implies a way back."
            hint = f"Directions come in pairs. Write 'The opposite of {each} is ...'."
            d.problems.warning("bad-direction", each.where, message, hint)
    return found


def _connect(d: Draft, connection: Connection) -> None:
    origin, direction, target, where, *_ = connection
    if target and origin.kind.is_a(DOOR) and target.kind.is_a(DOOR):
        message = f"'{origin}' and '{target}' are both doors, so one cannot lead to the other."
        raise Mistake("bad-door", where, message, "Put a room between them.")
    for door, room in ((origin, target), (target, origin)):
        if door and room and door.kind.is_a(DOOR) and room not in door.sides:
            if len(door.sides) == 2:
                front, back = door.sides
                message = f"'{door}' already joins '{front}' and '{back}', and has no third side."
                hint = d.abbreviation_hint(door) or "Make another door."
                raise Mistake("bad-door", where, message, hint)
            door.sides.append(room)
    earlier = origin.exits_stated.get(direction)
    if earlier and origin.exits.get(direction) is not target:
        there = origin.exits.get(direction)
        raise Mistake(
            "contradiction",
            where,
            f"Going {direction} from '{origin}' already leads "
            + (f"to '{there}'" if there else "nowhere")
            + (f", so it cannot lead to '{target}'." if target else "."),
            "Each direction from a room leads to just one place.",
            (earlier, "That was said here."),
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
        message = f"The door '{door}' cannot be in '{holder}', which is on neither side of it."
        raise Mistake("bad-door", door.placed_at, message, "The map says where a door is.")
    if len(door.sides) == 2 and (through := d.facts.get(door, {}).get(_destination(d))):
        message = f"The map already says where '{door}' leads, on both of its sides."
        raise Mistake("bad-door", through.where, message, "'Through' is for a one-sided door.")
    if len(door.sides) == 1:
        door.holder = door.sides[0]
    elif not (holder or door.sides) and not d.problems.has_errors:
        message = f"The door '{door}' does not lead from any room."
        hint = f"Write, for example, 'The {door} is north of the Hall and south of the Garden.'"
        raise Mistake("bad-door", door.kind_stated or door.where, message, hint)
