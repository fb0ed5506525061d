"""Numbers in words, and `[s]`, which agrees with the last number said."""

from __future__ import annotations

from i7lite.library.declare import substitution
from i7lite.model.english import number_in_words
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory


class LastNumber(Memory):
    """The last number said, in digits or in words."""

    value: int = 0


def note_number(g: Game, number: int) -> None:
    g.memory[LastNumber].value = number


@substitution("(number) in words")
def _say_in_words(g: Game, number: int) -> None:
    note_number(g, number)
    g.out.write(number_in_words(number, g.world.uses(g.standard.american_dialect_option)))


@substitution("s")
def _say_plural_ending(g: Game) -> None:
    if g.memory[LastNumber].value != 1:
        g.out.write("s")
