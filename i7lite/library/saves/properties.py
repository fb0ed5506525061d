"""Variables, properties and exits in a save."""

from __future__ import annotations

from typing import Any

from i7lite.library.saves.values import Change, Reader, Writer, same
from i7lite.model import kinds
from i7lite.model.entities import Variable
from i7lite.runtime.encoding import Missing
from i7lite.runtime.host import SaveError
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.variables import assigned_flag

# In `places`, in `memories`, or with the exits.
_KEPT_ELSEWHERE = {
    *("holder", "is_part", "contents", "parts"),
    *("mentioned", "marked_for_listing", "exits", "exits_assigned"),
}
_WITHOUT_PROPERTIES = ("worn", "found_in", "everywhere", "found_where")


def _is_stated(variable: Variable) -> bool:
    """Otherwise it is the first of its kind, say, which changes with the order of the source."""
    return variable.initial is not None


def write_variables(w: Writer) -> dict[str, Change]:
    changes = {}
    for name, variable in w.catalogue.baseline.variables.items():
        was, now = getattr(w.fresh, variable.slot), getattr(w.g, variable.slot)
        if hasattr(w.g, assigned_flag(variable.slot)) or not same(was, now):
            changes[name] = w.change(was, now, variable.kind, _is_stated(variable))
    return changes


def read_variables(r: Reader, changes: dict[str, Change]) -> None:
    g = r.g
    variables = {name.casefold(): each for name, each in r.catalogue.baseline.variables.items()}
    for name, change in changes.items():
        variable = variables.get(name.casefold())
        if variable is None:
            if not name.endswith(" understood"):  # one of these comes and goes with the grammar
                r.misfits.append(f"{name} is gone")
            continue
        slot, is_scratch = variable.slot, not variable.where and variable.kind is not kinds.TEXT
        with r.fitting(name, quietly=is_scratch):
            try:
                now = r.changed(name, change, getattr(g, slot), variable.kind, _is_stated(variable))
            except Missing as gone:
                if slot in ("player", "location"):
                    raise SaveError(f"The story no longer has {gone}, the {name}.") from None
                raise
            if variable.constant:
                r.misfits.append(f"{name} no longer varies")
            else:
                vars(g).update({slot: now, assigned_flag(slot): True})


def write_objects(w: Writer) -> dict[str, dict[str, Any]]:
    properties = {prop.slot: (key, prop) for key, prop in w.catalogue.baseline.properties.items()}
    section = {}
    for thing, before in zip(w.g.objects, w.fresh.objects, strict=True):
        changes: dict[str, Any] = {}
        for slot in dict.fromkeys([*thing.assigned, *w.catalogue.baseline.containers_of(thing)]):
            was, now = getattr(before, slot, None), getattr(thing, slot)
            if slot in _KEPT_ELSEWHERE or (slot not in thing.assigned and same(was, now)):
                continue
            if slot in properties:
                key, prop = properties[slot]
                changes[key] = w.change(was, now, prop.kind)
            else:
                changes[slot] = {"now": w.encode(now)}
        if thing.exits_assigned or "exits" in thing.assigned:
            changes["exits"] = _exit_changes(w, before, thing)
        if changes:
            section[w.object(thing)] = changes
    return section


def _exit_changes(w: Writer, before: Obj, room: Obj) -> dict[str, Change]:
    was = {w.g.realise(way.instance): place for way, place in before.exits.items()}
    return {
        w.object(way): w.change(was.get(way, NOTHING), room.exits.get(way, NOTHING), kinds.OBJECT)
        for way in dict.fromkeys([*room.exits, *was, *room.exits_assigned])
        if way in room.exits_assigned or not same(was.get(way), room.exits.get(way))
    }


def read_objects(r: Reader, section: dict[str, dict[str, Any]]) -> None:
    properties = {key.casefold(): each for key, each in r.catalogue.baseline.properties.items()}
    for label, changes in section.items():
        with r.fitting():
            thing = r.object(label)
            for key, change in changes.items():
                prop, what = properties.get(key.casefold()), f"the {key} of {label}"
                with r.fitting(what):
                    if key == "exits":
                        _read_exits(r, thing, change)
                    elif key in _WITHOUT_PROPERTIES:
                        setattr(thing, key, r.decode(change["now"]))
                    elif prop and (thing.provides(prop.slot) or not prop.where or not r.is_edited):
                        initial = getattr(thing, prop.slot, None)
                        what = f"the {prop.name} property of {label}"
                        setattr(thing, prop.slot, r.changed(what, change, initial, prop.kind, True))
                    else:
                        raise Missing(what)


def _read_exits(r: Reader, room: Obj, changes: dict[str, Change]) -> None:
    for label, change in changes.items():
        what = f"the {label} exit of {room}"
        with r.fitting(what):
            way = r.object(label)
            initial = room.exits.get(way, NOTHING)
            target = r.changed(what, change, initial, kinds.OBJECT, True)
            room.exits = {k: place for k, place in {**room.exits, way: target}.items() if place}
            room.exits_assigned += (way,)
