"""Putting clothes on and taking them off."""

from __future__ import annotations

from i7lite.library.actions.shorthand import CARRIED_THING, THING, StandardAction, is_full, wears
from i7lite.library.world import move, wear
from i7lite.runtime.game import Game
from i7lite.runtime.rulebooks import Decision

wearing = StandardAction("wearing", CARRIED_THING, past="worn")
wearing.understand("wear don", "H")
wearing.refuse(
    "can't wear what's not clothing rule",
    lambda g: not g.noun.wearable,
    "[We] [can't wear] [regarding the noun][those]!",
)
wearing.refuse(
    "can't wear what's not held rule",
    lambda g: g.noun.holder is not g.actor,
    "[We] [aren't] holding [regarding the noun][those]!",
)
wearing.refuse(
    "can't wear what's already worn rule",
    lambda g: wears(g.actor, g.noun),
    "[We]['re] already wearing [regarding the noun][those]!",
)


@wearing.carry_out("standard wearing rule")
def _(g: Game) -> Decision:
    wear(g, g.actor, g.noun)


wearing.narrate(
    "standard report wearing rule", "[We] [put] on [the noun].", "[The actor] [put] on [the noun]."
)

taking_off = StandardAction("taking off", THING, past="taken off")
taking_off.understand("shed doff disrobe", "H")
taking_off.refuse(
    "can't take off what's not worn rule",
    lambda g: not wears(g.actor, g.noun),
    "[We] [aren't] wearing [the noun].",
)
taking_off.refuse(
    "can't exceed carrying capacity when taking off rule",
    lambda g: is_full(g.actor),
    "[We]['re] carrying too many things already.",
)


@taking_off.carry_out("standard taking off rule")
def _(g: Game) -> Decision:
    move(g, g.noun, g.actor)


taking_off.narrate(
    "standard report taking off rule",
    "[We] [take] off [the noun].",
    "[The actor] [take] off [the noun].",
)
