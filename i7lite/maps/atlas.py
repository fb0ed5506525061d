"""What a map shows, as plain data that owes nothing to how it is drawn."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(eq=False)
class Region:
    name: str
    inside: Region | None = None


@dataclass(eq=False)
class Door:
    name: str
    open: bool
    locked: bool
    openable: bool = True
    lockable: bool = False

    @property
    def state(self) -> str:
        return "locked" if self.locked else "open" if self.open else "closed"


@dataclass(eq=False)
class Room:
    number: int  # from 1. Names need not be distinct
    name: str  # as the player sees it
    source_name: str = ""
    description: str = ""
    region: Region | None = None
    dark: bool = False
    contents: list[str] = field(default_factory=list)
    exits: list[Exit] = field(default_factory=list, repr=False)


class Exit(NamedTuple):
    direction: str
    opposite: str
    target: Room
    door: Door | None = None


@dataclass(eq=False)
class Atlas:
    title: str
    rooms: list[Room]
    regions: list[Region]
    start: Room | None
    start_label: str = "start"
    spare_rooms: int = 0  # left out, since they have no name and nothing leads to or from them
