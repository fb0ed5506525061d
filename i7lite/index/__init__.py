"""An index of what a story contains. Each topic is a function from the world to entries."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.analysis.state import Analysis
from i7lite.index.actions import actions
from i7lite.index.entries import Entry, named, own
from i7lite.index.headings import headings
from i7lite.index.kinds import kinds
from i7lite.index.mentions import meanings_of, rules_mentioning
from i7lite.index.phrases import phrases
from i7lite.index.rooms import rooms
from i7lite.index.rules import rulebooks, some_rules
from i7lite.index.values import values

TOPICS: dict[str, Callable[[Analysis], list[Entry]]] = {
    "headings": lambda analysis: headings(analysis.world),
    "rooms": lambda analysis: rooms(analysis.world),
    "kinds": lambda analysis: kinds(analysis.world),
    "actions": lambda analysis: actions(analysis.world),
    "phrases": phrases,
    "rules": lambda analysis: rulebooks(analysis.world),
    "values": lambda analysis: values(analysis.world),
}


def look_up(
    analysis: Analysis, topic: str, name: str = "", everything: bool = False
) -> list[Entry]:
    """The entries with a name, built in or not. With no name, what the story has a hand in."""
    meanings = meanings_of(analysis, name) if name and topic in ("rules", "actions") else set()
    if meanings and topic == "rules":
        return some_rules(analysis.world, rules_mentioning(analysis, meanings))
    entries = TOPICS[topic](analysis)
    if meanings:  # an action is not listed just because one of its rules has the name
        return [each for each in entries if name.casefold() in each.name.casefold()]
    if name:
        return named(entries, name)
    return entries if everything else own(entries)
