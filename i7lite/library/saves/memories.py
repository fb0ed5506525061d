"""The rest of a save: how the story stands, and what the built-in rules remember."""

from __future__ import annotations

from typing import Any

from i7lite.library.saves.values import Reader, Writer
from i7lite.model import kinds
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.tracing import LISTINGS

_STATUS = ("ended", "ended_finally", "in_darkness", "command")
_MARKS = ("mentioned", "marked_for_listing")  # which play sets on everything, all the time
# By class, or by class and attribute.
_IN_OTHER_SECTIONS = {
    *("Alternatives", "Links", "Rows", "RulesRun", "Timetable"),
    *("History.states", "History.snapshot", "History.tallies"),
}


def write(w: Writer) -> dict[str, Any]:
    g = w.g
    status = {slot: getattr(g, slot) for slot in _STATUS if getattr(g, slot)}
    section: dict[str, Any] = {
        "status": status | ({"ending": w.value(g.ending, kinds.TEXT)} if g.ending else {}),
        "responses": [[w.encode(each), w.value(t, kinds.TEXT)] for each, t in g.responses.items()],
        "listings": [each.listing for each in g.tracers if each.listing],
        "marks": {slot: [w.object(each) for each in _marked(g, slot)] for slot in _MARKS},
    }
    defaults = {sort.__name__: vars(sort()) for sort in g.memory}
    in_use = {sort.__name__: vars(memory) for sort, memory in g.memory.items()}
    for name, values in sorted((g.memory.restored | in_use).items()):
        section[name] = {
            key: _encode(w, name, value)
            for key, value in values.items()
            if value != defaults.get(name, {}).get(key, ...)
            and _IN_OTHER_SECTIONS.isdisjoint((name, f"{name}.{key}"))
        }
    return {name: values for name, values in section.items() if values}


def _marked(g: Game, slot: str) -> list[Obj]:
    return [each for each in g.objects if getattr(each, slot)]


def _encode(w: Writer, name: str, value: Any) -> Any:
    if name != "Quotations":
        return w.encode(value)
    if isinstance(value, tuple):
        return ["tuple", *(w.value(each, kinds.TEXT) for each in value)]
    return w.value(value, kinds.TEXT)


def read(r: Reader, section: dict[str, Any]) -> None:
    g, rest = r.g, dict(section)
    status, responses = rest.pop("status", {}), rest.pop("responses", ())
    vars(g).update({slot: status[slot] for slot in _STATUS if slot in status})
    with r.fitting("the ending"):
        g.ending = r.value(status.get("ending", ""), kinds.TEXT)
    for response, text in responses:
        with r.fitting("a response"):
            g.responses[r.decode(response)] = r.value(text, kinds.TEXT)
    g.tracers += tuple(LISTINGS[name](g) for name in rest.pop("listings", ()))
    marks = rest.pop("marks")
    for slot in _MARKS:
        marked = set(_surviving(r, [{"name": label} for label in marks[slot]]))
        for thing in g.objects:
            if getattr(thing, slot) != (thing in marked):
                setattr(thing, slot, thing in marked)
    g.memory.clear()
    for name, values in rest.items():
        memory = g.memory.restored[name] = {}
        for key, data in values.items():
            with r.fitting(quietly=True):
                is_tuple = isinstance(data, list) and data[0] == "tuple"
                memory[key] = tuple(_surviving(r, data[1:])) if is_tuple else r.decode(data, True)


def _surviving(r: Reader, entries: list[Any]) -> list[Any]:
    found: list[Any] = r.decode(["list", *entries], lenient=True)
    return found
