"""Light and darkness."""

from __future__ import annotations

from i7lite.library.declare import condition, phrase
from i7lite.library.world.object_tree import is_sealed, is_see_through
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj


def _any_shines(things: tuple[Obj, ...]) -> bool:
    waiting = list(things)
    for thing in waiting:
        if thing.lit:
            return True
        waiting += thing.parts
        if thing.contents and is_see_through(thing):
            waiting += thing.contents
    return False


def offers_light(place: Obj) -> bool:
    """Whether there is light to see by in, or on, this room or thing."""
    while place is not NOTHING:
        if place.lit or _any_shines(place.contents):
            return True
        if is_sealed(place):
            return False
        place = place.holder
    return False


@phrase("surreptitiously reckon darkness")
def check_light(g: Game) -> None:
    g.in_darkness = not offers_light(g.player.holder)


@condition("in darkness")
def _in_darkness(g: Game) -> bool:
    return g.in_darkness
