"""The map: where each exit leads, and the two sides of doors."""

from __future__ import annotations

from i7lite.library.declare import phrase, value
from i7lite.model.kinds import ROOM
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj


class MapChanges(Memory):
    """The room whose exits changed last. Every change makes a new tuple, which dates a cache."""

    rooms: tuple[Obj, ...] = ()


def room_from(g: Game, room: Obj, direction: Obj) -> Obj:
    """The room that way, through any door."""
    target = room.exits.get(direction, NOTHING)
    return other_side(g, target, room) if target.is_door else target


def door_from(g: Game, room: Obj, direction: Obj) -> Obj:
    target = room.exits.get(direction, NOTHING)
    return target if target.is_door else NOTHING


@value("room (direction) from/of (room)", "room")
def _room_from(g: Game, direction: Obj, room: Obj) -> Obj:
    return room_from(g, room, direction)


@value("door (direction) from/of (room)", "door")
def _door_from(g: Game, direction: Obj, room: Obj) -> Obj:
    return door_from(g, room, direction)


@value("room-or-door (direction) from/of (room)", "object")
def _room_or_door_from(g: Game, direction: Obj, room: Obj) -> Obj:
    return room.exits.get(direction, NOTHING)


@value("front side of (object)", "room")
def _front_side(g: Game, door: Obj) -> Obj:
    return door.sides[0] if door.sides else NOTHING


@value("back side of (object)", "room")
def _back_side(g: Game, door: Obj) -> Obj:
    return door.sides[1] if len(door.sides) == 2 else NOTHING


@value("other side of (door) from (room)", "object")
def other_side(g: Game, door: Obj, room: Obj) -> Obj:
    if len(door.sides) < 2:
        return door.leading_through_destination
    front, back = door.sides
    return back if room is front else front


@value("other side of (door)", "object")
def _other_side_from_here(g: Game, door: Obj) -> Obj:
    return other_side(g, door, g.location)


@value("direction of (door) from (room)", "object")
def _direction_of(g: Game, door: Obj, room: Obj) -> Obj:
    if door.sides and room is not door.sides[0]:
        room = door.sides[-1]
    return min((way for way, target in room.exits.items() if target is door), default=NOTHING)


@phrase("change (direction) exit of (room) to (room)")
def change_exit(g: Game, direction: Obj, room: Obj, target: Obj) -> None:
    if not (room.is_room and direction.is_direction and (target.is_room or not target)):
        g.problem(f"The map cannot lead {direction} from {room} to {target}.")
    elif door_from(g, room, direction):
        g.problem(f"The {direction} exit of {room} cannot be changed, because it is a door.")
    else:
        _set_exit(g, direction, room, target)


def _set_exit(g: Game, direction: Obj, room: Obj, target: Obj) -> None:
    if direction not in room.exits_assigned:
        room.exits_assigned += (direction,)
    if room.exits.get(direction, NOTHING) is not target:
        exits = {**room.exits, direction: target}
        room.exits = {way: place for way, place in exits.items() if place}
        g.meter.spend(10 * len(g.all(ROOM)))  # for finding routes afresh
        g.memory[MapChanges].rooms = (room,)


@phrase("change (direction) exit of (room) to nothing/nowhere")
def close_exit(g: Game, direction: Obj, room: Obj) -> None:
    change_exit(g, direction, room, NOTHING)
