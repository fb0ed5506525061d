"""Moving things, with the checks and consequences that a story expects."""

from __future__ import annotations

from i7lite.library.declare import implements, phrase
from i7lite.library.world.backdrops_and_doors import rehouse
from i7lite.library.world.object_tree import attach, detach, is_within
from i7lite.library.world.player import Look, move_player
from i7lite.library.world.whereabouts import location_of
from i7lite.model import primitives
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj


def _obstacle(thing: Obj, holder: Obj) -> str:
    if not thing.is_thing:
        return "only things can be moved"
    if not holder:
        return "that is no place (to take it away, say that it is nowhere)"
    if holder.is_region:
        return "only a backdrop can be in a region"
    if is_within(holder, thing):
        return "it would then be inside itself"
    return ""


def _prepare_move(g: Game, thing: Obj, holder: Obj) -> bool:
    """Deal with every move that is not an ordinary one. True if this one is ordinary."""
    g.meter.spend(30 + (len(thing.holder.contents) + len(holder.contents)) // 4)
    if thing.is_backdrop and holder.is_region:
        rehouse(g, thing, (holder,))
    elif thing.is_backdrop:
        g.problem(f"The backdrop {thing} can be moved to a region, but not to {holder}.")
    elif obstacle := _obstacle(thing, holder):
        g.problem(f"The story tried to move {thing} to {holder}, but {obstacle}.")
    elif thing.worn and thing.holder is holder:
        thing.worn = False
    else:
        return True
    return False


def move(g: Game, thing: Obj, holder: Obj, look: Look = "full") -> None:
    """Move a thing. If it is the player, `look` says how to describe the new place."""
    if not _prepare_move(g, thing, holder):
        return
    player = g.player
    if not is_within(player, thing):
        attach(thing, holder)
    elif not location_of(g, holder):
        g.problem(f"The player cannot be moved to {holder}, which is not in any room.")
    elif thing is player:
        move_player(g, holder, look)
    else:
        leaves_room = location_of(g, holder) is not location_of(g, player)
        attach(thing, holder)
        if leaves_room:
            move_player(g, player.holder, "none")


@phrase(
    "move (object) to (object)",
    options=("without printing a room description", "printing an abbreviated room description"),
    exclusive_options=True,
)
def _move(
    g: Game,
    thing: Obj,
    holder: Obj,
    without_printing_a_room_description: bool = False,
    printing_an_abbreviated_room_description: bool = False,
) -> None:
    if without_printing_a_room_description:
        move(g, thing, holder, "none")
    else:
        move(g, thing, holder, "brief" if printing_an_abbreviated_room_description else "full")


@phrase("surreptitiously move (object) to (object)")
def move_quietly(g: Game, thing: Obj, holder: Obj) -> None:
    """Move a thing, with no description, light check or fetching of backdrops."""
    if _prepare_move(g, thing, holder):
        attach(thing, holder)


@phrase("surreptitiously move (object) to (object) during going")
def _move_during_going(g: Game, thing: Obj, holder: Obj) -> None:
    move_quietly(g, thing, holder)
    g.location = location_of(g, g.player)


def wear(g: Game, person: Obj, thing: Obj) -> None:
    if thing.holder is not person or thing.is_part:
        move(g, thing, person)
    if thing.holder is person and not thing.is_part:
        thing.worn = True


def make_part(g: Game, whole: Obj, part: Obj) -> None:
    obstacle = _obstacle(part, whole)
    if part is g.player:
        obstacle = "the player cannot be a part of anything"
    if obstacle:
        g.problem(f"The story tried to make {part} part of {whole}, but {obstacle}.")
    else:
        attach(part, whole, as_part=True)


@implements(primitives.NOWHERE)
@phrase("remove (object) from play")
def remove_from_play(g: Game, thing: Obj) -> None:
    if not thing.is_thing:
        g.problem(f"Only things can be removed from play, and {thing} is not one.")
    elif thing.is_door:
        g.problem(f"A door cannot be removed from play, and {thing} is one.")
    elif is_within(g.player, thing):
        g.problem(f"Removing {thing} from play would leave the player nowhere.")
    elif thing.is_backdrop:
        rehouse(g, thing)
    else:
        detach(thing)
