"""Rooms that cannot be reached, ways that lead only one way, and text on the wrong room."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.analysis.warnings.usage import Usage
from i7lite.model import kinds
from i7lite.model.entities import Instance, Property
from i7lite.model.world import World
from i7lite.source import span_of


def _neighbours(room: Instance) -> Iterator[Instance]:
    for beyond in room.exits.values():
        through = [each for prop, each in beyond.values.items() if "leading-through" in prop.name]
        yield from [*beyond.sides, *through] if beyond.kind.is_a(kinds.DOOR) else [beyond]


def _spread(reached: set[Instance], start: Instance) -> list[Instance]:
    found = [] if start in reached else [start]
    reached.add(start)
    for room in found:
        for other in _neighbours(room):
            if other not in reached:
                reached.add(other)
                found.append(other)
    return found


def room_around(thing: Instance) -> Instance | None:
    while thing.holder and not thing.kind.is_a(kinds.ROOM):
        thing = thing.holder
    return thing if thing.kind.is_a(kinds.ROOM) else None


def check_reach(world: World, usage: Usage, explained: set[Instance]) -> None:
    if usage.player_goes_anywhere:
        return
    description = world.get("description", Property)
    people = [each for each in world.instances if each.kind.is_a(kinds.PERSON) and not each.where]
    player = next(each for each in world.variables if each.slot == "player").initial
    start = next(filter(None, map(room_around, filter(None, [player, *people]))), world.start)
    used = (
        room_around(each)
        for each in usage.used
        if isinstance(each, Instance) and _may_hold_player(world, each)
    )
    reached: set[Instance] = set()
    for room in filter(None, [start, *used, *explained]):
        _spread(reached, room)
    for room in world.instances_of(kinds.ROOM):
        # A room with no description is likely to be a store for things that are out of play.
        if room not in reached and description in room.stated and room.where:
            others = len(_spread(reached, room)) - 1
            beyond = (
                f", or to the {others} other room{'s' * (others > 1)} beyond it" if others else ""
            )
            message = f"No way leads to '{room}'{beyond}, and no rule moves the player there."
            help = f"Put it on the map, as in 'The {room} is north of the {start}.'"
            world.problems.warning("unreachable-room", room.where, message, help)


def _may_hold_player(world: World, place: Instance) -> bool:
    return place.kind.is_a(kinds.ROOM) or bool(place.values.get(world.get("enterable", Property)))


def check_connections(world: World) -> None:
    opposite = world.get("opposite", Property)
    for room in world.instances_of(kinds.ROOM):
        for way, where in room.exits_stated.items():
            there, back = room.exits.get(way), way.values.get(opposite)
            if there is None or back not in there.exits_implied or back in there.exits_stated:
                continue
            instead = there.exits.get(back)
            if instead and room not in _neighbours(there) and there is not room:
                message = (
                    f"Going {way} from '{room}' leads to '{there}', "
                    f"but going {back} from there leads to '{instead}', not back."
                )
                help = f"Use another direction, or say outright what is {back} of '{there}'."
                note = there.exits_implied[back], "This settled the way back first."
                world.problems.warning("one-way-connection", where, message, help, note)


def check_descriptions(world: World) -> None:
    description = world.get("description", Property)
    for room in world.instances_of(kinds.ROOM):
        text = room.stated.get(description, ())
        for way, sentence in room.exits_stated.items() if len(text) == 1 else ():
            other, span = room.exits.get(way), span_of(sentence)
            follows = span.file is text[0].file and 0 < text[0].start - span.end < 8
            if not other or not follows or description in other.stated or not other.name:
                continue
            if other.kind.is_a(kinds.ROOM) and sentence[-1] == other.name.lower().split()[-1]:
                message = f"This text describes '{room}', the subject of the sentence before it."
                help = f"If it is meant for '{other}', begin that sentence with 'The {other} is'."
                world.problems.warning("text-on-wrong-room", text, message, help)
