"""Eating and drinking."""

from __future__ import annotations

from i7lite.library.actions.implicit import TAKING_OFF_FIRST, must_hold_noun, must_not_wear_noun
from i7lite.library.actions.shorthand import THING, StandardAction, holders_of
from i7lite.library.world import remove_from_play
from i7lite.model.kinds import OBJECT
from i7lite.runtime.game import Game
from i7lite.runtime.responses import refuse
from i7lite.runtime.rulebooks import Decision

eating = StandardAction("eating", THING, past="eaten")
eating.understand("eat", "H")
eating.refuse(
    "can't eat unless edible rule",
    lambda g: not g.noun.edible,
    "[regarding the noun][They're] plainly inedible.",
)
eating.check("can't eat clothing without removing it first rule", A=TAKING_OFF_FIRST)(
    lambda g: must_not_wear_noun(g, silent=False)
)


@eating.check(
    "can't eat other people's food rule",
    names={"owner": OBJECT},
    A="[The owner] [might not appreciate] that.",
)
def _(g: Game) -> Decision:
    owner = next((each for each in holders_of(g.noun) if each.is_person), g.actor)
    return owner is not g.actor and (g.silent or refuse(g, owner=owner))


@eating.check("can't eat portable food without carrying it rule")
def _(g: Game) -> Decision:
    return not g.noun.fixed_in_place and must_hold_noun(g)


@eating.carry_out("standard eating rule")
def _(g: Game) -> Decision:
    remove_from_play(g, g.noun)


eating.narrate(
    "standard report eating rule",
    "[We] [eat] [the noun]. Not bad.",
    "[The actor] [eat] [the noun].",
)

drinking = StandardAction("drinking", THING, past="drunk")
drinking.understand("drink swallow sip", "S")
drinking.block("block drinking rule", "[There's] nothing suitable to drink here.")
