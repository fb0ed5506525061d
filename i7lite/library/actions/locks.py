"""Opening and closing, locking and unlocking."""

from __future__ import annotations

from i7lite.library.actions.examining import say_contents
from i7lite.library.actions.shorthand import (
    AT_THE_MOMENT,
    CARRIED_THING,
    THING,
    StandardAction,
    by_player,
    narrate,
    set_noun,
)
from i7lite.library.world import can_see, encloses
from i7lite.runtime.game import Game
from i7lite.runtime.responses import say
from i7lite.runtime.rulebooks import Decision

_WRONG_KEY = "[regarding the second noun][Those] [don't] seem to fit the lock."


def _has_wrong_key(g: Game) -> bool:
    return g.second_noun.holder is not g.actor or g.noun.matching_key is not g.second_noun


def _actor_is_seen(g: Game) -> bool:
    return by_player(g) or can_see(g, g.player, g.actor)


def _report_lock(g: Game) -> Decision:
    if _actor_is_seen(g):
        narrate(g)


def _report_lid(g: Game) -> Decision:
    if _actor_is_seen(g):
        narrate(g)
    else:
        say(g, "C")


locking = StandardAction(
    "locking it with", THING, CARRIED_THING, pattern="an actor locking something with"
)
locking.understand("lock", "S with H")
locking.refuse(
    "can't lock without a lock rule",
    lambda g: not g.noun.lockable,
    "[regarding the noun][Those] [don't] seem to be something [we] [can] lock.",
)
locking.refuse(
    "can't lock what's already locked rule",
    lambda g: g.noun.locked,
    f"[regarding the noun][They're] locked {AT_THE_MOMENT}",
)
locking.refuse(
    "can't lock what's open rule",
    lambda g: g.noun.open,
    "First [we] [would have] to close [the noun].",
)
locking.refuse("can't lock without the correct key rule", _has_wrong_key, _WRONG_KEY)
locking.carry_out("standard locking rule")(lambda g: set_noun(g, "locked", True))
locking.report(
    "standard report locking rule", A="[We] [lock] [the noun].", B="[The actor] [lock] [the noun]."
)(_report_lock)

unlocking = StandardAction(
    "unlocking it with", THING, CARRIED_THING, pattern="an actor unlocking something with"
)
unlocking.understand("unlock", "S with H")
unlocking.refuse(
    "can't unlock without a lock rule",
    lambda g: not g.noun.lockable,
    "[regarding the noun][Those] [don't] seem to be something [we] [can] unlock.",
)
unlocking.refuse(
    "can't unlock what's already unlocked rule",
    lambda g: not g.noun.locked,
    f"[regarding the noun][They're] unlocked {AT_THE_MOMENT}",
)
unlocking.refuse("can't unlock without the correct key rule", _has_wrong_key, _WRONG_KEY)
unlocking.carry_out("standard unlocking rule")(lambda g: set_noun(g, "locked", False))
unlocking.report(
    "standard report unlocking rule",
    A="[We] [unlock] [the noun].",
    B="[The actor] [unlock] [the noun].",
)(_report_lock)

opening = StandardAction("opening", THING)
opening.refuse(
    "can't open unless openable rule",
    lambda g: not g.noun.openable,
    "[regarding the noun][They] [aren't] something [we] [can] open.",
)
opening.refuse(
    "can't open what's locked rule",
    lambda g: g.noun.locked and g.noun.provides("lockable"),
    "[regarding the noun][They] [seem] to be locked.",
)
opening.refuse(
    "can't open what's already open rule",
    lambda g: g.noun.open,
    "[regarding the noun][They're] already open.",
)
opening.carry_out("standard opening rule")(lambda g: set_noun(g, "open", True))


@opening.report("reveal any newly visible interior rule", A="[We] [open] [the noun], revealing ")
def _(g: Game) -> Decision:
    hid_something = g.noun.is_container and not g.noun.transparent and g.noun.contents
    if hid_something and by_player(g) and not encloses(g.noun, g.actor):
        say_contents(g)
        return True


opening.report(
    "standard report opening rule",
    A="[We] [open] [the noun].",
    B="[The actor] [open] [the noun].",
    C="[The noun] [open].",
)(_report_lid)

closing = StandardAction("closing", THING)
closing.refuse(
    "can't close unless openable rule",
    lambda g: not g.noun.openable,
    "[regarding the noun][They] [aren't] something [we] [can] close.",
)
closing.refuse(
    "can't close what's already closed rule",
    lambda g: not g.noun.open,
    "[regarding the noun][They're] already closed.",
)
closing.carry_out("standard closing rule")(lambda g: set_noun(g, "open", False))
closing.report(
    "standard report closing rule",
    A="[We] [close] [the noun].",
    B="[The actor] [close] [the noun].",
    C="[The noun] [close].",
)(_report_lid)
