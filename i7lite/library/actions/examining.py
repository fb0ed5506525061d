"""Looking at, under, in and through things."""

from __future__ import annotations

from i7lite.library.actions.shorthand import THING, TOPIC, VISIBLE_THING, StandardAction
from i7lite.library.describing import Style, list_contents
from i7lite.runtime.game import Game
from i7lite.runtime.responses import refuse, say
from i7lite.runtime.rulebooks import Decision
from i7lite.runtime.texts import peek, print_text_of

_SUMMARY = Style.SENTENCE | Style.TERSE | Style.HIDE_CONCEALED


def say_contents(g: Game, style: int = 0) -> None:
    """Response (A), and then the rest of a sentence that lists what the noun holds."""
    say(g, "A")
    list_contents(g, g.noun, _SUMMARY | style)
    g.out.say(".\n")


def _holds_anything_notable(g: Game) -> bool:
    return any(
        not (thing.undescribed or thing.scenery or thing is g.player) for thing in g.noun.contents
    )


def _remark(g: Game, letter: str = "A") -> None:
    say(g, letter)
    g.examine_text_printed = True


examining = StandardAction("examining", VISIBLE_THING, light=True)
examining.understand("examine x watch describe check", "S")


@examining.carry_out("standard examining rule", "examining")
def _(g: Game) -> Decision:
    if peek(g, g.noun.description):
        g.out.say()
        print_text_of(g, g.noun, g.noun.description)
        g.out.term("\n")
        g.examine_text_printed = True


@examining.carry_out(
    "examine directions rule", "examining", A="[We] [see] nothing unexpected in that direction."
)
def _(g: Game) -> Decision:
    if g.noun.is_direction:
        _remark(g)


@examining.carry_out(
    "examine containers rule", "examining", A="In [the noun] ", B="[The noun] [are] empty."
)
def _(g: Game) -> Decision:
    if g.noun.is_container and (g.noun.open or g.noun.transparent):
        if _holds_anything_notable(g):
            say_contents(g, Style.IS_ARE)
            g.examine_text_printed = True
        elif not g.examine_text_printed and g.player.holder is not g.noun:
            _remark(g, "B")


@examining.carry_out("examine supporters rule", "examining", A="On [the noun] ")
def _(g: Game) -> Decision:
    if g.noun.is_supporter and _holds_anything_notable(g):
        say_contents(g, Style.IS_ARE | Style.CONTENTS | Style.BRIEF_DETAILS)
        g.examine_text_printed = True


@examining.carry_out(
    "examine devices rule",
    "examining",
    A="[The noun] [are] [if story tense is present tense]currently [end if]switched "
    "[if the noun is switched on]on[otherwise]off[end if].",
)
def _(g: Game) -> Decision:
    if g.noun.provides("switched_on"):
        _remark(g)


@examining.carry_out(
    "examine undescribed things rule", "examining", A="[We] [see] nothing special about [the noun]."
)
def _(g: Game) -> Decision:
    if not g.examine_text_printed:
        say(g, "A")


examining.narrate_others(
    "report other people examining rule", "[The actor] [look] closely at [the noun]."
)

looking_under = StandardAction("looking under", VISIBLE_THING, light=True)
looking_under.carry_out("standard looking under rule", A="[We] [find] nothing of interest.")(refuse)
looking_under.narrate_others(
    "report other people looking under rule", "[The actor] [look] under [the noun]."
)

searching = StandardAction("searching", THING, light=True)
searching.understand("search", "S")
searching.refuse(
    "can't search unless container or supporter rule",
    lambda g: not g.noun.is_container and not g.noun.is_supporter,
    "[We] [find] nothing of interest.",
)
searching.refuse(
    "can't search closed opaque containers rule",
    lambda g: g.noun.is_container and not g.noun.open and not g.noun.transparent,
    "[We] [can't see] inside, since [the noun] [are] closed.",
)


def _report_search(g: Game) -> Decision:
    if _holds_anything_notable(g):
        say_contents(g, Style.IS_ARE)
    else:
        say(g, "B")


searching.report(
    "standard search containers rule",
    "searching a container",
    A="In [the noun] ",
    B="[The noun] [are] empty.",
)(_report_search)
searching.report(
    "standard search supporters rule",
    "searching a supporter",
    A="On [the noun] ",
    B="[There] [are] nothing on [the noun].",
)(_report_search)
searching.narrate_others("report other people searching rule", "[The actor] [search] [the noun].")

consulting = StandardAction(
    "consulting it about", THING, TOPIC, pattern="an actor consulting something about"
)
consulting.understand("consult", "S on/about T")
consulting.narrate(
    "block consulting rule",
    "[We] [discover] nothing of interest in [the noun].",
    "[The actor] [look] at [the noun].",
)
