"""The adjectives that say where a thing or room is, mostly from the player's point of view."""

from __future__ import annotations

from i7lite.library.declare import adjective
from i7lite.library.world.movement import move, remove_from_play
from i7lite.library.world.reach import can_touch
from i7lite.library.world.relations import adjoins, carries, holds, wears
from i7lite.library.world.scope import can_see, is_concealed
from i7lite.library.world.whereabouts import is_on_stage
from i7lite.model.kinds import ROOM, THING
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj


@adjective("worn", THING)
def _is_worn(g: Game, thing: Obj) -> bool:
    return wears(g, g.player, thing)


@adjective("carried", THING)
def _is_carried(g: Game, thing: Obj) -> bool:
    return carries(g, g.player, thing)


@adjective("held", THING)
def _is_held(g: Game, thing: Obj) -> bool:
    return holds(g, g.player, thing)


@adjective("visible", THING, opposite="invisible")
def _is_visible(g: Game, thing: Obj) -> bool:
    return can_see(g, g.player, thing)


@adjective("touchable", THING, opposite="untouchable")
def _is_touchable(g: Game, thing: Obj) -> bool:
    return can_touch(g, g.player, thing)


adjective("concealed", THING, opposite="unconcealed")(is_concealed)


def _set_on_stage(g: Game, thing: Obj, truth: bool) -> None:
    if not truth:
        remove_from_play(g, thing)
    elif not is_on_stage(g, thing):
        move(g, thing, g.location)


adjective("on-stage", THING, opposite="off-stage", setter=_set_on_stage)(is_on_stage)


@adjective("offstage", THING)
def _is_offstage(g: Game, thing: Obj) -> bool:
    return not is_on_stage(g, thing)


@adjective("adjacent", ROOM)
def _is_adjacent(g: Game, room: Obj) -> bool:
    return adjoins(g, g.location, room)
