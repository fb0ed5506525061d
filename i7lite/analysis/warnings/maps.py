"""Rooms that cannot be reached, and ways that lead only one way."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.analysis.state import Analysis
from i7lite.analysis.warnings.usage import Usage, player_of
from i7lite.model import kinds
from i7lite.model.entities import Instance
from i7lite.model.world import World
from i7lite.problems import messages
from i7lite.source import Words


def _neighbours(world: World, room: Instance, shut: Instance | None = None) -> Iterator[Instance]:
    for beyond in (each for each in room.exits.values() if each is not shut):
        if beyond.kind.is_a(kinds.DOOR):
            yield from beyond.sides
            if through := beyond.object_in(world.standard.leading_through_destination):
                yield through
        else:
            yield beyond


def _spread(
    world: World, reached: set[Instance], start: Instance, shut: Instance | None = None
) -> list[Instance]:
    found = [] if start in reached else [start]
    reached.add(start)
    for room in found:
        for other in _neighbours(world, room, shut):
            if other not in reached:
                reached.add(other)
                found.append(other)
    return found


def room_around(thing: Instance) -> Instance | None:
    while thing.holder and not thing.kind.is_a(kinds.ROOM):
        thing = thing.holder
    return thing if thing.kind.is_a(kinds.ROOM) else None


def reachable(world: World, usage: Usage, shut: Instance | None = None) -> set[Instance]:
    """The rooms that the player might get to, without going through one door."""
    people = [each for each in world.instances if each.kind.is_a(kinds.PERSON) and not each.where]
    players = filter(None, [player_of(world), *people])
    start = next(filter(None, map(room_around, players)), world.start)
    used = (
        room_around(each)
        for each in usage.used
        if isinstance(each, Instance) and _may_hold_player(world, each)
    )
    reached: set[Instance] = set()
    for room in filter(None, [start, *used]):
        _spread(world, reached, room, shut)
    return reached


def check_reach(analysis: Analysis, usage: Usage, explained: set[Instance]) -> None:
    world = analysis.world
    if usage.player_goes_anywhere:
        return
    description, start = world.standard.description, world.start
    reached = reachable(world, usage)
    for room in explained:
        _spread(world, reached, room)
    stores = usage.filled | {
        room_around(each) for each in world.instances if each.holder and usage.may_move(each)
    }
    for room in world.instances_of(kinds.ROOM):
        # With no description, a room that things come from or go to is only a store for them.
        is_store = room in stores and description not in room.stated
        if room not in reached and room.where and not is_store:
            others = len(_spread(world, reached, room)) - 1
            beyond = (
                f", or to the {others} other room{'s' * (others > 1)} beyond it" if others else ""
            )
            analysis.problems.add(
                messages.UNREACHABLE_ROOM.at(room.where, room=room, beyond=beyond, start=start)
            )


def _may_hold_player(world: World, place: Instance) -> bool:
    return place.kind.is_a(kinds.ROOM) or bool(place.values.get(world.standard.enterable))


def check_connections(analysis: Analysis) -> None:
    opposite = analysis.world.standard.opposite
    for room in analysis.world.instances_of(kinds.ROOM):
        for way, where in room.exits_stated.items():
            there, back = room.exits.get(way), way.object_in(opposite)
            if there is None or back is None:
                continue
            settled = there.exits_stated.get(back) or there.exits_implied.get(back, ())
            # `West of the Shed is ...` is about that very exit, so it is no accident.
            if back in there.exits_stated and _begins_with_way(settled, back):
                continue
            instead = there.exits.get(back)
            if instead and room not in _neighbours(analysis.world, there) and there is not room:
                analysis.problems.add(
                    messages.ONE_WAY_CONNECTION.at(
                        where,
                        way=way,
                        room=room,
                        there=there,
                        back=back,
                        instead=instead,
                        note=settled,
                    )
                )


def _begins_with_way(sentence: Words, way: Instance) -> bool:
    return sentence[0] in (way.name.lower().split()[0], "above", "below")
