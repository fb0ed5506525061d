"""Saved games: JSON that says how a game differs from a new one."""

from __future__ import annotations

import json
import zlib
from typing import Any

from i7lite.runtime.encoding import Codec
from i7lite.runtime.game import Game
from i7lite.runtime.texts import peek

FORMAT = 1

_OTHER_STATE = ("ended", "ended_finally", "ending", "in_darkness", "command", "responses")


class BadSave(Exception):
    """The text is damaged, or was saved from another story."""


def _state(g: Game) -> dict[str, dict[str, Any]]:
    """Everything that lasts from one turn to the next, as sections of encoded values."""
    codec = Codec(g)
    encode, slots = codec.encode, _slots(g)
    state = {"variables": {name: encode(getattr(g, slot)) for name, slot in slots.items()}}
    names = {prop.slot: prop.name for prop in g.world.properties if prop.slot[1:].isdigit()}
    for thing in g.objects:
        state["object " + encode(thing)["name"]] = {
            names.get(slot) or slot: encode(value) for slot, value in vars(thing).items()
        }
    for table, columns in g.tables.items():
        state["table " + encode(table)["name"]] = {
            column.name: encode(entries) for column, entries in columns.items()
        }
    memories = {sort.__name__: vars(memory) for sort, memory in g.memories.items()}
    for name, attributes in (g.restored_memories | memories).items():
        state["memory " + name] = {key: encode(value) for key, value in attributes.items()}
    return state


def _slots(g: Game) -> dict[str, str]:
    variables = {each.name: each.slot for each in g.world.variables if not each.shared}
    return variables | {f"({slot})": slot for slot in _OTHER_STATE}


def _checksum(changes: Any) -> int:
    return zlib.crc32(json.dumps(changes).encode())


def save(g: Game, fresh: Game) -> str:
    """`fresh` is a game of the same story that has not begun. May raise `Unsavable`."""
    initial = _state(fresh)
    changes = {}
    for section, values in _state(g).items():
        before = initial.get(section, {})
        changed = {key: data for key, data in values.items() if before.get(key, ...) != data}
        if changed:
            changes[section] = changed
    story = peek(fresh, fresh.story_title)
    return json.dumps(
        {"format": FORMAT, "story": story, "checksum": _checksum(changes), "changes": changes}
    )


def restore(fresh: Game, text: str) -> None:
    """Bring a game that has not begun to the saved state. If this raises `BadSave`, discard it."""
    try:
        saved = json.loads(text)
        expected = FORMAT, peek(fresh, fresh.story_title), _checksum(saved["changes"])
        if (saved["format"], saved["story"], saved["checksum"]) != expected:
            raise BadSave
        codec = Codec(fresh)
        for section, values in saved["changes"].items():
            _apply(fresh, codec, section, {key: codec.decode(data) for key, data in values.items()})
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise BadSave from error
    fresh.stage = "playing"


def _apply(g: Game, codec: Codec, section: str, values: dict[str, Any]) -> None:
    sort, _, name = section.partition(" ")
    if sort == "variables":
        slots = _slots(g)
        vars(g).update({slots[key]: value for key, value in values.items()})
    elif sort == "object":
        slots = {prop.name: prop.slot for prop in g.world.properties}
        state = vars(codec.decode({"name": name}))
        state.update({slots.get(key, key): value for key, value in values.items()})
    elif sort == "table":
        columns = g.tables[codec.decode({"name": name})]
        by_name = {column.name: column for column in columns}
        columns.update({by_name[key]: entries for key, entries in values.items()})
    else:
        g.restored_memories[name] = values
