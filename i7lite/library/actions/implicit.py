"""What an action does unasked: picking up what it needs, and supplying a noun left out."""

from __future__ import annotations

from i7lite.library.actions.shorthand import announce, by_player, holds, wears
from i7lite.library.attempts import attempt
from i7lite.library.declare import activity, rule
from i7lite.library.world import can_see, touchability_ceiling
from i7lite.model.kinds import OBJECT
from i7lite.model.rules import Place
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import respond, say
from i7lite.runtime.rulebooks import Decision, succeed

TAKING_OFF_FIRST = "(first taking [the noun] off)[command clarification break]"
_MISSING_NOUN = "for supplying a missing noun"

activity("implicitly taking", OBJECT)


def take_implicitly(g: Game, thing: Obj) -> bool:
    """True if the actor has it afterwards."""
    activities.carry_out(g, g.standard.implicitly_taking, thing)
    return holds(g.actor, thing)


def must_hold_noun(g: Game) -> Decision:
    """The body of a check rule that picks the noun up, and stops the action if it cannot."""
    return not holds(g.actor, g.noun) and not take_implicitly(g, g.noun)


def must_not_wear_noun(g: Game, silent: bool = True, always_announced: bool = False) -> Decision:
    """The body of a check rule that takes the noun off, and stops the action if it cannot."""
    if wears(g.actor, g.noun):
        (say if always_announced else announce)(g, "A")
        attempt(g, g.standard.taking_off, g.noun, actor=g.actor, silent=silent)
        return wears(g.actor, g.noun)


@rule(
    "for implicitly taking",
    "standard implicit taking rule",
    place=Place.LISTED_LAST,
    A="(first taking [the noun])[command clarification break]",
    B="([the second noun] first taking [the noun])[command clarification break]",
)
def _(g: Game) -> Decision:
    thing = g.parameter
    if by_player(g) or can_see(g, g.player, g.actor):
        letter = "A" if by_player(g) else "B"
        respond(g, "standard implicit taking rule", letter, noun=thing, second_noun=g.actor)
    g.out.reset()
    attempt(g, g.standard.taking, thing, actor=g.actor, silent=True, request=g.request)


@rule(_MISSING_NOUN, "ambient sound rule", "while an actor listening")
@rule(_MISSING_NOUN, "ambient odour rule", "while an actor smelling")
def _(g: Game) -> Decision:
    g.noun = touchability_ceiling(g, g.player)
    return succeed(g)


@rule(
    _MISSING_NOUN,
    "block vaguely going rule",
    "while an actor going",
    A="You'll have to say which compass direction to go in.",
)
def _(g: Game) -> Decision:
    say(g, "A")
    return succeed(g)


@rule(_MISSING_NOUN, "find what to enter rule", "while entering", Place.LISTED_LAST)
def _(g: Game) -> Decision:
    for thing in g.location.contents:
        if thing.enterable:
            g.noun = thing
            return succeed(g)
