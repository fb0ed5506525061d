"""The extension Basic Screen Effects, which is built in because its original is in Inform 6."""

from __future__ import annotations

from functools import partial

from i7lite.library import declare
from i7lite.library.standard.tables import add_table
from i7lite.library.values.screen import deepen_status_line, move_cursor, show_waiting_quotation
from i7lite.model import kinds
from i7lite.model.entities import Table, Variable
from i7lite.model.routines import Routine
from i7lite.model.rules import Activity, Place, Response, Rule
from i7lite.model.world import World
from i7lite.runtime import activities, responses
from i7lite.runtime.game import Game
from i7lite.runtime.output import effect
from i7lite.runtime.texts import expand

_TITLE = "Basic Screen Effects"
_PAUSING = "pausing the game"
_PLAIN_SIZE = 80, 24
_LONGEST_CENTRED = 63

phrase = partial(declare.phrase, extension=_TITLE)
value = partial(declare.value, extension=_TITLE)

_CLEAR_SCREEN = effect("clear", "\n" * _PLAIN_SIZE[1])


@declare.on_including(_TITLE)
def _include(world: World) -> None:
    columns = dict.fromkeys(("left", "central", "right"), kinds.TEXT)
    row = ["[location]", "", "[score]/[turn count]"]
    table = add_table(world, "Table of Ordinary Status", columns, [row])
    world.add_variable("status bar table", kinds.TABLE).initial = table
    world.add_variable("right alignment depth", kinds.NUMBER).initial = 14

    book = world.add_activity(Activity(_PAUSING, kinds.NO_VALUE)).during
    rule = world.add_rule(Rule("standard pausing the game rule", Routine.native(_wait_and_clear)))
    rule.responses["A"] = Response(
        rule, "A", "[paragraph break]Please press SPACE to continue.", True
    )
    rule.home = book
    book.rules.append(rule)
    book.places[rule] = Place.SORTED


def _wait_and_clear(g: Game) -> bool:
    responses.say(g, "A")
    _wait_for_space(g)
    clear_screen(g)
    return True


@phrase("pause the? game")
def _pause(g: Game) -> None:
    activities.carry_out(g, g.world.activities[_PAUSING])


@phrase("clear the? screen")
@phrase("clear only the? main screen")
def clear_screen(g: Game) -> None:
    g.out.write(_CLEAR_SCREEN)


@phrase("clear only the? status line")
def clear_status_line(g: Game) -> None:
    if g.input.screen_size():
        g.out.write(effect("status", "", " " * screen_width(g)))


@phrase("wait for any key")
@value("chosen letter", "number")
def _read_key(g: Game) -> int:
    return g.input.read_key()


@phrase("wait for the? SPACE key")
def _wait_for_space(g: Game) -> None:
    while g.input.read_key() not in map(ord, " \r\n"):
        pass


@phrase("stop the? game abruptly")
def _stop(g: Game) -> None:
    g.input.quit()


phrase("show the? current quotation")(show_waiting_quotation)
phrase("deepen the? status line to (number) rows")(deepen_status_line)


@value("screen width", "number")
def screen_width(g: Game) -> int:
    return (g.input.screen_size() or _PLAIN_SIZE)[0]


@value("screen height", "number")
def _height(g: Game) -> int:
    return (g.input.screen_size() or _PLAIN_SIZE)[1]


def _margin(g: Game, text: str) -> int:
    return max((screen_width(g) - min(len(text), _LONGEST_CENTRED)) // 2 - 1, 0)


@phrase("center (text)")
def _centre(g: Game, text: str) -> None:
    for piece in ("\n", effect("centre", " " * _margin(g, text)), text):
        g.out.write(piece)


@phrase("center (text) at the? row (number)")
def _centre_in_status_line(g: Game, text: str, row: int) -> None:
    move_cursor(g, row, _margin(g, text) + 2)
    g.out.write(text)


@phrase("move the? cursor to (number)")
def _move_cursor(g: Game, row: int) -> None:
    move_cursor(g, row, 1)


@phrase("right align the? cursor to (number)")
def _right_align_cursor(g: Game, row: int) -> None:
    depth = getattr(g, g.world.get("right alignment depth", Variable).slot)
    move_cursor(g, row, screen_width(g) - depth)


@phrase("fill the? status bar/line with (table name)")
def _fill_status_line(g: Game, table: Table) -> None:
    columns = {column.name.lower(): entries for column, entries in g.tables[table].items()}
    if not all(table_column.kind is kinds.TEXT for table_column in table.columns) or not all(
        name in columns for name in ("left", "central", "right")
    ):
        g.problem(f"The {table.name} needs three columns of text: left, central and right.")
        return
    deepen_status_line(g, len(columns["left"]))
    rows = zip(columns["left"], columns["central"], columns["right"], strict=True)
    for number, row in enumerate(rows, 1):
        left, central, right = (expand(g, text or "") for text in row)
        _move_cursor(g, number)
        g.out.write(left)
        _centre_in_status_line(g, central, number)
        _right_align_cursor(g, number)
        g.out.write(right)
