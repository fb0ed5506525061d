"""The passing of time, and events that are set to happen later."""

from __future__ import annotations

from i7lite.library.declare import phrase
from i7lite.model.rules import Rule
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.operations import wrap
from i7lite.runtime.rulebooks import follow

DAY = 24 * 60

GRACE = 30  # minutes: an event still happens if the clock jumps this far past it


class Timetable(Memory):
    """Each slot is free, or has an event with its time of day or, negated, its turns to wait."""

    slots: list[tuple[Rule, int] | None] = []


def load_timetable(g: Game) -> None:
    g.memory[Timetable].slots = list(g.world.timetable)


def advance(g: Game) -> None:
    g.turn_count = wrap(g.turn_count + 1)
    g.time_of_day = (g.time_of_day + 1) % DAY


def fire_due_events(g: Game) -> None:
    slots = g.memory[Timetable].slots
    for position, slot in enumerate(slots):  # an event may fill later slots as this goes
        if slot is None:
            continue
        event, due = slot
        if due < -1:
            g.store.touch(slots)[position] = event, due + 1
        elif due == -1 or (g.time_of_day - due) % DAY < GRACE:
            g.store.touch(slots)[position] = None
            follow(g, event)


def _schedule(g: Game, event: Rule, due: int) -> None:
    slots = g.store.touch(g.memory[Timetable].slots)
    events = [slot and slot[0] for slot in slots]
    if event in events or None in events:
        slots[events.index(event if event in events else None)] = event, due
    else:
        slots.append((event, due))


@phrase("(event) in (number) turn/turns from now")
def _in_turns(g: Game, event: Rule, turns: int) -> None:
    _schedule(g, event, -1 - max(turns, 0))


@phrase("(event) in (time) from now")
def _in_time(g: Game, event: Rule, minutes: int) -> None:
    _schedule(g, event, (g.time_of_day + minutes) % DAY)


@phrase("(event) at (time)")
def _at_time(g: Game, event: Rule, time: int) -> None:
    _schedule(g, event, time % DAY)
