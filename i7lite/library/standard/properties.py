"""The properties of the built-in kinds. Their slots are the attributes of `runtime.objects.Obj`."""

from __future__ import annotations

from i7lite.library.declare import setup
from i7lite.model.entities import Default, Property, Sense
from i7lite.model.kinds import (
    BACKDROP,
    CONTAINER,
    DEVICE,
    DIRECTION,
    DOOR,
    HOLDALL,
    LANGUAGE,
    MAN,
    NUMBER,
    OBJECT,
    PERSON,
    REGION,
    ROOM,
    SCENE,
    SUPPORTER,
    TEXT,
    THING,
    TRUTH,
    VEHICLE,
    VIEWPOINT,
    WOMAN,
    Kind,
)
from i7lite.model.world import World

# The adjective for True, then the one for False.
_EITHER_OR: dict[str, tuple[Kind, ...]] = {
    "plural-named/singular-named": (OBJECT,),
    "proper-named/improper-named": (OBJECT,),
    "ambiguously plural": (OBJECT,),
    "privately-named/publicly-named": (ROOM, THING, DIRECTION, REGION),
    "lighted/dark": (ROOM,),
    "visited/unvisited": (ROOM,),
    "lit/unlit": (THING,),
    "edible/inedible": (THING,),
    "fixed in place/portable": (THING,),
    "scenery": (THING, DIRECTION),
    "wearable": (THING,),
    "pushable between rooms": (THING,),
    "handled": (THING,),
    "undescribed/described": (THING,),
    "marked for listing/unmarked for listing": (THING, DIRECTION),
    "mentioned/unmentioned": (THING,),
    "enterable": (CONTAINER, SUPPORTER),
    "transparent/opaque": (CONTAINER, SUPPORTER, PERSON),
    "open/closed": (DOOR, CONTAINER),
    "openable/unopenable": (DOOR, CONTAINER),
    "lockable": (DOOR, CONTAINER),
    "locked/unlocked": (DOOR, CONTAINER),
    "female/male": (PERSON,),
    "neuter": (PERSON,),
    "switched on/switched off": (DEVICE,),
    "recurring/non-recurring": (SCENE,),
}

# Each property's own kind, then its owners.
_VALUED: dict[str, tuple[Kind, ...]] = {
    "printed name": (TEXT, OBJECT),
    "printed plural name": (TEXT, OBJECT),
    "indefinite article": (TEXT, OBJECT),
    "list grouping key": (TEXT, OBJECT),
    "description": (TEXT, ROOM, THING, SCENE),
    "initial appearance": (TEXT, THING),
    "map region": (OBJECT, ROOM),
    "opposite": (DIRECTION, DIRECTION),
    "leading-through destination": (OBJECT, DOOR),
    "matching key": (OBJECT, DOOR, CONTAINER),
    "carrying capacity": (NUMBER, CONTAINER, SUPPORTER, PERSON),
    "adaptive text viewpoint": (VIEWPOINT, LANGUAGE),
    "specification": (TEXT,),  # said of a kind, for Inform's index; nothing provides it in play
}

_USUALLY: dict[Kind, tuple[str, ...]] = {
    ROOM: ("lighted",),
    THING: ("mentioned",),
    DOOR: ("openable",),
    CONTAINER: ("open",),
    SUPPORTER: ("fixed in place",),
    BACKDROP: ("scenery",),
    VEHICLE: ("fixed in place",),
    HOLDALL: ("openable",),
}

_ALWAYS: dict[Kind, dict[str, bool]] = {
    DIRECTION: {"scenery": True},
    DOOR: {"fixed in place": True, "pushable between rooms": False},
    SUPPORTER: {"transparent": True},
    BACKDROP: {"fixed in place": True, "pushable between rooms": False},
    PERSON: {"transparent": True},
    MAN: {"female": False, "neuter": False},
    WOMAN: {"female": True, "neuter": False},
    VEHICLE: {"enterable": True},
    HOLDALL: {"fixed in place": False},
}


def _slot(name: str) -> str:
    return "lit" if name == "lighted" else name.replace("-", "_").replace(" ", "_")


@setup("model")
def _declare_properties(world: World) -> None:
    for names, owners in _EITHER_OR.items():
        _declare_either_or(world, names, owners)
    for name, (kind, *holders) in _VALUED.items():
        world.add_property(name, kind, _slot(name)).owners += holders

    for kind, adjectives in _USUALLY.items():
        for name in adjectives:
            world.get(name, Property).defaults[kind] = Default(True)
    for kind, facts in _ALWAYS.items():
        for name, truth in facts.items():
            world.get(name, Property).defaults[kind] = Default(truth, certain=True)
    for kind in (CONTAINER, SUPPORTER, PERSON):
        world.standard.carrying_capacity.defaults[kind] = Default(100)
    world.standard.indefinite_article.defaults[DIRECTION] = Default("the")


def _declare_either_or(world: World, names: str, owners: tuple[Kind, ...]) -> None:
    name, _, opposite = names.partition("/")
    prop = world.add_property(name, TRUTH, _slot(name))
    prop.either_or, prop.opposite, prop.owners = True, opposite, list(owners)
    # Any object may be tested, even one that cannot have the property.
    domain = OBJECT if owners[0].is_object else owners[0]
    world.add_sense(name, Sense(domain, property=prop))
    if opposite:
        world.define(opposite, prop)
        world.add_sense(opposite, Sense(domain, property=prop, value=False))
