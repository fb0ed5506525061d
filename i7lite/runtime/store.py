"""The one record of change, which lets a game be wound back."""

from __future__ import annotations

from typing import Any, TypeVar

Container = TypeVar("Container", bound=dict[Any, Any] | list[Any] | set[Any])
Changes = dict[int, tuple[Any, Any]]  # by id: a container, and a copy of how it was


class Store:
    """All game state lives in dicts, lists and sets. Each is copied before its first change.

    Call `touch` before changing one. Objects do that for themselves. *Registers* are small,
    busy dicts that are copied at every checkpoint instead, so writing to them costs nothing.
    """

    def __init__(self) -> None:
        self.changes: Changes = {}
        self.copied = 0  # entries in the containers that have been touched, since this was reset
        self._registers: dict[int, dict[str, Any]] = {}  # by id

    def touch(self, container: Container) -> Container:
        key = id(container)
        if key not in self.changes:
            self.changes[key] = container, container.copy()
            self.copied += len(container)
        return container

    def add_register(self, holder: object) -> None:
        # Python reads and copies a dict of the holder's own faster than one laid out by its class.
        holder.__dict__ = dict(vars(holder))
        self._registers[id(vars(holder))] = self.touch(vars(holder))

    def checkpoint(self) -> Changes:
        """Start a new record of changes, and return it."""
        registers = self._registers.values()
        copied = zip(registers, map(dict.copy, registers), strict=True)
        self.changes = dict(zip(self._registers, copied, strict=True))
        return self.changes

    def roll_back(self, changes: Changes) -> None:
        """Undo one record. Any later ones must have been undone already."""
        for container, before in changes.values():
            if isinstance(container, list):
                container[:] = before
            else:
                container.clear()
                container.update(before)
