"""Watching rules and actions as they run."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from i7lite.model.entities import Column, Table
from i7lite.model.rules import Rule


class Tracer:
    """Put one in `Game.tracers` and override what matters. With none, nothing is slowed."""

    listing = ""  # its name in `LISTINGS`, if the player switched it on

    def rule_reached(self, rule: Rule) -> None:
        """Its turn has come, and nothing has yet been tested."""

    def rule_skipped(self, rule: Rule) -> None:
        pass

    def rule_begins(self, rule: Rule) -> None:
        pass

    def rule_ends(self, rule: Rule, decided: bool) -> None:
        pass

    def action_begins(self) -> None:
        pass

    def action_ends(self) -> None:
        pass

    def command_refused(self, error: int, at: int) -> None:
        """The parser has given up, at this word of the command."""

    def entry_read(self, table: Table, column: Column, row: int) -> None:
        """The row is counted from 0 as the source has it, however it has been sorted since."""


# What makes each tracer that is part of a game's state, given the game.
LISTINGS: dict[str, Callable[[Any], Tracer]] = {}
