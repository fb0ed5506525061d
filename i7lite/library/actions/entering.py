"""Getting into, onto, out of and off things."""

from __future__ import annotations

from i7lite.library.actions.shorthand import (
    AT_THE_MOMENT,
    THING,
    StandardAction,
    announce,
    by_player,
    holders_of,
    is_full,
)
from i7lite.library.attempts import attempt, convert
from i7lite.library.declare import rule
from i7lite.library.describing import describe_arrival, describe_locale
from i7lite.library.world import check_light, common_ancestor, move_quietly, outer_holder
from i7lite.model.kinds import OBJECT
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import refuse, say
from i7lite.runtime.rulebooks import Decision
from i7lite.runtime.snippets import command_words

_POSTURES = {"stand": "A", "sit": "B", "lie": "C"}

entering = StandardAction("entering", THING)
entering.understand("enter cross", "", "S")
entering.understand("sit", "on/in/inside S", "on top of S")
entering.check("convert enter door into go rule")(
    lambda g: g.noun.is_door and convert(g, g.standard.going, g.noun)
)
entering.check("convert enter compass direction into go rule")(
    lambda g: g.noun.is_direction and convert(g, g.standard.going, g.noun)
)


@entering.check(
    "can't enter what's already entered rule",
    A="But [we]['re] already on [the noun].",
    B="But [we]['re] already in [the noun].",
)
def _(g: Game) -> Decision:
    if g.noun in holders_of(g.actor):
        return refuse(g, "A" if g.noun.is_supporter else "B")


@entering.check(
    "can't enter what's not enterable rule",
    A="[regarding the noun][They're] not something [we] [can] stand on.",
    B="[regarding the noun][They're] not something [we] [can] sit down on.",
    C="[regarding the noun][They're] not something [we] [can] lie down on.",
    D="[regarding the noun][They're] not something [we] [can] enter.",
)
def _(g: Game) -> Decision:
    if not g.noun.enterable:
        typed = command_words(g)
        return refuse(g, next((letter for word, letter in _POSTURES.items() if word in typed), "D"))


entering.refuse(
    "can't enter closed containers rule",
    lambda g: g.noun.is_container and not g.noun.open,
    "[We] [can't get] into the closed [noun].",
)


@entering.check(
    "can't enter if this exceeds carrying capacity rule",
    A="[There] [are] no more room on [the noun].",
    B="[There] [are] no more room in [the noun].",
)
def _(g: Game) -> Decision:
    if (g.noun.is_supporter or g.noun.is_container) and is_full(g.noun):
        return refuse(g, "A" if g.noun.is_supporter else "B")


entering.refuse(
    "can't enter something carried rule",
    lambda g: common_ancestor(g.actor, g.noun) is g.actor,
    "[We] [can] only get into something free-standing.",
)


@entering.check(
    "implicitly pass through other barriers rule",
    names={"current home": OBJECT, "target": OBJECT},
    A="(getting off [the current home])[command clarification break]",
    B="(getting out of [the current home])[command clarification break]",
    C="(getting onto [the target])[command clarification break]",
    D="(getting into [the target])[command clarification break]",
    E="(entering [the target])[command clarification break]",
)
def _(g: Game) -> Decision:
    actor, noun = g.actor, g.noun
    if actor.holder is noun.holder:
        return None
    shared = common_ancestor(actor, noun)
    if not _climb_out_to(g, shared) or actor.holder is noun:
        return True
    around = holders_of(noun.holder if noun.is_part else noun)
    for target in around:
        if target.is_thing and target.holder is shared:
            letter = "C" if target.is_supporter else "D" if target.is_container else "E"
            announce(g, letter, target=target)
            attempt(g, g.standard.entering, target, actor=actor, silent=True)
            return actor.holder is not target or convert(g, g.standard.entering, noun)


def _climb_out_to(g: Game, place: Obj) -> bool:
    left = []
    while (home := g.actor.holder) is not place:
        if home in left:
            return False
        left.append(home)
        announce(g, "A" if home.is_supporter or home.is_animal else "B", **{"current home": home})
        attempt(g, g.standard.exiting, actor=g.actor, silent=True)
    return True


@entering.carry_out("standard entering rule")
def _(g: Game) -> Decision:
    move_quietly(g, g.actor, g.noun)


@entering.report(
    "standard report entering rule",
    A="[We] [get] onto [the noun].",
    B="[We] [get] into [the noun].",
    C="[The actor] [get] into [the noun].",
    D="[The actor] [get] onto [the noun].",
)
def _(g: Game) -> Decision:
    if by_player(g):
        say(g, "A" if g.noun.is_supporter else "B")
    else:
        say(g, "C" if g.noun.is_container else "D")


@entering.report("describe contents entered into rule")
def _(g: Game) -> Decision:
    if by_player(g):
        describe_locale(g, g.noun)


exiting = StandardAction("exiting")
exiting.understand("exit leave out")


@rule("setting action variables", "standard set exiting variables rule", "exiting")
def _(g: Game) -> Decision:
    g.container_exited_from = g.actor.holder


@exiting.check("convert exit into go out rule")
def _(g: Game) -> Decision:
    outside = g.object_of(g.standard.outside)
    return bool(g.container_exited_from.exits.get(outside)) and convert(
        g, g.standard.going, outside
    )


exiting.refuse(
    "can't exit when not inside anything rule",
    lambda g: g.container_exited_from.is_room,
    f"But [we] [aren't] in anything {AT_THE_MOMENT}",
)


@exiting.check(
    "can't exit closed containers rule",
    names={"cage": OBJECT},
    A="You can't get out of the closed [cage].",
)
def _(g: Game) -> Decision:
    cage = g.actor.holder
    return cage.is_container and not cage.open and refuse(g, cage=cage)


exiting.check("convert exit into get off rule")(
    lambda g: g.actor.holder.is_supporter and convert(g, g.standard.getting_off, g.actor.holder)
)


@exiting.carry_out("standard exiting rule")
def _(g: Game) -> Decision:
    move_quietly(g, g.actor, outer_holder(g.container_exited_from))


@exiting.report(
    "standard report exiting rule",
    A="[We] [get] off [the container exited from].",
    B="[We] [get] out of [the container exited from].",
    C="[The actor] [get] out of [the container exited from].",
)
def _(g: Game) -> Decision:
    say(g, "C" if not by_player(g) else "A" if g.container_exited_from.is_supporter else "B")


@exiting.report("describe room emerged into rule")
def _(g: Game) -> Decision:
    if by_player(g):
        check_light(g)
        describe_arrival(g)


getting_off = StandardAction("getting off", THING, past="got off")
getting_off.refuse(
    "can't get off things rule",
    lambda g: g.actor.holder is not g.noun or not (g.noun.is_supporter or g.noun.is_person),
    f"But [we] [aren't] on [the noun] {AT_THE_MOMENT}",
)


@getting_off.carry_out("standard getting off rule")
def _(g: Game) -> Decision:
    move_quietly(g, g.actor, outer_holder(g.noun))


getting_off.narrate("standard report getting off rule", "[The actor] [get] off [the noun].")


@getting_off.report("describe room stood up into rule")
def _(g: Game) -> Decision:
    if by_player(g):
        describe_arrival(g)


climbing = StandardAction("climbing", THING)
climbing.understand("climb scale", "S", "up/over S")
climbing.block("block climbing rule", "Little [are] to be achieved by that.")
