"""Printing texts, and turning them into characters."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.model.routines import quick
from i7lite.runtime import limits
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj, Text


def print_text(g: Game, text: Text) -> None:
    if isinstance(text, str):
        g.out.write(text)
    else:
        text.routine.run(g)


def print_text_of(g: Game, owner: Obj, text: Text) -> None:
    """Print one of an object's properties, in which it is the `item described`."""
    if isinstance(text, str):
        g.out.write(text)
    else:
        outer, g.item_described = g.item_described, owner
        text.routine.run(g)
        g.item_described = outer


def capture(g: Game, printer: Callable[..., object], *arguments: object) -> str:
    """What `printer(*arguments)` prints. The real paragraph state is left as it was."""
    out = g.out
    pieces: list[str] = []
    write, flags = out.write, out.flags
    out.write = pieces.append
    out.reset()
    printer(*arguments)
    out.write, out.flags = write, flags
    length = sum(map(len, pieces))
    limits.check_text_length(length)
    g.meter.spend(10 + 6 * len(pieces) + length // 500)
    return "".join(pieces)


def within_limit(characters: str) -> str:
    if len(characters) > limits.TEXT_LENGTH:
        raise limits.LimitReached(
            f"A text grew past the limit of {limits.TEXT_LENGTH:,} characters."
        )
    return characters


@quick
def expand(g: Game, text: Text) -> str:
    """The substituted form of a text."""
    return text if isinstance(text, str) else capture(g, text.routine.run, g)


def peek(g: Game, text: Text) -> str:
    """What a text would print next, without using up a `[one of]` or mentioning anything."""
    if isinstance(text, str):
        return text
    outer, g.comparing = g.comparing, True
    characters = capture(g, text.routine.run, g)
    g.comparing = outer
    return characters
