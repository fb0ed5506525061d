"""The details in brackets after a name in a list."""

from __future__ import annotations

from i7lite.library.declare import activity
from i7lite.library.describing.list_style import print_pieces
from i7lite.model.kinds import OBJECT
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj

BRIEF_DETAILS = "printing room description details"
INVENTORY_DETAILS = "printing inventory details"

activity(BRIEF_DETAILS, OBJECT)
activity(INVENTORY_DETAILS, OBJECT)

# The list writer's response, by whether the thing is closed, empty and providing light.
_BRIEF = {
    (False, False, True): "D",
    (True, False, False): "E",
    (False, True, False): "F",
    (True, True, False): "G",
    (True, False, True): "H",
    (False, True, True): "I",
    (True, True, True): "J",
}


def print_brief_details(g: Game, thing: Obj) -> None:
    def usual() -> None:
        closed = thing.is_container and not thing.open
        empty = thing.is_container and (thing.open or thing.transparent) and not thing.contents
        shining = thing.lit and (g.in_darkness or not g.location.lit)
        if letter := _BRIEF.get((closed, empty, shining)):
            print_pieces(g, f"A{letter}B", thing)

    activities.carry_out(g, g.standard.printing_room_description_details, thing, usual)


def print_inventory_details(g: Game, thing: Obj) -> None:
    def usual() -> None:
        use = ("K" if thing.worn else "D") if thing.lit else "L" if thing.worn else ""
        state = _state_of_container(thing) if thing.is_container else ""
        if use and state:
            print_pieces(g, "A" + use, thing)
            if thing.openable and g.world.uses(g.standard.serial_comma_option):
                g.out.write(",")
            print_pieces(g, f"C{state}B", thing)
        elif use or state:
            print_pieces(g, f"A{use or state}B", thing)

    activities.carry_out(g, g.standard.printing_inventory_details, thing, usual)


def _state_of_container(container: Obj) -> str:
    if not container.openable:
        return "F" if container.transparent and not container.contents else ""
    if container.open:
        return "M" if container.contents else "N"
    return "P" if container.lockable and container.locked else "O"
