"""Noticing an edit to a rule that has certainly run, whose effects a save cannot update."""

from __future__ import annotations

from typing import Any

from i7lite.library.saves.catalogue import digest
from i7lite.library.saves.values import Reader, Writer
from i7lite.model import ir
from i7lite.model.rules import Rule
from i7lite.runtime.game import Game
from i7lite.source import is_text

_WITHOUT_EFFECT = (ir.If, ir.While, ir.Jump, ir.Return)


def _effects(rule: Rule) -> list[str]:
    """The wording of all that it does, but for what it prints, and but for any texts."""
    nodes = (node for statement in rule.body.body for node in statement.walk())
    statements = (each for each in nodes if isinstance(each, ir.Statement) and each.where)
    return [
        " ".join(word for word in each.where if not is_text(word))
        for each in statements
        if not isinstance(each, _WITHOUT_EFFECT) and each.where[0] not in ("say", "let")
    ]


def _digests(g: Game) -> dict[str, str]:
    books = g.world.rulebooks
    ran = {"when play begins": books["when play begins"].rules}
    if g.turn_count > 1:
        ran["every turn"] = [rule for rule in books["every turn"].rules if not rule.guard]
    effects = {
        name: sorted({effect for rule in rules if rule.where for effect in _effects(rule)})
        for name, rules in ran.items()
    }
    return {name: digest(*each) for name, each in effects.items() if each}


def write(w: Writer) -> dict[str, str]:
    return _digests(w.g)


def read(r: Reader, saved: dict[str, Any]) -> None:
    now = _digests(r.g) if r.is_edited else saved
    for name in dict.fromkeys([*saved, *now]):
        if saved.get(name) != now.get(name):
            r.misfits.append(f"what the '{name}' rules did is not done over again")
