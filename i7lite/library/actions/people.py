"""Dealing with other people: giving, showing, talking, and less polite approaches."""

from __future__ import annotations

from i7lite.library.actions.implicit import TAKING_OFF_FIRST, must_not_wear_noun
from i7lite.library.actions.shorthand import (
    CARRIED_THING,
    THING,
    TOPIC,
    VISIBLE_THING,
    StandardAction,
    by_player,
    is_full,
)
from i7lite.library.attempts import attempt, convert
from i7lite.library.world import move
from i7lite.model.rules import Purpose
from i7lite.runtime.game import Game
from i7lite.runtime.responses import refuse, say
from i7lite.runtime.rulebooks import Decision

_NOT_HOLDING = "[We] [aren't] holding [the noun]."


def _lacks_noun(g: Game) -> bool:
    return g.noun.holder is not g.actor


def _undress_openly(g: Game) -> Decision:
    return must_not_wear_noun(g, always_announced=True)


giving = StandardAction(
    "giving it to", CARRIED_THING, THING, pattern="an actor giving something to", past="given it to"
)
giving.understand("give pay offer feed", "H to P", reversed="P H")
giving.refuse("can't give what you haven't got rule", _lacks_noun, _NOT_HOLDING)
giving.refuse(
    "can't give to yourself rule",
    lambda g: g.second_noun is g.actor,
    "[We] [can't give] [the noun] to [ourselves].",
)
giving.refuse(
    "can't give to a non-person rule",
    lambda g: not g.second_noun.is_person,
    "[The second noun] [aren't] able to receive things.",
)
giving.check("can't give clothes being worn rule", A=TAKING_OFF_FIRST)(_undress_openly)
giving.block("block giving rule", "[The second noun] [don't] seem interested.")
giving.refuse(
    "can't exceed carrying capacity when giving rule",
    lambda g: is_full(g.second_noun),
    "[The second noun] [are] carrying too many things already.",
)


@giving.carry_out("standard giving rule")
def _(g: Game) -> Decision:
    move(g, g.noun, g.second_noun)


@giving.report(
    "standard report giving rule",
    A="[We] [give] [the noun] to [the second noun].",
    B="[The actor] [give] [the noun] to [us].",
    C="[The actor] [give] [the noun] to [the second noun].",
)
def _(g: Game) -> Decision:
    say(g, "A" if by_player(g) else "B" if g.second_noun is g.player else "C")


showing = StandardAction(
    "showing it to",
    CARRIED_THING,
    VISIBLE_THING,
    pattern="an actor showing something to",
    past="shown it to",
)
showing.understand("show present display", "H to P", reversed="P H")
showing.refuse("can't show what you haven't got rule", _lacks_noun, _NOT_HOLDING)
showing.check("convert show to yourself to examine rule")(
    lambda g: g.second_noun is g.actor and convert(g, g.standard.examining, g.noun)
)
showing.block("block showing rule", "[The second noun] [are] unimpressed.")

throwing = StandardAction(
    "throwing it at",
    CARRIED_THING,
    VISIBLE_THING,
    pattern="an actor throwing something at",
    past="thrown it at",
)
throwing.check("implicitly remove thrown clothing rule", A=TAKING_OFF_FIRST)(_undress_openly)
throwing.refuse(
    "futile to throw things at inanimate objects rule",
    lambda g: not g.second_noun.is_person,
    "Futile.",
)
throwing.block(
    "block throwing at rule",
    "[We] [lack] the nerve when it [if story tense is the past tense]came[otherwise]comes[end if] "
    "to the crucial moment.",
)

attacking = StandardAction("attacking", THING)
attacking.understand(
    "attack break smash hit fight torture wreck crack destroy murder kill punch thump", "S"
)
attacking.block("block attacking rule", "Violence [aren't] the answer to this one.")

kissing = StandardAction("kissing", THING)
kissing.understand("kiss embrace hug", "P")
kissing.refuse(
    "kissing yourself rule", lambda g: g.noun is g.actor, "[We] [don't] get much from that."
)
kissing.block("block kissing rule", "[The noun] [might not] like that.")

waking = StandardAction("waking", THING, past="woken")
waking.block("block waking rule", "That [seem] unnecessary.")

# Talking is answered by report rules, so the action succeeds and After rules can supply a reply.
answering = StandardAction(
    "answering it that",
    THING,
    TOPIC,
    pattern="an actor answering something that",
    purpose=Purpose.SPEECH,
)
answering.understand("answer say shout speak", reversed="T to P")
answering.report("block answering rule", A="[There] [are] no reply.")(refuse)

telling = StandardAction(
    "telling it about",
    THING,
    TOPIC,
    pattern="an actor telling something about",
    past="told it about",
    purpose=Purpose.SPEECH,
)
telling.understand("tell", "P about T")
telling.refuse(
    "telling yourself rule", lambda g: g.noun is g.actor, "[We] [talk] to [ourselves] a while."
)
telling.report("block telling rule", A="This [provoke] no reaction.")(refuse)

asking = StandardAction(
    "asking it about",
    THING,
    TOPIC,
    pattern="an actor asking something about",
    purpose=Purpose.SPEECH,
)
asking.report("block asking rule", A="[There] [are] no reply.")(refuse)

asking_for = StandardAction("asking it for", THING, THING, pattern="an actor asking something for")


@asking_for.check("asking yourself for something rule")
def _(g: Game) -> Decision:
    if by_player(g) and g.noun is g.player:
        attempt(g, g.standard.taking_inventory)
        return True


@asking_for.check("translate asking for to giving rule")
def _(g: Game) -> Decision:
    attempt(g, g.standard.giving_it_to, g.second_noun, g.actor, actor=g.noun, request=True)
    return True


for _answer, _verbs in (("yes", "yes y"), ("no", "no")):
    _saying = StandardAction(f"saying {_answer}", past=f"said {_answer}")
    _saying.understand(_verbs)
    _saying.block(f"block saying {_answer} rule", "That was a rhetorical question.")

saying_sorry = StandardAction("saying sorry", past="said sorry")
saying_sorry.understand("sorry")
saying_sorry.block(
    "block saying sorry rule",
    "Oh, don't [if American dialect option is active]apologize[otherwise]apologise[end if].",
)

buying = StandardAction("buying", THING, past="bought")
buying.understand("buy purchase", "S")
buying.block("block buying rule", "Nothing [are] on sale.")
