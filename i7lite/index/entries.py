"""The entries of an index, and choosing among them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from i7lite.source import LIBRARY, Words, span_of


@dataclass
class Entry:
    name: str
    detail: str = ""
    where: Words = ()  # empty if it is built in
    children: list[Entry] = field(default_factory=list)
    whole: bool = False  # it makes sense only with all of its children, as a rulebook does
    changed: bool = False  # it is built in, but the story has altered it

    @property
    def place(self) -> tuple[str, int] | None:
        """The file and line."""
        if not self.where or self.where[0].file.name == LIBRARY:
            return None
        return self.where[0].file.name, span_of(self.where).line


def details(*parts: object) -> str:
    return ", ".join(str(part) for part in parts if part)


def own(entries: Iterable[Entry]) -> list[Entry]:
    """Those that the story declares or alters, and whatever they are listed under."""
    kept = []
    for entry in entries:
        children = own(entry.children)
        if children or entry.place or entry.changed:
            kept.append(entry if entry.whole else replace(entry, children=children))
    return kept


def named(entries: Iterable[Entry], name: str) -> list[Entry]:
    """Those whose names contain some text, and whatever they are listed under."""
    kept = []
    for entry in entries:
        if name.casefold() in entry.name.casefold():
            kept.append(entry)
        elif children := named(entry.children, name):
            kept.append(entry if entry.whole else replace(entry, children=children))
    return kept
