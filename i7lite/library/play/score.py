"""The score: reporting it, and announcing changes to it."""

from __future__ import annotations

from i7lite.library.actions.shorthand import StandardAction
from i7lite.library.declare import phrase, rule
from i7lite.library.values.say_values import say_value
from i7lite.model.entities import Table
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.operations import wrap
from i7lite.runtime.responses import respond, say
from i7lite.runtime.rulebooks import Decision

_ANNOUNCEMENTS = "announce the score rule"


class ScoreNotification(Memory):
    """As the player has set it with NOTIFY."""

    is_on: bool = True


def is_scored(g: Game) -> bool:
    return g.world.uses(g.standard.scoring_option)


requesting = StandardAction("requesting the score", out_of_world=True)
requesting.understand("score")


@requesting.carry_out(
    _ANNOUNCEMENTS,
    A="[if the story has ended]In that game you scored[otherwise]You have so far scored[end if] "
    "[score] out of a possible [maximum score], in [turn count] turn[s]",
    B=", earning you the rank of ",
    C="[There] [are] no score in this story.",
    D="[bracket]Your score has just gone up by [number understood in words] point[s]."
    "[close bracket]",
    E="[bracket]Your score has just gone down by [number understood in words] point[s]."
    "[close bracket]",
)
def announce_score(g: Game) -> Decision:
    if is_scored(g):
        respond(g, _ANNOUNCEMENTS, "A")
        _print_rank(g)
        g.out.write(".\n")
    else:
        respond(g, _ANNOUNCEMENTS, "C")
        g.out.write("\n")


def _print_rank(g: Game) -> None:
    table = g.world.find("table of rankings", Table)
    if table is None or len(table.columns) < 2:
        return
    (_, scores), (column, ranks), *_ = g.tables[table].items()
    respond(g, _ANNOUNCEMENTS, "B")
    for needed, rank in zip(reversed(scores), reversed(ranks), strict=True):
        if isinstance(needed, int) and rank is not None and g.score >= needed:
            say_value(g, rank, column.kind)
            return


@phrase("issue score notification message")
def _notify(g: Game) -> None:
    change = wrap(g.score - g.last_notified_score)
    if change and is_scored(g) and g.memory[ScoreNotification].is_on:
        g.out.divide()
        respond(g, _ANNOUNCEMENTS, "D" if change > 0 else "E", number_understood=abs(change))
        g.out.write("\n")


@rule(None, "fix baseline scoring rule")
def _fix_baseline(g: Game) -> Decision:
    g.last_notified_score = g.score


@rule(None, "notify score changes rule")
def _(g: Game) -> Decision:
    _notify(g)
    _fix_baseline(g)


def _declare_switch(setting: str) -> None:
    switching = StandardAction(f"switching score notification {setting}", out_of_world=True)

    @switching.carry_out(f"switch score notification {setting} rule")
    def _(g: Game) -> Decision:
        g.memory[ScoreNotification].is_on = setting == "on"
        if not is_scored(g):
            announce_score(g)

    @switching.report(
        f"standard report switching score notification {setting} rule",
        A=f"Score notification {setting}.",
    )
    def _(g: Game) -> Decision:
        if is_scored(g):
            say(g, "A")


_declare_switch("on")
_declare_switch("off")
