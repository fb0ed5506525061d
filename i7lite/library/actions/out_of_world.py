"""Commands about the program and not the story. Saving and the score have their own modules."""

from __future__ import annotations

from i7lite.library.actions.shorthand import StandardAction
from i7lite.library.declare import rule
from i7lite.library.describing import print_the, set_description_mode
from i7lite.library.describing.looking import Mode
from i7lite.library.parser import player_consents
from i7lite.library.world.pronouns import PRONOUNS, meaning_of
from i7lite.runtime.game import Game
from i7lite.runtime.responses import say
from i7lite.runtime.rulebooks import Decision
from i7lite.runtime.texts import print_text, print_text_of


def _confirms(g: Game) -> bool:
    say(g, "A")
    return player_consents(g)


@rule(None, "immediately quit rule")
def _quit(g: Game) -> Decision:
    g.input.quit()


@rule(None, "immediately restart the VM rule")
def _restart(g: Game) -> Decision:
    g.input.restart()


quitting = StandardAction("quitting the game", out_of_world=True)
quitting.understand("quit")
quitting.understand("q")  # not a synonym: a story's line for one does not serve the other
quitting.carry_out("quit the game rule", A="Are you sure you want to quit? ")(
    lambda g: _confirms(g) and _quit(g)
)

restarting = StandardAction("restarting the game", out_of_world=True)
restarting.understand("restart")
restarting.carry_out("restart the game rule", A="Are you sure you want to restart? ", B="Failed.")(
    lambda g: _confirms(g) and _restart(g)
)

verifying = StandardAction("verifying the story file", out_of_world=True)
verifying.understand("verify")
verifying.carry_out(
    "verify the story file rule",
    A="The game file has verified as intact.",
    B="The game file did not verify as intact, and may be corrupt.",
)(lambda g: say(g, "A"))


def _declare_preference(descriptions: str, mode: Mode, alias: str, explanation: str) -> None:
    preferring = StandardAction(f"preferring {descriptions}", out_of_world=True)
    preferring.understand(mode)
    preferring.understand(alias)
    preferring.carry_out(f"prefer {descriptions} rule")(lambda g: set_description_mode(g, mode))

    @preferring.report(f"standard report preferring {descriptions} rule", A=explanation)
    def _(g: Game) -> Decision:
        print_text(g, g.story_title)
        say(g, "A")


_declare_preference(
    "abbreviated room descriptions",
    "superbrief",
    "short",
    " is now in its 'superbrief' mode, which always gives short descriptions of locations "
    "(even if you haven't been there before).",
)
_declare_preference(
    "unabbreviated room descriptions",
    "verbose",
    "long",
    " is now in its 'verbose' mode, which always gives long descriptions of locations "
    "(even if you've been there before).",
)
_declare_preference(
    "sometimes abbreviated room descriptions",
    "brief",
    "normal",
    " is now in its 'brief' printing mode, which gives long descriptions of places never before "
    "visited and short descriptions otherwise.",
)

requesting_pronouns = StandardAction("requesting the pronoun meanings", out_of_world=True)
requesting_pronouns.understand("pronouns")
requesting_pronouns.understand("nouns")


@requesting_pronouns.carry_out(
    "announce the pronoun meanings rule",
    A="At the moment, ",
    B="means ",
    C="is unset",
    D="no pronouns are known to the game.",
)
def _(g: Game) -> Decision:
    words = PRONOUNS if g.player is g.object_of(g.standard.yourself) else (*PRONOUNS, "me")
    last_joiner = ", and " if g.world.uses(g.standard.serial_comma_option) else " and "
    joiners = [", "] * (len(words) - 2) + [last_joiner, ".\n"]
    say(g, "A")
    for word, joiner in zip(words, joiners, strict=True):
        g.out.write(f'"{word}" ')
        if word == "me":
            say(g, "B")
            print_text_of(g, g.player, g.player.printed_name)
        elif meaning := meaning_of(g, word):
            say(g, "B")
            print_the(g, meaning)
        else:
            say(g, "C")
        g.out.write(joiner)
