"""The status line and boxed quotations, which lie outside the story's stream of text."""

from __future__ import annotations

from i7lite.library.declare import activity, phrase
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.output import Effect, effect
from i7lite.runtime.texts import print_text

_RIGHT_HAND_WIDTH = 14
_MOST_ROWS = 20

activity("constructing the status line")


class Quotations(Memory):
    """The boxed quotation that is waiting for the next prompt, and those already shown."""

    waiting: str = ""
    shown: tuple[str, ...] = ()


@phrase("display the boxed quotation (literal text)")
def _request_quotation(g: Game, source: str) -> None:
    g.memory[Quotations].waiting = source


def show_waiting_quotation(g: Game) -> None:
    quotations = g.memory[Quotations]
    source, quotations.waiting = quotations.waiting, ""
    if source and source not in quotations.shown:
        quotations.shown += (source,)
        lines = [line.strip() for line in source.split("\n")]
        g.out.write(effect("quotation", "\n".join(lines) + "\n", *lines))


def move_cursor(g: Game, row: int, column: int) -> None:
    """Both count from 1. It matters only while the status line is being drawn."""
    g.out.write(effect("cursor", "", row, column))


def deepen_status_line(g: Game, rows: int) -> None:
    g.out.write(effect("depth", "", rows))


def draw_status_line(g: Game) -> None:
    """With no status window, only the activity's before and after rules run."""
    width, _ = g.input.screen_size() or (0, 0)
    if not width and not g.standard.constructing_the_status_line.customised:
        return
    out = g.out
    activities.begin(g, g.standard.constructing_the_status_line)
    if width:
        pieces: list[str] = []
        write, flags, out.write = out.write, out.flags, pieces.append
        if activities.handling(g, g.standard.constructing_the_status_line):
            move_cursor(g, 1, 2)
            print_text(g, g.left_hand_status_line)
            move_cursor(g, 1, width - _RIGHT_HAND_WIDTH + 1)
            print_text(g, g.right_hand_status_line)
        out.write, out.flags = write, flags
        write(effect("status", "", *_lay_out(pieces, width)))
    activities.end(g, g.standard.constructing_the_status_line)


def _lay_out(pieces: list[str], width: int) -> list[str]:
    """The rows of a window in which these pieces have been printed."""
    cells: dict[tuple[int, int], str] = {}
    depth = row = column = 1
    for piece in pieces:
        if not isinstance(piece, Effect) or piece.name == "centre":
            for character in piece:
                cells[row, column] = " " if character == "\n" else character
                row, column = (row + 1, 1) if character == "\n" else (row, column + 1)
        elif piece.name == "cursor":
            row, column = piece.details
        elif piece.name == "depth":
            depth = min(max(piece.details[0], 1), _MOST_ROWS)
    return [
        "".join(cells.get((row, column), " ") for column in range(1, width + 1))
        for row in range(1, depth + 1)
    ]
