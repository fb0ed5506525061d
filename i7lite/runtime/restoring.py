"""Bringing a new game to an exact state. One from a save of format 1 may predate an edit."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from i7lite.model import kinds
from i7lite.model.kinds import Kind
from i7lite.model.routines import Template
from i7lite.runtime.encoding import Decoder, Missing
from i7lite.runtime.game import Game
from i7lite.runtime.host import SaveError
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.program import Program
from i7lite.runtime.state import Baseline, State, baseline_of
from i7lite.runtime.tracing import LISTINGS

_HELD = ("contents", "parts")


class WrongKind(Exception):
    """A saved value is not of the kind that the story now wants."""


def fits(value: Any, kind: Kind) -> bool:
    if kind.has_instances:
        return isinstance(value, Obj) and (kind.is_object or kind in value.kinds)
    if kind.constructor == "list":
        return isinstance(value, list) and all(fits(each, kind.parts[0]) for each in value)
    if kind.is_arithmetic:
        return isinstance(value, float if kind.is_real else int) and not isinstance(value, bool)
    if kind is kinds.TEXT:
        return isinstance(value, str | Template)
    return isinstance(value, bool) or kind is not kinds.TRUTH


class Restorer:
    """Fills in a game that has not begun. If anything is raised, discard the game."""

    def __init__(self, baseline: Baseline, g: Game, edited: bool) -> None:
        self.misfits: list[str] = []  # what was left as a new game has it, and why
        self._baseline = baseline
        self._g = g
        self._edited = edited
        self._decoder = Decoder(baseline.names, g)

    def restore(self, state: State) -> None:
        for group, values in state["globals"].items():
            self._globals(group, values)
        for name, values in state["objects"].items():
            with self._fitting(name):
                self._object(name, values)
        for name, values in state["tables"].items():
            with self._fitting(name):
                self._table(name, values)
        for name, values in state["library"].items():
            memory = self._g.memory.restored[name] = {}
            for key, data in values.items():
                with self._fitting(""):
                    memory[key] = self._decoder.decode(data, self._edited)
        self._g.memory.clear()
        if self._edited:
            self._mend_holders()

    @contextmanager
    def _fitting(self, what: str) -> Iterator[None]:
        try:
            yield
        except (Missing, WrongKind) as error:
            if not self._edited:
                raise ValueError(what) from error
            if isinstance(error, WrongKind):
                self.misfits.append(f"{what} has changed its kind")
            elif what:
                self.misfits.append(f"{str(error).removeprefix('table ')} is gone")

    def _value(self, data: Any, kind: Kind | None) -> Any:
        value = self._decoder.decode(data)
        if self._edited and kind and not fits(value, kind):
            raise WrongKind
        return value

    def _globals(self, group: str, values: dict[str, Any]) -> None:
        g, variables = self._g, self._baseline.variables
        if group == "output":
            vars(g.out).update(values)
            return
        if group == "assigned":
            vars(g).update(values)
            return
        if group == "listings":
            g.tracers += tuple(LISTINGS[name](g) for name in sorted(values, key=values.__getitem__))
            return
        slots = self._baseline.slots[group]
        for name, data in values.items():
            with self._fitting(name):
                if name not in slots:
                    raise Missing(name)
                kind = variables[name].kind if group == "variables" else None
                try:
                    setattr(g, slots[name], self._value(data, kind))
                except Missing as gone:
                    if slots[name] in ("player", "location"):
                        raise SaveError(f"The story no longer has {gone}, the {name}.") from None
                    if kind is None or variables[name].where:
                        raise

    def _object(self, name: str, values: dict[str, Any]) -> None:
        thing = self._decoder.referent({"name": name})
        state = vars(thing)
        for key, data in values.items():
            with self._fitting(f"the {key} of {name}"):
                prop = self._baseline.properties.get(key)
                if key in _HELD and self._edited:
                    setattr(thing, key, tuple(self._decoder.decode(["list", *data[1:]], True)))
                elif prop and (prop.slot in state or not (prop.where and self._edited)):
                    setattr(thing, prop.slot, self._value(data, prop.kind))
                elif not prop and (hasattr(NOTHING, key) or not self._edited):
                    setattr(thing, key, self._decoder.decode(data, lenient=self._edited))
                else:
                    raise Missing(f"the {key} of {name}")

    def _table(self, name: str, values: dict[str, Any]) -> None:
        """Rows that the author has added at the end keep their entries."""
        table = self._decoder.referent({"name": "table " + name})
        columns = self._g.tables[table]
        by_name = {column.name: column for column in columns}
        restored = {}
        for key, data in values.items():
            if key not in by_name:
                raise Missing(f"the {key} column of the {name}")
            column, entries = by_name[key], self._decoder.decode(data)
            if table.where and len(entries) > len(columns[column]):  # the library's can grow
                raise Missing(f"row {len(entries)} of the {name}")
            if self._edited and not all(e is None or fits(e, column.kind) for e in entries):
                raise WrongKind
            restored[column] = entries + columns[column][len(entries) :]
        for column, entries in restored.items():
            columns[column][:] = entries

    def _mend_holders(self) -> None:
        """Where each thing is decides what each holds, so that new things are not lost."""
        g = self._g
        for thing in g.objects:
            for slot in _HELD:
                if held := getattr(thing, slot):
                    kept = (e for e in held if self._place(e) == (thing, slot))
                    setattr(thing, slot, tuple(kept))
        for thing in g.objects:
            holder, slot = self._place(thing)
            if holder and thing not in getattr(holder, slot):
                setattr(holder, slot, (*getattr(holder, slot), thing))
            outermost = self._outermost(thing)
            if thing is g.player and outermost is not g.location:
                raise SaveError(f"The player's place in {g.location} no longer fits the story.")

    @staticmethod
    def _place(thing: Obj) -> tuple[Obj, str]:
        return thing.holder, "parts" if thing.is_part else "contents"

    @staticmethod
    def _outermost(thing: Obj) -> Obj:
        seen = {thing}
        while thing.holder is not NOTHING and not thing.is_room:
            thing = thing.holder
            if thing in seen:
                raise SaveError(f"In the story as it is now, {thing} would be inside itself.")
            seen.add(thing)
        return thing


def game_in_state(program: Program, fresh: Game, state: State | None) -> Game:
    """A new game, brought to a state that came from the very same source."""
    if state is not None:
        Restorer(baseline_of(program, fresh), fresh, edited=False).restore(state)
    return fresh
