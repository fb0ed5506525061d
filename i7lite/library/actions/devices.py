"""Switching things on and off, and setting them."""

from __future__ import annotations

from i7lite.library.actions.shorthand import THING, TOPIC, StandardAction, set_noun
from i7lite.runtime.game import Game

_NO_SWITCH = "[regarding the noun][They] [aren't] something [we] [can] switch."


def _has_no_switch(g: Game) -> bool:
    return not g.noun.provides("switched_on")


switching_on = StandardAction("switching on", THING)
switching_on.refuse("can't switch on unless switchable rule", _has_no_switch, _NO_SWITCH)
switching_on.refuse(
    "can't switch on what's already on rule",
    lambda g: g.noun.switched_on,
    "[regarding the noun][They're] already on.",
)
switching_on.carry_out("standard switching on rule")(lambda g: set_noun(g, "switched_on", True))
switching_on.narrate("standard report switching on rule", "[The actor] [switch] [the noun] on.")

switching_off = StandardAction("switching off", THING)
switching_off.refuse("can't switch off unless switchable rule", _has_no_switch, _NO_SWITCH)
switching_off.refuse(
    "can't switch off what's already off rule",
    lambda g: not g.noun.switched_on,
    "[regarding the noun][They're] already off.",
)
switching_off.carry_out("standard switching off rule")(lambda g: set_noun(g, "switched_on", False))
switching_off.narrate("standard report switching off rule", "[The actor] [switch] [the noun] off.")

setting = StandardAction(
    "setting it to", THING, TOPIC, pattern="an actor setting something to", past="set it to"
)
setting.understand("set adjust", "S to T")
setting.block(
    "block setting it to rule", "No, [we] [can't set] [regarding the noun][those] to anything."
)
