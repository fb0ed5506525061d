"""Saved games as text. docs/saves.md describes the format."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from i7lite.runtime.game import Game
from i7lite.runtime.input import SaveError
from i7lite.runtime.program import Program
from i7lite.runtime.restoring import Restorer
from i7lite.runtime.state import State, baseline_of

FORMAT = 1
MARK = "i7lite-save"  # the field that holds the format

_NOT_A_SAVE = "That is not an i7lite saved game."
_DAMAGED = "That saved game is damaged."


def _checksum(saved: dict[str, Any]) -> int:
    checked = {key: value for key, value in saved.items() if key != "checksum"}
    return zlib.crc32(json.dumps(checked, sort_keys=True, separators=(",", ":")).encode())


def write(program: Program, g: Game, changes: State | None, resume: Any = None) -> str:
    """`changes` is None for a game that has not reached its first turn."""
    baseline = baseline_of(program, g)
    saved = {
        MARK: FORMAT,
        "title": baseline.title,
        "landmarks": baseline.landmarks,
        "source": program.fingerprint,
        "changes": changes,
        "resume": resume,
    }
    return json.dumps(saved | {"checksum": _checksum(saved)}) + "\n"


def write_now(program: Program, g: Game) -> str:
    baseline = baseline_of(program, g)
    return write(program, g, baseline.changes(g, baseline.encoder({})))


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise SaveError(_DAMAGED) from error


def read(program: Program, g: Game, text: str) -> dict[str, Any]:
    """The fields of a save that is whole, and from this story. Raises `SaveError`."""
    if MARK not in text:
        raise SaveError(_NOT_A_SAVE)
    baseline = baseline_of(program, g)
    with refusing_damage():
        saved: dict[str, Any] = json.loads(text)
        if saved[MARK] > FORMAT:
            raise SaveError("That game was saved by a later version of i7lite.")
        if saved["checksum"] != _checksum(saved):
            raise SaveError(_DAMAGED)
        if saved["title"] != baseline.title:
            raise SaveError(f"That game was saved from another story: {saved['title']}.")
        # Many stories have no title, so that is not enough to tell them apart.
        found = sum(name in baseline.names.entities for name in saved["landmarks"])
        if found * 2 < len(saved["landmarks"]):
            raise SaveError("That game was saved from another story.")
        saved["edited"] = saved["source"] != program.fingerprint
    return saved


def apply(program: Program, fresh: Game, saved: dict[str, Any]) -> list[str]:
    """Bring a new game to the saved state, and list what no longer fits. Raises `SaveError`."""
    restorer = Restorer(baseline_of(program, fresh), fresh, saved["edited"])
    with refusing_damage():
        if saved["changes"] is not None:
            restorer.restore(saved["changes"])
            fresh.stage = "playing"
    return list(dict.fromkeys(restorer.misfits))
