"""Going from room to room, perhaps in a vehicle or pushing something along."""

from __future__ import annotations

from i7lite.library.actions.shorthand import (
    THING,
    VISIBLE_THING,
    StandardAction,
    announce,
    by_player,
)
from i7lite.library.attempts import attempt
from i7lite.library.declare import implements, rule
from i7lite.library.describing import describe_arrival
from i7lite.library.world import (
    bring_floating_objects,
    check_light,
    encloses,
    location_of,
    move_quietly,
    other_side,
    room_from,
)
from i7lite.model import primitives
from i7lite.model.kinds import OBJECT
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.responses import refuse, say
from i7lite.runtime.rulebooks import Decision, fail, succeed

going = StandardAction("going", VISIBLE_THING, past="gone")


def _way_taken(g: Game) -> Obj:
    """The room or door that the noun leads to."""
    return g.noun if g.noun.is_door else g.room_gone_from.exits.get(g.noun, NOTHING)


def _find_destination(g: Game) -> Decision:
    way = _way_taken(g)
    g.room_gone_to = other_side(g, way, g.room_gone_from) if way.is_door else way


def _player_is_in(g: Game, thing: Obj) -> bool:
    return thing.is_container and g.player.holder is thing


def _player_rides(g: Game) -> bool:
    return _player_is_in(g, g.vehicle_gone_by) or _player_is_in(g, g.thing_gone_with)


@rule("setting action variables", "standard set going variables rule", "going")
def _(g: Game) -> Decision:
    g.thing_gone_with = g.item_pushed_between_rooms
    g.room_gone_from = location_of(g, g.actor)
    if g.actor.holder.is_vehicle:
        g.vehicle_gone_by = g.actor.holder
    if _way_taken(g).is_door:
        g.door_gone_through = _way_taken(g)
    _find_destination(g)


@going.check(
    "stand up before going rule",
    "an actor going when the actor is on a supporter (called the chaise)",
    {"chaise": OBJECT},
    A="(first getting off [the chaise])[command clarification break]",
)
def _(g: Game) -> Decision:
    announce(g, chaise=g.actor.holder)
    attempt(g, g.standard.exiting, actor=g.actor, silent=True)


@going.check(
    "can't travel in what's not a vehicle rule",
    names={"nonvehicle": OBJECT},
    A="[We] [would have] to get off [the nonvehicle] first.",
    B="[We] [would have] to get out of [the nonvehicle] first.",
)
def _(g: Game) -> Decision:
    place = g.actor.holder
    if place is not g.room_gone_from and place is not g.vehicle_gone_by:
        return refuse(g, "A" if place.is_supporter else "B", nonvehicle=place)


going.refuse(
    "can't go through undescribed doors rule",
    lambda g: g.door_gone_through.undescribed,
    "[We] [can't go] that way.",
)


@going.check(
    "can't go through closed doors rule",
    A="(first opening [the door gone through])[command clarification break]",
)
def _(g: Game) -> Decision:
    door = g.door_gone_through
    if door and not door.open:
        announce(g)
        attempt(g, g.standard.opening, door, actor=g.actor, silent=True)
        return not door.open


going.check("determine map connection rule")(_find_destination)


@going.check(
    "can't go that way rule",
    A="[We] [can't go] that way.",
    B="[We] [can't], since [the door gone through] [lead] nowhere.",
)
def _(g: Game) -> Decision:
    return not g.room_gone_to and refuse(g, "B" if g.door_gone_through else "A")


@going.carry_out("move player and vehicle rule")
def _(g: Game) -> Decision:
    move_quietly(g, g.vehicle_gone_by or g.actor, g.room_gone_to)
    g.location = location_of(g, g.player)


@going.carry_out("move floating objects rule")
def _(g: Game) -> Decision:
    if by_player(g) or _player_rides(g):
        bring_floating_objects(g)


@going.carry_out("check light in new location rule")
def _(g: Game) -> Decision:
    if by_player(g) or _player_rides(g):
        check_light(g)


@going.report(
    "describe room gone into rule",
    names={"back way": OBJECT},
    A="[The actor] [go] up",
    B="[The actor] [go] down",
    C="[The actor] [go] [noun]",
    D="[The actor] [arrive] from above",
    E="[The actor] [arrive] from below",
    F="[The actor] [arrive] from [the back way]",
    G="[The actor] [arrive]",
    H="[The actor] [arrive] at [the room gone to] from above",
    I="[The actor] [arrive] at [the room gone to] from below",
    J="[The actor] [arrive] at [the room gone to] from [the back way]",
    K="[The actor] [go] through [the noun]",
    L="[The actor] [arrive] from [the noun]",
    M="on [the vehicle gone by]",
    N="in [the vehicle gone by]",
    O=", pushing [the thing gone with] in front, and [us] along too",
    P=", pushing [the thing gone with] in front",
    Q=", pushing [the thing gone with] away",
    R=", pushing [the thing gone with] in",
    S=", taking [us] along",
)
def _(g: Game) -> Decision:
    if by_player(g):
        describe_arrival(g)
    elif opening := _how_it_looked(g):
        _narrate_journey(g, opening)


def _how_it_looked(g: Game) -> str:
    """The response that opens the sentence about someone else's going, if there is to be one."""
    here, origin, back_way = g.location, g.room_gone_from, g.noun.opposite
    if not g.noun.is_direction:
        return "K" if here is origin else "L"
    if here is origin or _player_rides(g):
        return "" if origin is g.room_gone_to else _by_height(g, g.noun, "ABC")
    if here is not g.room_gone_to:
        return _by_height(g, back_way, "HIJ")
    if room_from(g, here, back_way) in (origin, room_from(g, origin, g.noun)):
        return _by_height(g, back_way, "DEF")
    return "G"


def _by_height(g: Game, direction: Obj, letters: str) -> str:
    up, down, level = letters[0], letters[1], letters[2]
    return {g.object_of(g.standard.up): up, g.object_of(g.standard.down): down}.get(
        direction, level
    )


def _narrate_journey(g: Game, opening: str) -> None:
    vehicle, pushed = g.vehicle_gone_by, g.thing_gone_with
    say(g, opening, **{"back way": g.noun.opposite})
    if vehicle:
        g.out.say(" ")
        say(g, "M" if vehicle.is_supporter else "N")
    if _player_is_in(g, pushed):
        say(g, "O")
    elif pushed and _player_is_in(g, vehicle):
        say(g, "P")
    elif pushed:
        say(g, "Q" if g.location is g.room_gone_from else "R")
    is_passenger = _player_is_in(g, vehicle)
    if is_passenger:
        say(g, "S")
    g.out.say(".\n")
    if is_passenger:
        attempt(g, g.standard.looking)


_UNPUSHABLE = "[The noun] [cannot] be pushed from place to place."

pushing = StandardAction(
    "pushing it to", THING, VISIBLE_THING, pattern="an actor pushing something to"
)
pushing.refuse(
    "can't push unpushable things rule", lambda g: not g.noun.pushable_between_rooms, _UNPUSHABLE
)
pushing.refuse(
    "can't push to non-directions rule",
    lambda g: not g.second_noun.is_direction,
    "[regarding the noun][They] [aren't] a direction.",
)
pushing.refuse(
    "can't push vertically rule",
    lambda g: g.second_noun in (g.object_of(g.standard.up), g.object_of(g.standard.down)),
    "[The noun] [cannot] be pushed up or down.",
)
pushing.refuse(
    "can't push from within rule",
    lambda g: encloses(g.noun, g.actor),
    "[The noun] [cannot] be pushed from here.",
)


@implements(primitives.GO_PUSHING)
@pushing.check("standard pushing in directions rule")
def go_pushing(g: Game) -> bool:
    """The actor holds the noun on the way, which keeps it out of the new room's description."""
    pushed, origin = g.noun, location_of(g, g.noun)
    if not encloses(pushed, g.actor):
        move_quietly(g, pushed, g.actor)
    g.item_pushed_between_rooms = pushed
    attempt(g, g.standard.going, g.second_noun, actor=g.actor)
    g.item_pushed_between_rooms = NOTHING
    destination = location_of(g, g.actor)
    move_quietly(g, pushed, destination)
    if destination is origin:
        return fail(g)
    if encloses(pushed, g.player):
        attempt(g, g.standard.looking)
    return succeed(g)


pushing.block("block pushing in directions rule", _UNPUSHABLE)
