"""Placing, moving and changing the player."""

from __future__ import annotations

from typing import Literal

from i7lite.library.attempts import attempt, describe_as_looking
from i7lite.library.declare import setup
from i7lite.library.world.backdrops_and_doors import bring_floating_objects, place_doors
from i7lite.library.world.light import check_light
from i7lite.library.world.object_tree import attach, everything_in
from i7lite.library.world.whereabouts import is_on_stage, location_of
from i7lite.model.kinds import ROOM
from i7lite.model.world import World
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj

Look = Literal["full", "brief", "none"]


class Protagonist(Memory):
    """Whoever is the player is proper-named meanwhile. This is what to put back."""

    was_proper_named: bool = True


def spare_self(g: Game) -> Obj:
    """`yourself`, if the source says `The player is Aaron`. Otherwise nothing."""
    yourself = g.object_of(g.standard.yourself)
    chosen = g.standard.player.initial
    return NOTHING if chosen in (None, yourself.instance) else yourself


def starting_room(g: Game) -> Obj:
    """For a player whom the source does not place."""
    return g.realise(g.world.start) if g.world.start else g.all(ROOM)[0]


def position_player(g: Game) -> None:
    """Set the stage, as play begins."""
    _take_over(g, g.player)
    if not g.player.holder:
        attach(g.player, starting_room(g))
    g.actor = g.player
    _settle(g)
    place_doors(g)
    note_acquisitions(g)


def _settle(g: Game) -> None:
    g.location = location_of(g, g.player)
    bring_floating_objects(g)
    check_light(g)


def _take_over(g: Game, person: Obj) -> None:
    g.memory[Protagonist].was_proper_named = person.proper_named
    person.proper_named = person.undescribed = True
    g.player = person


def change_player(g: Game, person: Obj) -> None:
    if not person.is_person:
        g.problem(f"The player must be a person, and {person} is not one.")
    elif not is_on_stage(g, person):
        g.problem(f"The player cannot become {person}, who is not in any room.")
    elif person is not g.player:
        g.player.undescribed = False
        if not g.memory[Protagonist].was_proper_named:
            g.player.proper_named = False
        _take_over(g, person)
        _settle(g)


@setup()
def _watch_player(world: World) -> None:
    world.standard.player.setter = change_player


def move_player(g: Game, holder: Obj, look: Look = "full") -> None:
    attach(g.player, holder)
    _settle(g)
    g.out.divide()
    if look == "full":
        g.time_passes |= g.action.out_of_world  # as Inform forgets that no time was to pass
        attempt(g, g.standard.looking)
    elif look == "brief":
        describe_as_looking(g)
    elif not g.in_darkness:
        g.location.visited = True


def note_acquisitions(g: Game) -> None:
    for thing in g.player.contents:
        if not thing.handled:
            thing.handled = True
    for thing in everything_in(g.player):
        if thing.undescribed:
            thing.undescribed = False
