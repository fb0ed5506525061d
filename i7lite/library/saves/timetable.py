"""Timed events in a save."""

from __future__ import annotations

from typing import Any

from i7lite.library.play.clock import DAY, GRACE, Timetable
from i7lite.library.saves.identities import rule_name
from i7lite.library.saves.values import Reader, Writer
from i7lite.model.rules import Rule

Slot = tuple[Rule, int] | None


def write(w: Writer) -> dict[str, Any]:
    """The events of the source have the first slots, until they happen and others take those."""
    slots, source = w.g.memory[Timetable].slots, w.g.world.timetable
    return {"source": w.encode(source), "slots": w.encode(slots)} if slots else {}


def read(r: Reader, section: dict[str, Any]) -> None:
    source, slots = (section.get(key, ["list"])[1:] for key in ("source", "slots"))
    old = [_slot(r, each, quietly=True) for each in source]
    waiting = {at: _slot(r, each, quietly=each in source) for at, each in enumerate(slots)}
    positions = {slot: at for at, slot in enumerate(old)}
    merged = [
        waiting.pop(positions[slot], None) if slot in positions else new_event(r, slot)
        for slot in r.g.world.timetable
    ]
    # What is left of the source's slots belongs to events that are gone, or have a new time.
    merged += [slot for at, slot in waiting.items() if at >= len(old) or slots[at] != source[at]]
    r.g.memory[Timetable].slots = merged


def _slot(r: Reader, data: Any, quietly: bool) -> Slot:
    with r.fitting(quietly=quietly):
        slot: Slot = r.decode(data)
        return slot
    return None


def new_event(r: Reader, slot: tuple[Rule, int]) -> Slot:
    """One that the save knows nothing of waits for its time, unless that has gone by."""
    g, (event, due) = r.g, slot
    start = g.standard.time_of_day
    began = g.default(start.kind) if start.initial is None else g.realise(start.initial)
    minutes_ago = (g.time_of_day - 1 - due) % DAY
    if g.turn_count > 1 and minutes_ago < g.turn_count - 2 + GRACE:
        r.misfits.append(f"the time for '{rule_name(event)}' had already passed")
        return None
    if minutes_ago < (g.time_of_day - began) % DAY:  # the story has moved the clock on
        r.misfits.append(f"the time for '{rule_name(event)}' may already have passed")
    return slot
