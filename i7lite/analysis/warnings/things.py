"""Things that never come into play."""

from __future__ import annotations

from i7lite.analysis.warnings.usage import Usage
from i7lite.model import kinds
from i7lite.model.entities import Instance, Property
from i7lite.model.grammar import ObjectToken
from i7lite.model.kinds import Kind
from i7lite.model.world import World


def check_in_play(world: World, usage: Usage, explained: set[Instance]) -> None:
    things = world.instances_of(kinds.THING)
    key = world.get("matching key", Property)
    locks = {each.values[key]: each for each in things if key in each.values}
    holders = {each.holder for each in things if each not in usage.used}
    texts = [world.get(name, Property) for name in ("initial appearance", "description")]
    excused = usage.moved_kinds | _named_from_afar(world)
    player = next(each for each in world.variables if each.slot == "player").initial
    for thing in things:
        is_placed = thing.holder or thing.sides or thing.found_in or thing.everywhere
        if is_placed or not thing.where or thing in explained or thing in usage.used:
            continue
        if thing is player or not excused.isdisjoint(thing.kind.lineage()):
            continue
        help = f"Say where it is, as in 'The {thing} is in the {world.start}.'"
        if thing in locks:
            message = f"'{thing}' unlocks '{locks[thing]}', but it never comes into play."
            world.problems.warning("never-in-play", thing.where, message, help)
        elif not thing.placed_at and (
            thing in holders or any(each in thing.stated for each in texts)
        ):
            message = f"'{thing}' is not in any room, and no rule brings it into play."
            world.problems.warning("never-in-play", thing.where, message, help)


def _named_from_afar(world: World) -> set[Kind]:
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
