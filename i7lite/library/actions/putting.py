"""Dropping things, and putting them on or into others."""

from __future__ import annotations

from i7lite.library.actions.implicit import TAKING_OFF_FIRST, must_hold_noun, must_not_wear_noun
from i7lite.library.actions.shorthand import THING, StandardAction, by_player, holds, is_full
from i7lite.library.attempts import convert
from i7lite.library.world import common_ancestor, core_of, move
from i7lite.model.kinds import OBJECT
from i7lite.runtime.game import Game
from i7lite.runtime.responses import refuse
from i7lite.runtime.rulebooks import Decision

_TAKING_THEM_OFF = "(first taking [regarding the noun][them] off)[command clarification break]"

dropping = StandardAction("dropping", THING, past="dropped")
dropping.check(
    "can't drop body parts rule",
    "an actor dropping something which is part of the actor",
    A="[We] [can't drop] part of [ourselves].",
)(refuse)
dropping.refuse(
    "can't drop yourself rule", lambda g: g.noun is g.actor, "[We] [lack] the dexterity."
)


@dropping.check("can't drop what's already dropped rule", A="[The noun] [are] already here.")
def _(g: Game) -> Decision:
    place = g.actor.holder
    return (place.is_room or place.is_container) and holds(place, g.noun) and refuse(g)


dropping.refuse(
    "can't drop what's not held rule",
    lambda g: not holds(g.actor, g.noun),
    "[We] [haven't] got [regarding the noun][those].",
)
dropping.check("can't drop clothes being worn rule", A=TAKING_OFF_FIRST)(must_not_wear_noun)


@dropping.check(
    "can't drop if this exceeds carrying capacity rule",
    names={"receptacle": OBJECT},
    A="[There] [are] no more room on [the receptacle].",
    B="[There] [are] no more room in [the receptacle].",
)
def _(g: Game) -> Decision:
    place = g.actor.holder
    if (place.is_supporter or place.is_container) and is_full(place):
        return refuse(g, "A" if place.is_supporter else "B", receptacle=place)


@dropping.carry_out("standard dropping rule")
def _(g: Game) -> Decision:
    move(g, g.noun, g.actor.holder)


dropping.narrate("standard report dropping rule", "Dropped.", "[The actor] [put] down [the noun].")


def _drop_if_there(g: Game, is_right_sort: bool) -> Decision:
    if g.second_noun is g.object_of(g.standard.down) or (
        is_right_sort and g.actor.holder is g.second_noun
    ):
        return convert(g, g.standard.dropping, g.noun)


def _would_hold_itself(g: Game) -> bool:
    return common_ancestor(g.noun, g.second_noun) is core_of(g.noun)


def _move_to_second_noun(g: Game) -> Decision:
    move(g, g.noun, g.second_noun)


def _report_briefly(g: Game) -> Decision:
    return g.in_multiple_action and by_player(g) and refuse(g)


putting = StandardAction(
    "putting it on", THING, THING, pattern="an actor putting something on", past="put it on"
)
putting.check("convert put to drop where possible rule")(
    lambda g: _drop_if_there(g, g.second_noun.is_supporter)
)
putting.check("can't put what's not held rule")(must_hold_noun)
putting.refuse(
    "can't put something on itself rule",
    _would_hold_itself,
    "[We] [can't put] something on top of itself.",
)
putting.refuse(
    "can't put onto what's not a supporter rule",
    lambda g: not g.second_noun.is_supporter,
    "Putting things on [the second noun] [would achieve] nothing.",
)
putting.check("can't put clothes being worn rule", A=_TAKING_THEM_OFF)(must_not_wear_noun)
putting.refuse(
    "can't put if this exceeds carrying capacity rule",
    lambda g: g.second_noun.is_supporter and is_full(g.second_noun),
    "[There] [are] no more room on [the second noun].",
)
putting.carry_out("standard putting rule")(_move_to_second_noun)
putting.report("concise report putting rule", A="Done.")(_report_briefly)
putting.narrate(
    "standard report putting rule", "[The actor] [put] [the noun] on [the second noun]."
)

inserting = StandardAction(
    "inserting it into", THING, THING, pattern="an actor inserting something into"
)
inserting.understand("insert", "MO in/into S")
inserting.check("convert insert to drop where possible rule")(
    lambda g: _drop_if_there(g, g.second_noun.is_container or g.second_noun.is_room)
)
inserting.refuse(
    "can't insert what's already inserted rule",
    lambda g: g.second_noun.is_container and holds(g.second_noun, g.noun),
    "[The noun] [are] already there.",
)
inserting.refuse(
    "can't insert something into itself rule",
    _would_hold_itself,
    "[We] [can't put] something inside itself.",
)
inserting.check("can't insert what's not held rule")(must_hold_noun)
inserting.refuse(
    "can't insert into closed containers rule",
    lambda g: g.second_noun.is_container and not g.second_noun.open,
    "[The second noun] [are] closed.",
)
inserting.refuse(
    "can't insert into what's not a container rule",
    lambda g: not g.second_noun.is_container,
    "[regarding the second noun][Those] [can't contain] things.",
)
inserting.check("can't insert clothes being worn rule", A=_TAKING_THEM_OFF)(must_not_wear_noun)
inserting.refuse(
    "can't insert if this exceeds carrying capacity rule",
    lambda g: g.second_noun.is_container and is_full(g.second_noun),
    "[There] [are] no more room in [the second noun].",
)
inserting.carry_out("standard inserting rule")(_move_to_second_noun)
inserting.report("concise report inserting rule", A="Done.")(_report_briefly)
inserting.narrate(
    "standard report inserting rule", "[The actor] [put] [the noun] into [the second noun]."
)
