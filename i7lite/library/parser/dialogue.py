"""What the parser remembers from one command to the next."""

from __future__ import annotations

from i7lite.library.declare import activity, phrase, substitution, value
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj

READING = "reading a command"

activity(READING)


class Dialogue:
    def __init__(self) -> None:
        self.has_obeyed = False  # some command has been carried out
        self.again = ""  # the text that AGAIN repeats
        self.held_back = ""  # the rest of a line that has several commands
        self.verb_at = 0  # which is later in an order, such as BOB, JUMP
        self.oops_at: int | None = None  # the word that OOPS replaces
        self.replies = ""  # to the parser's questions, each written over the one before
        self.pronoun = ""  # the last one that could not be understood
        self.objects: tuple[Obj, ...] = ()


@value("multiple object list", "list of objects")
def _multiple_object_list(g: Game) -> list[Obj]:
    return list(g.memory(Dialogue).objects)


@phrase("alter the multiple object list to (list of objects)")
def _alter_multiple_object_list(g: Game, objects: list[Obj]) -> None:
    g.memory(Dialogue).objects = tuple(objects)


@substitution("pronoun dictionary word")
@substitution("pronoun i6 dictionary word")
def _say_pronoun(g: Game) -> None:
    g.out.write(g.memory(Dialogue).pronoun)
