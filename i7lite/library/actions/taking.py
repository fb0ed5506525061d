"""Taking things, removing them from others, and taking inventory."""

from __future__ import annotations

from i7lite.library.actions.shorthand import (
    THING,
    StandardAction,
    announce,
    by_player,
    carries,
    holders_of,
    holds,
    is_full,
)
from i7lite.library.attempts import attempt, convert
from i7lite.library.declare import listed
from i7lite.library.describing import Style, list_contents
from i7lite.library.world import encloses, move
from i7lite.model.kinds import OBJECT
from i7lite.model.rules import Place, Purpose
from i7lite.runtime.game import Game
from i7lite.runtime.responses import refuse, say
from i7lite.runtime.rulebooks import Decision

inventory = StandardAction("taking inventory", past="taken inventory")
inventory.understand("inventory i inv")


@inventory.carry_out(
    "print empty inventory rule", "taking inventory", A="[We] [are] carrying nothing."
)
def _(g: Game) -> Decision:
    return not g.player.contents and refuse(g)


@inventory.carry_out(
    "print standard inventory rule", "taking inventory", A="[We] [are] carrying:[line break]"
)
def _(g: Game) -> Decision:
    say(g, "A")
    layout = Style.NEWLINES | Style.INDENTED | Style.EXTRA_INDENT
    list_contents(g, g.player, layout | Style.CONTENTS | Style.INVENTORY_DETAILS)


inventory.narrate_others(
    "report other people taking inventory rule", "[The actor] [look] through [their] possessions."
)

taking = StandardAction("taking", THING, past="taken", purpose=Purpose.FETCHING)
taking.understand("pick", "up M", "M up")
taking.refuse(
    "can't take yourself rule", lambda g: g.noun is g.actor, "[We] [are] always self-possessed."
)
taking.refuse(
    "can't take other people rule",
    lambda g: g.noun.is_person,
    "I don't suppose [the noun] [would care] for that.",
)


@taking.check(
    "can't take component parts rule",
    names={"whole": OBJECT},
    A="[regarding the noun][Those] [seem] to be a part of [the whole].",
)
def _(g: Game) -> Decision:
    return g.noun.is_part and refuse(g, whole=g.noun.holder)


@taking.check(
    "can't take people's possessions rule",
    names={"owner": OBJECT},
    A="[regarding the noun][Those] [seem] to belong to [the owner].",
)
def _(g: Game) -> Decision:
    for owner in holders_of(g.noun):
        if owner.is_person and owner is not g.actor and not encloses(owner, g.actor):
            return refuse(g, owner=owner)


taking.refuse(
    "can't take items out of play rule",
    lambda g: not any(each.is_room for each in (g.noun, *holders_of(g.noun))),
    "[regarding the noun][Those] [aren't] available.",
)
taking.refuse(
    "can't take what you're inside rule",
    lambda g: encloses(g.noun, g.actor),
    "[We] [would have] to get [if noun is a supporter]off[otherwise]out of[end if] [the noun] "
    "first.",
)
taking.refuse(
    "can't take what's already taken rule",
    lambda g: holds(g.actor, g.noun),
    "[We] already [have] [regarding the noun][those].",
)
taking.refuse(
    "can't take scenery rule",
    lambda g: g.noun.scenery,
    "[regarding the noun][They're] hardly portable.",
)
taking.refuse(
    "can only take things rule", lambda g: not g.noun.is_thing, "[We] [cannot] carry [the noun]."
)
taking.refuse(
    "can't take what's fixed in place rule",
    lambda g: g.noun.fixed_in_place,
    "[regarding the noun][They're] fixed in place.",
)


@taking.check(
    "use player's holdall to avoid exceeding carrying capacity rule",
    names={"transferred item": OBJECT, "current working sack": OBJECT},
    A="(putting [the transferred item] into [the current working sack] to make room)"
    "[command clarification break]",
)
def _(g: Game) -> Decision:
    actor = g.actor
    sacks = [thing for thing in actor.contents + actor.parts if thing.is_holdall]
    if not sacks or not is_full(actor):
        return None
    sack = min(sacks)
    for spare in reversed(actor.contents):
        if carries(actor, spare) and not spare.lit and spare is not sack:
            announce(g, "A", **{"transferred item": spare, "current working sack": sack})
            attempt(g, g.standard.inserting_it_into, spare, sack, actor=actor, silent=True)
            return spare.holder is not sack


taking.refuse(
    "can't exceed carrying capacity rule",
    lambda g: is_full(g.actor),
    "[We]['re] carrying too many things already.",
)


@taking.carry_out("standard taking rule")
def _(g: Game) -> Decision:
    move(g, g.noun, g.actor)
    if by_player(g):
        g.noun.handled = True


taking.narrate("standard report taking rule", "Taken.", "[The actor] [pick] up [the noun].")

removing = StandardAction("removing it from", THING, THING, purpose=Purpose.FETCHING)
listed("check removing it from", "can't take component parts rule", Place.SORTED)
removing.refuse(
    "can't remove what's not inside rule",
    lambda g: g.noun.holder is not g.second_noun,
    "But [regarding the noun][they] [aren't] there now.",
)


@removing.check(
    "can't remove from people rule",
    names={"owner": OBJECT},
    A="[regarding the noun][Those] [seem] to belong to [the owner].",
)
def _(g: Game) -> Decision:
    owner = g.noun.holder
    if owner is g.actor:
        return convert(g, g.standard.taking_off, g.noun)
    return owner.is_person and refuse(g, owner=owner)


removing.check("convert remove to take rule")(lambda g: convert(g, g.standard.taking, g.noun))
