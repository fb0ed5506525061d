"""/do PHRASE. The story's own rules for reading a command never see it."""

from __future__ import annotations

from i7lite.model.grammar import Line
from i7lite.model.routines import Routine
from i7lite.model.rules import Rule
from i7lite.runtime.game import Game
from i7lite.runtime.rulebooks import follow
from i7lite.runtime.snippets import divided


def is_phrase(g: Game, command: str) -> bool:
    return "/" in command and divided(command).words[0] == "/do" and not g.world.is_release


def _do(g: Game) -> None:
    _, end_of_verb = divided(g.command).spans[0]
    found = g.input.program.read_phrase(g.command[end_of_verb:])
    if isinstance(found, Routine):
        g.add_new_variables()
        found.run(g)
        follow(g, g.world.get("adjust light rule", Rule))  # as no turn will end
        g.out.divide()
        g.out.say("[Done.]\n")
    else:
        for problem in found:
            g.out.say("".join(f"{text}\n" for text in (problem.message, problem.help) if text))


DO = Line(())
DO.testing = _do
