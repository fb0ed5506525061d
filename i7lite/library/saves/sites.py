"""The keys by which an exact state knows past tenses, which differ between versions of i7lite."""

from __future__ import annotations

from typing import Any

from i7lite.model.world import World
from i7lite.runtime.state import State
from i7lite.source import ARTICLES


def _gist(key: str) -> tuple[str, ...]:
    """`0:5:the hatch has been open` is now `0:4:hatch has been open`."""
    copy, _, wording = key.split(":", 2)
    return copy, *(word for word in wording.split() if word not in ARTICLES)


def update_keys(world: World, state: State | None) -> None:
    """Bring up to date a state that another version may have written."""
    present = {_gist(each.key): each.key for each in world.past_conditions}
    known = {each.key for each in world.past_conditions}
    history: dict[str, Any] = state["library"].get("History", {}) if state else {}
    for name in ("states", "snapshot", "tallies"):
        data = history.get(name, [])
        data[1::2] = [key if key in known else present.get(_gist(key), key) for key in data[1::2]]
