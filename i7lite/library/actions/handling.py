"""Things done to objects that have no effect until a story gives them one."""

from __future__ import annotations

from i7lite.library.actions.shorthand import THING, StandardAction

_UNWELCOME = "[The noun] [might not like] that."

pulling = StandardAction("pulling", THING)
pulling.understand("pull drag", "S")
pushing = StandardAction("pushing", THING, pattern="an actor pushing something")
turning = StandardAction("turning", THING)

for _moving, _verb in ((pulling, "pull"), (pushing, "push"), (turning, "turn")):
    _moving.refuse(
        f"can't {_verb} what's fixed in place rule",
        lambda g: g.noun.fixed_in_place,
        "[regarding the noun][They] [are] fixed in place.",
    )
    _moving.refuse(f"can't {_verb} scenery rule", lambda g: g.noun.scenery, "[We] [are] unable to.")
    _moving.refuse(f"can't {_verb} people rule", lambda g: g.noun.is_person, _UNWELCOME)
    _moving.narrate(
        f"report {_moving.name} rule",
        "Nothing obvious [happen].",
        f"[The actor] [{_verb}] [the noun].",
    )

waving = StandardAction("waving", THING)
waving.refuse(
    "can't wave what's not held rule",
    lambda g: g.noun.holder is not g.actor,
    "But [we] [aren't] holding [regarding the noun][those].",
)
waving.narrate(
    "report waving things rule", "[We] [wave] [the noun].", "[The actor] [wave] [the noun]."
)

squeezing = StandardAction("squeezing", THING)
squeezing.understand("squeeze squash", "S")
squeezing.refuse("innuendo about squeezing people rule", lambda g: g.noun.is_person, _UNWELCOME)
squeezing.narrate(
    "report squeezing rule", "[We] [achieve] nothing by this.", "[The actor] [squeeze] [the noun]."
)

rubbing = StandardAction("rubbing", THING, past="rubbed")
rubbing.understand("rub shine polish sweep clean dust wipe scrub", "S")
rubbing.refuse(
    "can't rub another person rule",
    lambda g: g.noun.is_person and g.noun is not g.actor,
    _UNWELCOME,
)
rubbing.narrate("report rubbing rule", "[We] [rub] [the noun].", "[The actor] [rub] [the noun].")

burning = StandardAction("burning", THING, past="burnt")
burning.understand("burn light", "S")
burning.block("block burning rule", "This dangerous act [would achieve] little.")

cutting = StandardAction("cutting", THING, past="cut")
cutting.understand("cut slice prune chop", "S")
cutting.block("block cutting rule", "Cutting [regarding the noun][them] up [would achieve] little.")

swinging = StandardAction("swinging", THING, past="swung")
swinging.understand("swing", "S", "on S")
swinging.block("block swinging rule", "[There's] nothing sensible to swing here.")

tying = StandardAction(
    "tying it to", THING, THING, pattern="an actor tying something to", past="tied it to"
)
tying.understand("tie attach fasten", "S to S")
tying.block("block tying rule", "[We] [would achieve] nothing by this.")
