"""Actions that involve nothing but the actor."""

from __future__ import annotations

from i7lite.library.actions.shorthand import StandardAction

waiting = StandardAction("waiting")
waiting.understand("wait z")
waiting.narrate("standard report waiting rule", "Time [pass].", "[The actor] [wait].")

jumping = StandardAction("jumping")
jumping.understand("jump skip hop")
jumping.narrate(
    "report jumping rule", "[We] [jump] on the spot.", "[The actor] [jump] on the spot."
)

waving_hands = StandardAction("waving hands")
waving_hands.narrate("report waving hands rule", "[We] [wave].", "[The actor] [wave].")

thinking = StandardAction("thinking", past="thought")
thinking.understand("think")
thinking.block("block thinking rule", "What a good idea.")

sleeping = StandardAction("sleeping", past="slept")
sleeping.understand("sleep nap")
sleeping.block("block sleeping rule", "[We] [aren't] feeling especially drowsy.")

waking_up = StandardAction("waking up", past="woken up")
waking_up.block("block waking up rule", "The dreadful truth [are], this [are not] a dream.")
