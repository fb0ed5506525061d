"""PURLOIN, ABSTRACT and GONEAR, which move things without any action."""

from __future__ import annotations

from i7lite.library.describing import print_name, print_the
from i7lite.library.parser.testing.declaring import command
from i7lite.library.world import location_of, move_player
from i7lite.library.world.object_tree import attach, is_within
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj


def _can_move(g: Game, thing: Obj, holder: Obj) -> bool:
    if not thing.is_thing:
        reason = "it isn't a thing"
    elif thing.is_part:
        reason = "it's part of "
    elif not (holder.is_thing or holder.is_room):
        reason = "only a room or a thing can hold it"
    elif is_within(holder, thing):
        reason = "it would contain itself"
    else:
        return True
    g.out.say("[Can't move ")
    print_name(g, thing)
    g.out.write(f": {reason}")
    if thing.is_part:
        print_the(g, thing.holder)
    g.out.write(".]\n")
    return False


def _move_as_it_is(thing: Obj, holder: Obj) -> None:
    """Something worn goes on being worn, by its new holder."""
    was_worn = thing.worn
    attach(thing, holder)
    thing.worn = was_worn and holder.is_person


@command("purloin ANYS")
def _purloin(g: Game, thing: Obj) -> None:
    if _can_move(g, thing, g.player):
        _move_as_it_is(thing, g.player)
        thing.handled, thing.undescribed = True, False
        g.out.say("[Purloined.]\n")


@command("abstract ANYS to ANY")
def _abstract(g: Game, thing: Obj, holder: Obj) -> None:
    if _can_move(g, thing, holder):
        _move_as_it_is(thing, holder)
        g.location = location_of(g, g.player) or g.location
        g.out.say("[Abstracted.]\n")


@command("gonear ANYS")
def _go_near(g: Game, thing: Obj) -> bool:
    room = location_of(g, thing)
    if room:
        move_player(g, room)
    else:
        g.out.say("[That is not in any room.]\n")
    return bool(room)
