"""What the parser remembers from one command to the next."""

from __future__ import annotations

from i7lite.library.declare import activity, phrase, substitution, value
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import Obj

READING = "reading a command"

activity(READING)


class Dialogue(Memory):
    """What one command leaves for the next."""

    is_of_input = True

    has_obeyed: bool = False  # some command has been carried out
    again: str = ""  # the text that AGAIN repeats
    held_back: str = ""  # the rest of a line that has several commands
    verb_at: int = 0  # which is later in an order, such as BOB, JUMP
    oops_at: int | None = None  # the word that OOPS replaces
    replies: str = ""  # to the parser's questions, each written over the one before
    pronoun: str = ""  # the last one that could not be understood
    objects: tuple[Obj, ...] = ()


@value("multiple object list", "list of objects")
def _multiple_object_list(g: Game) -> list[Obj]:
    return list(g.memory[Dialogue].objects)


@phrase("alter the multiple object list to (list of objects)")
def _alter_multiple_object_list(g: Game, objects: list[Obj]) -> None:
    g.memory[Dialogue].objects = tuple(objects)


@substitution("pronoun dictionary word")
@substitution("pronoun i6 dictionary word")
def _say_pronoun(g: Game) -> None:
    g.out.write(g.memory[Dialogue].pronoun)
