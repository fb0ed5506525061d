"""Describing a locale: what is in a room, or in or on whatever the player has entered."""

from __future__ import annotations

from itertools import compress, count, repeat
from operator import is_not
from typing import Any

from i7lite.library.declare import activity, phrase, rule, setup
from i7lite.library.describing.list_style import Style
from i7lite.library.describing.list_writer import list_contents, list_objects
from i7lite.library.standard.tables import add_table
from i7lite.library.world.marks import clear_marks, marked_things, mention, set_marked
from i7lite.library.world.object_tree import everything_in, parent_of
from i7lite.model.kinds import NUMBER, OBJECT, THING
from i7lite.model.world import World
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import say

LOCALE = "printing the locale description"
CHOOSING = "choosing notable locale objects"
PARAGRAPH = "printing a locale paragraph about"

_TABLE = "Table of Locale Priorities"
_USUAL_PRIORITY = 5
_SPARE_ROWS = 40

for _name in (LOCALE, CHOOSING, PARAGRAPH, "listing nondescript items"):
    activity(_name, OBJECT)


@setup()
def _declare_table(world: World) -> None:
    columns = {"notable-object": OBJECT, "locale description priority": NUMBER}
    add_table(world, _TABLE, columns, [[None, None]])


def _columns(g: Game) -> tuple[list[Any], list[Any]]:
    """The table's things and their priorities, ready to be changed."""
    table = g.standard.table_of_locale_priorities
    things, priorities, *_ = g.tables[table].values()
    return g.store.touch(things), g.store.touch(priorities)


def _filled_rows(things: list[Any], priorities: list[Any]) -> list[tuple[Obj, int | None]]:
    rows = compress(count(), map(is_not, things, repeat(None)))  # most are blank
    return [(things[row], priorities[row]) for row in rows]


@phrase("describe locale for (object)")
def describe_locale(g: Game, domain: Obj) -> None:
    activities.carry_out(g, g.standard.printing_the_locale_description, domain)


@phrase("set the? locale priority of (object) to (number)")
def set_priority(g: Game, thing: Obj, priority: int) -> None:
    if not thing.is_thing:
        return
    things, priorities = _columns(g)
    if priority <= 0:
        mention(g, thing)
    if thing in things:
        row = things.index(thing)
    elif priority <= 0:
        return
    else:
        if None not in things:
            things.append(None)
            priorities.append(None)
        row = things.index(None)
    things[row], priorities[row] = (thing, priority) if priority > 0 else (None, None)


def end_paragraph(g: Game, last_words: str = "") -> None:
    g.out.say(last_words)
    g.out.paragraph_break()


@rule(f"before {LOCALE}", "initialise locale description rule")
def _initialise(g: Game) -> None:
    g.locale_paragraph_count = 0
    # Inform has a row for every thing. With only a few to spare, a big story is no slower.
    rows = min(len(g.all(THING)), len(g.parameter.contents) + _SPARE_ROWS)
    for column in _columns(g):
        column[:] = [None] * rows


@rule(f"before {LOCALE}", "find notable locale objects rule")
def _find_notable_objects(g: Game) -> None:
    activities.carry_out(g, g.standard.choosing_notable_locale_objects, g.parameter)


@rule(f"for {CHOOSING}", "standard notable locale objects rule")
def _standard_notable_objects(g: Game) -> None:
    contents = g.parameter.contents
    things, priorities = _columns(g)
    if any(things):
        for thing in contents:
            set_priority(g, thing, _USUAL_PRIORITY)
    else:
        things[: len(contents)] = contents
        priorities[: len(contents)] = [_USUAL_PRIORITY] * len(contents)


@rule(f"for {LOCALE}", "interesting locale paragraphs rule")
def _interesting_paragraphs(g: Game) -> None:
    things, priorities = _columns(g)
    rows = _filled_rows(things, priorities)
    rows.sort(key=lambda row: row[1] or 0)
    blanks = [None] * (len(things) - len(rows))
    things[:] = [row[0] for row in rows] + blanks
    priorities[:] = [row[1] for row in rows] + blanks
    for thing in things:
        if thing is not None:
            activities.carry_out(g, g.standard.printing_a_locale_paragraph_about, thing)


@rule(
    f"for {LOCALE}",
    "you-can-also-see rule",
    names={"domain": OBJECT},
    A="[We] ",
    B="On [the domain] [we] ",
    C="In [the domain] [we] ",
    D="[regarding the player][can] also see ",
    E="[regarding the player][can] see ",
    F=" here",
)
def _you_can_also_see(g: Game) -> None:
    domain = g.parameter
    clear_marks(g)
    rows = _filled_rows(*_columns(g))
    if not rows:
        return
    for thing, priority in rows:
        if (priority or 0) > 0 and not thing.mentioned:
            set_marked(g, thing)
    activities.begin(g, g.standard.listing_nondescript_items, domain)
    if not marked_things(g):
        activities.abandon(g, g.standard.listing_nondescript_items)
        return
    if activities.handling(g, g.standard.listing_nondescript_items, domain):
        _say_what_else_is_here(g, domain)
    activities.end(g, g.standard.listing_nondescript_items, domain)


def _say_what_else_is_here(g: Game, domain: Obj) -> None:
    is_here, is_on = domain is g.location, domain.is_supporter or domain.is_animal
    say(g, "A" if is_here else "B" if is_on else "C", domain=domain)
    say(g, "D" if g.locale_paragraph_count > 0 else "E", domain=domain)
    marked = marked_things(g)
    mentioned = {
        inner for thing in marked for inner in (thing, *everything_in(thing)) if inner.mentioned
    }
    holders = list(dict.fromkeys(map(parent_of, marked)))
    if len(holders) == 1 and holders[0]:
        list_contents(g, holders[0], Style.AS_IN_ROOM | Style.MARKED_ONLY, mentioned)
    else:
        list_objects(g, marked, Style.AS_IN_ROOM, mentioned)
    if is_here:
        say(g, "F", domain=domain)
    end_paragraph(g, ".")
