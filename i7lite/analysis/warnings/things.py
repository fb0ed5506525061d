"""Things that never come into play."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.analysis.warnings.maps import reachable, room_around
from i7lite.analysis.warnings.usage import Usage, player_of
from i7lite.model import kinds
from i7lite.model.entities import Instance
from i7lite.model.grammar import ObjectToken
from i7lite.model.kinds import Kind
from i7lite.model.world import World
from i7lite.problems import messages


def check_in_play(analysis: Analysis, usage: Usage, explained: set[Instance]) -> None:
    world = analysis.world
    things = world.instances_of(kinds.THING)
    key = world.standard.matching_key
    locks = {each.values[key]: each for each in things if key in each.values}
    stores = {each.holder for each in things if usage.may_move(each)}
    excused = usage.moved_kinds | named_from_afar(world)
    player = player_of(world)
    for thing in things:
        is_placed = thing.holder or thing.sides or thing.found_in or thing.everywhere
        if is_placed or not thing.where or thing in explained or thing in usage.used:
            continue
        if thing is player or not excused.isdisjoint(thing.kind.lineage()):
            continue
        if thing in locks:
            analysis.problems.add(
                messages.KEY_NEVER_IN_PLAY.at(
                    thing.where, thing=thing, lock=locks[thing], start=world.start
                )
            )
        elif not (thing.placed_at or thing in stores or _is_token(world, usage, thing)):
            analysis.problems.add(
                messages.NEVER_IN_PLAY.at(thing.where, thing=thing, start=world.start)
            )


def _is_token(world: World, usage: Usage, thing: Instance) -> bool:
    """`The errand is a task`, with no text to show, is there only for rules to mark as done."""
    texts = world.standard.description, world.standard.initial_appearance
    is_shown = any(each in thing.stated for each in texts)
    return bool(thing.kind_stated) and thing in usage.altered and not is_shown


def check_locks(analysis: Analysis, usage: Usage) -> None:
    """A key that is shut away behind the very lock that it opens."""
    world = analysis.world
    matching, locked = world.standard.matching_key, world.standard.locked
    for lock in world.instances:
        key = lock.values.get(matching)
        if not (isinstance(key, Instance) and key.placed_at and lock.values.get(locked)):
            continue
        around = [key]
        while around[-1].holder:
            around.append(around[-1].holder)
        is_mobile = any(each.kind.is_a(kinds.PERSON) for each in around)
        if is_mobile or lock in usage.altered or any(map(usage.may_move, [lock, *around[:-1]])):
            continue
        if lock in around or (lock.sides and _is_beyond(world, usage, lock, room_around(key))):
            analysis.problems.add(
                messages.KEY_BEHIND_ITS_LOCK.at(key.placed_at, key=key, lock=lock)
            )


def _is_beyond(world: World, usage: Usage, door: Instance, room: Instance | None) -> bool:
    if usage.player_goes_anywhere or usage.map_changes:
        return False
    return room in reachable(world, usage) - reachable(world, usage, shut=door)


def named_from_afar(world: World) -> set[Kind]:
    """The kinds that a command can mention wherever they are, such as topics of conversation."""
    grammar = world.grammar
    groups = [
        *grammar.commands.values(),
        grammar.verbless,
        *(each.lines for each in grammar.tokens.values()),
    ]
    return {
        token.kind or kinds.OBJECT
        for lines in groups
        for line in lines
        for token in line.elements
        if line.where and isinstance(token, ObjectToken) and token.anywhere
    }
