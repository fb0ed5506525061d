"""Asking which object the player means, and making a new command from the reply."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NoReturn

from i7lite.library.declare import activity
from i7lite.library.describing import print_a, print_the
from i7lite.library.parser.descriptors import ALL_WORDS
from i7lite.library.parser.dialogue import Dialogue
from i7lite.library.parser.echoes import CLARIFICATION, print_unacted, remember_command
from i7lite.library.parser.keyboard import read_at_prompt
from i7lite.library.parser.reading import Reading, Reparse
from i7lite.library.parser.testing.do import is_phrase
from i7lite.model.grammar import ObjectToken, Preference
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.likeness import likeness
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import respond
from i7lite.runtime.rulebooks import follow
from i7lite.runtime.snippets import divided, overwritten

_ADJECTIVES = ("long", "short", "normal", "brief", "full", "verbose")  # though they are verbs too

activity("asking which do you mean")


def ask_which(r: Reading, token: ObjectToken, objects: list[Obj], name_at: int) -> list[Obj]:
    """It returns only if the player wants them all. Any other reply raises `Reparse`."""
    g = r.g
    remember_command(r)
    activities.carry_out(
        g, g.standard.asking_which_do_you_mean, default=lambda: _print_choices(g, objects)
    )
    while divided(reply := read_at_prompt(g)).words[0] in ALL_WORDS:
        if token.allows_several:
            return objects
        respond(g, CLARIFICATION, "C")
    text, start = r.typed.text, r.typed.spans[name_at][0]
    _start_again(g, reply, f"{text[:start]}{reply} {text[start:]}")


def ask_what(r: Reading, token: ObjectToken) -> NoReturn:
    g = r.g
    remember_command(r)
    respond(g, CLARIFICATION, "D" if token.preference is Preference.PERSON else "E", noun=r.actor)
    g.out.write("\n")
    reply = read_at_prompt(g)
    _start_again(g, reply, " ".join((r.typed.text, *r.assumed, reply)))


def _print_choices(g: Game, objects: list[Obj]) -> None:
    alike: dict[Hashable, list[Obj]] = {}
    for thing in objects:
        alike.setdefault(likeness(g, thing), []).append(thing)
    respond(g, CLARIFICATION, "A" if all(thing.is_person for thing in objects) else "B")
    for position, group in enumerate(alike.values(), 1):
        print_unacted(g, print_the if len(group) == 1 else print_a, group[0])
        if position < len(alike) - 1:
            g.out.write(", ")
        elif position < len(alike):
            g.out.write(
                "," if position > 1 and g.world.uses(g.standard.serial_comma_option) else ""
            )
            respond(g, CLARIFICATION, "H")
    g.out.write("?\n")


def _start_again(g: Game, reply: str, amended: str) -> NoReturn:
    if is_phrase(g, reply):
        raise Reparse(reply)
    words, grammar = divided(reply).words, g.world.grammar
    is_verb = grammar.cut(words[0]) in grammar.commands and words[0] not in _ADJECTIVES
    dialogue = g.memory[Dialogue]
    leftovers = dialogue.replies[len(reply) :]
    dialogue.replies = reply + leftovers
    text, leftovers = (reply, leftovers) if is_verb or "," in words else (amended, "")
    # As in Inform, these rules see the old command's words, and cannot reject a reply. One that
    # copies `the player's command` back gets the new text cut to the old length.
    with overwritten(g, text, leftovers):
        follow(g, g.standard.reading_a_command.after)
    raise Reparse(g.command)
