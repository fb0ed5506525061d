"""Opening a save of format 1, which held the game's exact state.

That went by position in places, and did not say what the source had begun with. So after an edit,
whatever might have been misread is listed.
"""

from __future__ import annotations

from collections import deque
from typing import Any

from i7lite.library.attempts.history import History
from i7lite.library.play.clock import Timetable
from i7lite.library.saves import places, scenes
from i7lite.library.saves.history import begin_record
from i7lite.library.saves.sites import update_keys
from i7lite.library.saves.timetable import new_event
from i7lite.library.saves.values import Reader
from i7lite.library.values.alternatives import Alternatives
from i7lite.library.values.relations import Links, indexes
from i7lite.library.world.marks import Marks
from i7lite.runtime.file_requests import DONE
from i7lite.runtime.host import Host
from i7lite.runtime.program import Program
from i7lite.runtime.restoring import Restorer
from i7lite.runtime.session import Session
from i7lite.runtime.snapshots import Snapshot, from_data, resume
from i7lite.runtime.state import State, baseline_of


def read(program: Program, r: Reader, state: State) -> None:
    restorer = Restorer(baseline_of(program, r.g), r.g, edited=True)
    update_keys(program.world, state)
    restorer.restore(state)
    r.misfits += restorer.misfits
    for name, values in state["objects"].items():
        if (values.get("found_where") or [""])[0] == "description":
            r.misfits.append(f"{name} keeps to the rooms that it was in when saved")
    if r.is_edited:
        r.misfits += [f"{each} may not follow the edit" for each in _doubts(r, state)]
        _catch_up(r)
    for condition in r.g.world.past_conditions:
        if not condition.is_action and condition.key not in r.g.memory[History].states:
            begin_record(r, condition)


def _doubts(r: Reader, state: State) -> list[str]:
    g, names = r.g, r.catalogue.baseline.names.entities
    own_tables = {table.name for table in g.world.tables if table.where}
    found = [f"the {name}" for name in state["tables"] if name in own_tables]
    for name, values in state["objects"].items():
        if "holder" in values and (" #" in name or f"{name} #2" in names):
            found.append(f"the place of each {name.partition(' #')[0]}")
        found += [f"the exits of {name}"] if "exits" in values else []
        found += [f"the rooms of {name}"] if values.get("found_where") else []
    for relation in g.memory[Links].rights:
        rights = indexes(g, relation)[0]
        if any(g.realise(b) not in rights.get(g.realise(a), ()) for a, b in relation.pairs):
            found.append(f"the {relation.name} relation")
    lost = (key for key in g.memory[Alternatives].plans if key not in g.world.alternatives)
    return found + [key.split(":", 2)[-1] for key in lost]


def _catch_up(r: Reader) -> None:
    g = r.g
    places.settle(r)
    scenes.read(r, ())
    g.memory[Marks].mentions_cleared = False  # new things begin as mentioned
    slots = g.memory[Timetable].slots
    slots += [new_event(r, slot) for slot in g.world.timetable if slot not in slots]


def snapshot(data: dict[str, Any]) -> Snapshot:
    """It had one origin, and every answer since was replayed."""
    origin: list[Any] = [0, data["state"], data["chance"], []]
    answers = [DONE if each is True else each for each in data["answers"]]  # about files
    return from_data(data | {"answers": answers, "origins": [origin, origin], "last line": -1})


class _Recovery(Session):
    """Replays a log that lacks the lines which TEST typed, and puts them in."""

    def supply_line(self, line: str) -> None:
        at = self._position
        self.answers.insert(at, line)
        self.undo_points = deque(each + (each >= at) for each in self.undo_points)
        super().supply_line(line)


def with_script_lines(program: Program, host: Host, old: Snapshot) -> Snapshot:
    session = resume(program, host, old, _Recovery)
    session.run()
    return old._replace(answers=session.answers, undo_points=list(session.undo_points))
