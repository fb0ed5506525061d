"""Announcing that the light has come or gone."""

from __future__ import annotations

from i7lite.library.attempts import attempt
from i7lite.library.declare import activity, rule
from i7lite.library.world.light import check_light
from i7lite.model.rules import Place
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.responses import say
from i7lite.runtime.rulebooks import Decision, succeed

LIGHT_RETURNS = "printing the announcement of light"

activity("printing the announcement of darkness")
activity(LIGHT_RETURNS)


@rule(
    None,
    "adjust light rule",
    A="[It] [are] [if story tense is present tense]now [end if]pitch dark in "
    "[if story tense is present tense]here[else]there[end if]!",
)
def _adjust_light(g: Game) -> None:
    was_dark = g.in_darkness
    check_light(g)
    if was_dark and not g.in_darkness:
        activities.carry_out(g, g.standard.printing_the_announcement_of_light)
    elif g.in_darkness and not was_dark:
        g.out.divide()
        activities.carry_out(
            g, g.standard.printing_the_announcement_of_darkness, default=lambda: say(g, "A")
        )


@rule(f"for {LIGHT_RETURNS}", "look around once light available rule", place=Place.LISTED_LAST)
def _look_around(g: Game) -> Decision:
    attempt(g, g.standard.looking)
    return succeed(g)
