"""TEST, which types a story's scripted commands, and RANDOM, which makes them repeatable."""

from __future__ import annotations

from i7lite.library.describing import print_name, print_the
from i7lite.library.parser.keyboard import type_ahead
from i7lite.library.parser.testing.declaring import command
from i7lite.library.world import move, move_quietly, parent_of
from i7lite.model.entities import TestScript
from i7lite.runtime.game import Game
from i7lite.runtime.output import effect
from i7lite.runtime.snippets import snippet_text
from i7lite.runtime.variables import Snippet

_PREDICTABLE_SEED = 1


@command("test", "test T")
def _test(g: Game, name: Snippet = (0, 0)) -> None:
    cut = g.world.grammar.cut
    wanted = cut(snippet_text(g, name).lower())
    for script in g.world.tests:
        if cut(script.name.lower()) == wanted:
            _begin(g, script)
            return
    if not g.world.tests:
        g.out.write(">--> No test scripts exist for this game.\n")
        return
    g.out.say(">--> The following tests are available:\n")
    for script in g.world.tests:
        g.out.write(f"'test {script.name}'\n")


def _begin(g: Game, script: TestScript) -> None:
    write = g.out.write
    if script.place and (place := g.realise(script.place)) is not parent_of(g.player):
        write("(first moving to ")
        print_name(g, place)
        write(")\n")
        move(g, g.player, place, "none")
    for thing in g.realise(script.holding[::-1]):
        if parent_of(thing) is not g.player:
            write("(first acquiring ")
            print_the(g, thing)
            write(")\n")
            move_quietly(g, thing, g.player)
    g.out.say("(Testing.)\n")
    write(effect("script", "", script.name))
    type_ahead(g, [line.lower() for line in script.commands])


@command("random")
def _make_predictable(g: Game) -> None:
    g.random.seed(_PREDICTABLE_SEED)
    g.out.say("[Random number generator now predictable.]\n")
