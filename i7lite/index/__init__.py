"""An index of what a story contains. Each topic is a function from the world to entries."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.index.actions import actions
from i7lite.index.entries import Entry, named, own
from i7lite.index.kinds import kinds
from i7lite.index.phrases import phrases
from i7lite.index.rooms import rooms
from i7lite.index.rules import rulebooks
from i7lite.index.values import values
from i7lite.model.world import World

TOPICS: dict[str, Callable[[World], list[Entry]]] = {
    "rooms": rooms,
    "kinds": kinds,
    "actions": actions,
    "phrases": phrases,
    "rules": rulebooks,
    "values": values,
}


def look_up(world: World, topic: str, name: str = "", everything: bool = False) -> list[Entry]:
    """The entries with a name, built in or not. With no name, what the story has a hand in."""
    entries = TOPICS[topic](world)
    if name:
        return named(entries, name)
    return entries if everything else own(entries)
