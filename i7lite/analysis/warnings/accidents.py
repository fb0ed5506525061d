"""Rooms and names that a sentence has made, though its author meant something else."""

from __future__ import annotations

from typing import NamedTuple

from i7lite.analysis.state import Analysis
from i7lite.analysis.warnings.usage import player_of
from i7lite.model import kinds
from i7lite.model.english import RELATIVE_PRONOUNS
from i7lite.model.entities import Instance
from i7lite.model.world import World
from i7lite.problems import messages, quoted
from i7lite.source import Words, without_article

_DOORS = ("door", "doors", "gate", "gates", "hatch", "trapdoor", "portcullis", "grate", "grating")
_SIDES_OF_A_DOOR = 2


class Accident(NamedTuple):
    """How something came to be a room."""

    sentence: Words
    may_be_door: bool
    help: str


def accident(world: World, room: Instance) -> Accident | None:
    """For a room that no sentence calls one, and that is named more like a thing."""
    sentences = [*room.exits_stated.values(), *room.exits_implied.values()]
    if room.kind_stated or not (sentences and room.where and room.kind.is_a(kinds.ROOM)):
        return None
    if not (room.name.islower() or is_named_as_door(room)):
        return None
    sentence = min(sentences, key=lambda each: each[0].start)
    upright = next((word for word in sentence if word in ("above", "below")), None)
    if upright and not is_named_as_door(room):
        return Accident(sentence, False, messages.ABOVE_JOINS_ROOMS.format(way=upright, room=room))
    may_be_door = len(room.exits) <= _SIDES_OF_A_DOOR
    return Accident(sentence, may_be_door, messages.ON_THE_MAP.format(room=room))


def is_named_as_door(made: Instance) -> bool:
    return made.name.lower().rpartition(" ")[2] in _DOORS


def check_rooms(analysis: Analysis) -> set[Instance]:
    """Gives the rooms that it has warned of."""
    world = analysis.world
    rooms = world.instances_of(kinds.ROOM)
    have_capitals = not all(each.name.islower() for each in rooms)
    warned: set[Instance] = set()
    for room in (each for each in rooms if have_capitals and each.name.islower()):
        found, is_adrift = accident(world, room), _is_adrift(world, room)
        if (
            found
            and room not in warned
            and (is_adrift or found.may_be_door and is_named_as_door(room))
        ):
            analysis.problems.add(
                messages.ACCIDENTAL_ROOM.at(found.sentence, room=room, help=found.help)
            )
            warned |= {room, *room.exits.values()} if is_adrift else {room}
    return warned


def _is_adrift(world: World, room: Instance) -> bool:
    """As both halves of `The painting is above the fireplace` are."""
    pair = {room, *room.exits.values()}
    return len(pair) == 2 and all(
        each is not world.start
        and each.name.islower()
        and not each.kind_stated
        and pair.issuperset(each.exits.values())
        for each in pair
    )


def check_name(analysis: Analysis, made: Instance) -> bool:
    """Whether it has warned that the object was never meant to exist."""
    if clause := swallowed_clause(analysis.world, made):
        problem = messages.NAME_SWALLOWS_CLAUSE.at(
            made.where, clause=quoted(clause), kind=made.kind, made=made
        )
    elif made.where == ("you",) and made is not player_of(analysis.world):
        problem = messages.PRONOUN_AS_NAME.at(made.where, kind=made.kind, made=made)
    else:
        return False
    analysis.problems.add(problem)
    return True


def swallowed_clause(world: World, made: Instance) -> Words:
    """`The mist is in the Hall and the mist is in the Yard` names a room after its second half."""
    words = without_article(made.where)
    if world.standard.printed_name in made.stated:  # so its author knows what it is called
        return ()
    for at in range(1, len(words) - 1):
        word = words[at].text
        is_verb = word.islower() and (word.endswith("s") or world.verbs.usages_at(words, at))
        if is_verb and words[at - 1] in RELATIVE_PRONOUNS:
            return words[at - 1 :]
        if word in ("is", "are"):
            return made.where
    return ()
