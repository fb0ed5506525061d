"""The banner, the VERSION command, and the credits for extensions."""

from __future__ import annotations

from i7lite.library.actions.shorthand import StandardAction
from i7lite.library.declare import activity, substitution
from i7lite.model.entities import Extension
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.output import effect
from i7lite.runtime.rulebooks import Decision
from i7lite.runtime.texts import print_text
from i7lite.version import VERSION

SERIAL = "000000"  # Inform has the date, but the same story must print the same on any day

activity("printing the banner text")


@substitution("the? banner text")
def print_banner(g: Game) -> None:
    activities.carry_out(g, g.standard.printing_the_banner_text, default=lambda: _print_lines(g))


def _print_lines(g: Game) -> None:
    write = g.out.write
    write(effect("style", "", "bold"))
    print_text(g, g.story_title)
    write(effect("style", "", "roman"))
    write("\n")
    print_text(g, g.story_headline)
    if g.story_author:
        write(" by ")
        print_text(g, g.story_author)
    write(f"\nRelease {g.release_number} / Serial number {SERIAL} / i7lite {VERSION}\n")


@substitution("the? list of extension credits")
def _print_credits(g: Game) -> None:
    _credit(g, [each for each in g.world.extensions if not each.is_modest])


@substitution("the? complete list of extension credits")
def _print_all_credits(g: Game) -> None:
    _credit(g, g.world.extensions)


def _credit(g: Game, extensions: list[Extension]) -> None:
    for each in extensions:
        g.out.write(f"{each.title}{each.version and ' version '}{each.version} by {each.author}\n")


requesting = StandardAction("requesting the story file version", out_of_world=True)
requesting.understand("version")


@requesting.carry_out("announce the story file version rule")
def print_version(g: Game) -> Decision:
    g.out.say()
    print_banner(g)
    _print_credits(g)
