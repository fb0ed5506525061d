"""The built-in relations between objects, and the verbs for them.

`rights` and `lefts` narrow a search to what is nearby, and fix the order in which it is met.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from i7lite.library.declare import relation, setup
from i7lite.library.world.backdrops_and_doors import doors_of
from i7lite.library.world.map import change_exit, close_exit, room_from
from i7lite.library.world.movement import make_part, move, wear
from i7lite.library.world.object_tree import encloses, everything_in, parent_of
from i7lite.library.world.reach import can_touch
from i7lite.library.world.scope import can_see, conceals
from i7lite.library.world.whereabouts import in_region, location_of
from i7lite.model.entities import Instance, Property, Relation
from i7lite.model.kinds import DIRECTION, DOOR, OBJECT, REGION, ROOM, THING
from i7lite.model.routines import Routine
from i7lite.model.verbs import Meaning, regular_verb
from i7lite.model.world import World
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj, in_master_order


def _contents(g: Game, holder: Obj) -> Sequence[Obj]:
    return holder.contents


def _holder(g: Game, thing: Obj) -> Sequence[Obj]:
    return (thing.holder,) if thing.holder else ()


def _holder_or_region(g: Game, thing: Obj) -> Sequence[Obj]:
    return g.all(REGION) if thing.is_room else _holder(g, thing)


def _contents_or_members(g: Game, holder: Obj) -> Sequence[Obj]:
    return g.all(OBJECT) if holder.is_region else holder.contents


def _put_in(g: Game, holder: Obj, thing: Obj) -> None:
    if thing.is_room and holder.is_region:
        thing.map_region = holder
    else:
        move(g, thing, holder)


@relation(
    "containment",
    OBJECT,
    OBJECT,
    ["contain"],
    ["be in", "be inside", "be within", "be held in", "be held inside", "be contained in"],
    one_left=True,
    make=_put_in,
    rights=_contents_or_members,
    lefts=_holder_or_region,
)
def _contains(g: Game, holder: Obj, thing: Obj) -> bool:
    if holder.is_region:
        return in_region(g, thing, holder)
    return thing.holder is holder and not thing.is_part and (holder.is_room or holder.is_container)


_HELD: dict[str, Any] = {"one_left": True, "make": _put_in, "rights": _contents, "lefts": _holder}


@relation("room-containment", ROOM, THING)
def _is_location_of(g: Game, room: Obj, thing: Obj) -> bool:
    return location_of(g, thing) is room


@relation(
    "support", OBJECT, OBJECT, ["support"], ["be on", "be on top of", "be supported on"], **_HELD
)
def _supports(g: Game, supporter: Obj, thing: Obj) -> bool:
    return supporter.is_supporter and parent_of(thing) is supporter


@relation(
    "incorporation",
    OBJECT,
    OBJECT,
    ["incorporate"],
    ["be part of", "be a part of", "be parts of"],
    one_left=True,
    make=make_part,
    rights=lambda g, whole: in_master_order(whole.parts),
    lefts=_holder,
)
def _incorporates(g: Game, whole: Obj, part: Obj) -> bool:
    return part.is_part and part.holder is whole


@relation("carrying", OBJECT, OBJECT, ["carry"], **_HELD)
def carries(g: Game, person: Obj, thing: Obj) -> bool:
    return thing.holder is person and person.is_person and not thing.worn and not thing.is_part


def _held_but(**differences: Any) -> dict[str, Any]:
    return _HELD | differences


@relation(
    "holding",
    OBJECT,
    OBJECT,
    ["hold"],
    **_held_but(rights=lambda g, holder: in_master_order(holder.contents + holder.parts)),
)
def holds(g: Game, holder: Obj, thing: Obj) -> bool:
    return thing.holder is holder and bool(holder)


@relation("wearing", OBJECT, OBJECT, ["wear"], **_held_but(make=wear))
def wears(g: Game, person: Obj, thing: Obj) -> bool:
    return thing.worn and thing.holder is person


@relation("possession", OBJECT, OBJECT, ["have"], **_HELD)
def _has(g: Game, person: Obj, thing: Obj) -> bool:
    return person.is_person and parent_of(thing) is person


def _enclosed(g: Game, outer: Obj) -> Sequence[Obj]:
    return in_master_order({*everything_in(outer), *doors_of(g, outer)})


def _enclosing(g: Game, thing: Obj) -> Sequence[Obj]:
    around = set(thing.sides)
    while thing := thing.holder:
        around.add(thing)
    return in_master_order(around)


@relation("enclosure", OBJECT, OBJECT, ["enclose"], rights=_enclosed, lefts=_enclosing)
def _encloses(g: Game, outer: Obj, thing: Obj) -> bool:
    return encloses(outer, thing)


relation("visibility", OBJECT, OBJECT, ["be able to see"])(can_see)
relation("touchability", OBJECT, OBJECT, ["be able to touch"])(can_touch)


@relation("concealment", OBJECT, OBJECT, ["conceal"], rights=_enclosed, lefts=_enclosing)
def _conceals(g: Game, holder: Obj, thing: Obj) -> bool:
    return encloses(holder, thing) and conceals(g, holder, thing)


@relation(
    "adjacency",
    ROOM,
    ROOM,
    reversed_verbs=["be adjacent to"],
    rights=lambda g, room: in_master_order(set(room.exits.values())),
)
def adjoins(g: Game, room: Obj, neighbour: Obj) -> bool:
    return neighbour.is_room and neighbour in {*room.exits.values()}  # `==` is slow for objects


@relation("regional-containment", OBJECT, OBJECT, reversed_verbs=["be regionally in"], make=_put_in)
def _regionally_contains(g: Game, region: Obj, thing: Obj) -> bool:
    return region.is_region and in_region(g, thing, region)


def _add_verb(world: World, infinitive: str, made: Relation) -> None:
    verb = regular_verb(infinitive)
    verb.meaning = Meaning(made)
    world.verbs.add(verb)


@setup()
def _declare_relations_held_in_properties(world: World) -> None:
    for name, left, right, prop, verb in (
        ("lock-fitting", THING, THING, "matching key", "unlock"),
        ("leading-through", ROOM, DOOR, "leading-through destination", "be through"),
    ):
        made = Relation(name, left, right, one_left=True, left_property=world.get(prop, Property))
        _add_verb(world, verb, world.add_relation(made))


_OTHER_PREPOSITIONS = {
    "up": ("above", "mapped above"),
    "down": ("below", "mapped below"),
    "inside": ("mapped inside",),
    "outside": ("mapped outside",),
}


def declare_mapping(world: World, direction: Instance) -> Relation:
    """Declare the relation of `A is mapped north of B`, for one direction."""

    def test(g: Game, target: Obj, room: Obj) -> bool:
        return bool(target) and room_from(g, room, g.objects[direction.index]) is target

    def targets(g: Game, room: Obj) -> Sequence[Obj]:
        target = room_from(g, room, g.objects[direction.index])
        return (target,) if target else ()

    def make(g: Game, target: Obj, room: Obj) -> None:
        change_exit(g, g.objects[direction.index], room, target)

    def unmake(g: Game, target: Obj, room: Obj) -> None:
        if room.exits.get(g.objects[direction.index]) is target:
            close_exit(g, g.objects[direction.index], room)

    name = direction.name.lower()
    made = Relation(f"mapping {name}", OBJECT, OBJECT, test=Routine.native(test))
    made.make, made.unmake, made.lefts, made.direction = make, unmake, targets, direction
    usual = f"{name} of", f"{name} from", f"mapped {name} of"
    for wording in (*usual, *_OTHER_PREPOSITIONS.get(name, ())):
        world.verbs.add_preposition(wording, Meaning(made))
    return world.add_relation(made)


@setup()
def _declare_mappings(world: World) -> None:
    for instance in world.instances:
        if instance.kind is DIRECTION:
            declare_mapping(world, instance)
