"""Touching, smelling, listening and tasting."""

from __future__ import annotations

from i7lite.library.actions.shorthand import (
    OPTIONAL_THING,
    THING,
    StandardAction,
    by_player,
    narrate,
)
from i7lite.runtime.game import Game
from i7lite.runtime.responses import say
from i7lite.runtime.rulebooks import Decision

touching = StandardAction("touching", THING)
touching.understand("touch feel", "S")


@touching.report(
    "report touching yourself rule",
    A="[We] [achieve] nothing by this.",
    B="[The actor] [touch] [themselves].",
)
def _(g: Game) -> Decision:
    if g.noun is g.actor:
        narrate(g)
        return True


@touching.report(
    "report touching other people rule",
    A="[The noun] [might not like] that.",
    B="[The actor] [touch] [us].",
    C="[The actor] [touch] [the noun].",
)
def _(g: Game) -> Decision:
    if g.noun.is_person:
        say(g, "A" if by_player(g) else "B" if g.noun is g.player else "C")
        return True


touching.narrate(
    "report touching things rule",
    "[We] [feel] nothing unexpected.",
    "[The actor] [touch] [the noun].",
)

smelling = StandardAction("smelling", OPTIONAL_THING, past="smelled")
smelling.understand("smell sniff", "", "S")
smelling.narrate("report smelling rule", "[We] [smell] nothing unexpected.", "[The actor] [sniff].")

listening = StandardAction("listening to", OPTIONAL_THING)
listening.understand("listen", "", "to S")
listening.understand("hear", "S")
listening.narrate(
    "report listening rule", "[We] [hear] nothing unexpected.", "[The actor] [listen]."
)

tasting = StandardAction("tasting", THING)
tasting.understand("taste", "S")
tasting.narrate(
    "report tasting rule", "[We] [taste] nothing unexpected.", "[The actor] [taste] [the noun]."
)
