"""Saying a command back to the player, in whole or in part."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from i7lite.library.declare import activity, responses_only, substitution
from i7lite.library.describing import print_name, print_the
from i7lite.library.parser.reading import VALUE, Echoed, Reading
from i7lite.model.kinds import OBJECT
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import respond

CLARIFICATION = "parser clarification internal rule"

_SPELT_OUT = {
    "": "do something to",
    "x": "examine",
    "l": "look",
    "z": "wait",
    **dict.fromkeys(("i", "inv", "inventory"), "take inventory"),
}

activity("clarifying the parser's choice", OBJECT)

responses_only(
    CLARIFICATION,
    A="Who do you mean, ",
    B="Which do you mean, ",
    C="Sorry, you can only have one item here. Which exactly?",
    D="Whom do you want [if the noun is not the player][the noun] [end if]to "
    "[parser command so far]?",
    E="What do you want [if the noun is not the player][the noun] [end if]to "
    "[parser command so far]?",
    F="those things",
    G="that",
    H=" or ",
)


def remember_command(r: Reading) -> None:
    """Make the command, as far as it has been read, the one that `print_command` prints."""
    r.g.cache[print_command] = [_SPELT_OUT.get(r.verb, r.verb), *r.echo]


@substitution("parser command so far")
@substitution("recap of command")
def print_command(g: Game) -> None:
    _print_parts(g, g.cache.get(print_command, ()))


def print_unacted(g: Game, printer: Callable[[Game, Obj], None], thing: Obj) -> None:
    """Print a name. To the rules that do so, the action being parsed is not yet going on."""
    parsed, g.action = g.action, g.standard.waiting
    printer(g, thing)
    g.action = parsed


def _print_parts(g: Game, parts: Sequence[Echoed]) -> None:
    for position, part in enumerate(part for part in parts if part != ""):
        g.out.write(" " if position else "")
        if isinstance(part, Obj):
            print_unacted(g, print_name if part.is_direction else print_the, part)
        elif isinstance(part, list) or part == VALUE:
            respond(g, CLARIFICATION, "G" if part == VALUE else "F")
        else:
            g.out.write(part)


def announce_guesses(r: Reading) -> None:
    """Print, in brackets, everything from the first thing that the player did not spell out."""
    if r.guessed_from is None:
        return
    g, parts = r.g, r.echo[r.guessed_from :]

    def print_guesses() -> None:
        g.out.write("(")
        _print_parts(g, parts)
        g.out.write(")\n")

    if len(parts) == 1 and isinstance(parts[0], Obj):
        activities.carry_out(g, g.standard.clarifying_the_parsers_choice, parts[0], print_guesses)
    else:
        print_guesses()
    g.out.reset()
