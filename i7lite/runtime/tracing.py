"""Watching rules and actions as they run."""

from __future__ import annotations

from i7lite.model.rules import Rule


class Tracer:
    """Put one in `Game.tracers` and override what matters. With none, nothing is slowed."""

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
