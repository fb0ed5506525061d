"""What a save holds: the changes that play made, by what they mean in the source.

Each module writes one section and reads it back, into a story that may have been edited since.
docs/saves.md describes the format.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.library.saves import (
    alternatives,
    format_1,
    history,
    memories,
    places,
    properties,
    relations,
    rules,
    scenes,
    tables,
    timetable,
)
from i7lite.library.saves.catalogue import catalogue_of
from i7lite.library.saves.values import Reader, Writer
from i7lite.runtime import saves
from i7lite.runtime.game import Game
from i7lite.runtime.program import Program
from i7lite.runtime.soundness import check_soundness

# In order of reading. Relations are written last, since other values may mention new ones.
_SECTIONS: dict[str, tuple[Callable[[Writer], Any], Callable[[Reader, Any], None]]] = {
    "library": (memories.write, memories.read),
    "variables": (properties.write_variables, properties.read_variables),
    "objects": (properties.write_objects, properties.read_objects),
    "places": (places.write, places.read),
    "tables": (tables.write, tables.read),
    "alternatives": (alternatives.write, alternatives.read),
    "events": (timetable.write, timetable.read),
    "relations": (relations.write, relations.read),
    "history": (history.write, history.read),
    "scenes": (scenes.write, scenes.read),
    "rules": (rules.write, rules.read),
}


def changes_of(program: Program, g: Game) -> dict[str, Any]:
    """May raise `SaveError`."""
    writer = Writer(catalogue_of(program, g), g, g.input.new_game())
    changes = {name: write(writer) for name, (write, _) in _SECTIONS.items()}
    changes |= {"names": writer.origins, "others": writer.others()}
    return {name: section for name, section in changes.items() if section}


def restore(program: Program, fresh: Game, saved: dict[str, Any]) -> list[str]:
    """Bring a new game to the saved state, and list what no longer fits. Raises `SaveError`."""
    changes = saved["changes"]
    if changes is None:
        return []
    with saves.refusing_damage():
        reader = Reader(catalogue_of(program, fresh), fresh, changes, saved["edited"])
        if saved[saves.MARK] == 1:
            format_1.read(program, reader, changes)
        else:
            for name, (_, read) in _SECTIONS.items():
                read(reader, changes.get(name, {}))
            check_soundness(reader.catalogue.baseline, fresh)
    fresh.stage = "playing"
    return list(dict.fromkeys(reader.misfits))
