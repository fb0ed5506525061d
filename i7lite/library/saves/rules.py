"""Noticing an edit to a rule that has run, or that would have. A save cannot do its work again."""

from __future__ import annotations

from typing import Any

from i7lite.library.attempts.history import History
from i7lite.library.saves.catalogue import digest
from i7lite.library.saves.identities import rule_name
from i7lite.library.saves.values import Reader, Writer
from i7lite.model import ir
from i7lite.model.rules import Action, Rule
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING
from i7lite.runtime.rulebooks import RulesRun
from i7lite.source import ARTICLES, is_text, name_of

_WITHOUT_EFFECT = (ir.If, ir.While, ir.Jump, ir.Return)
_WITHOUT_MEANING = ARTICLES | {"of", "something", "anything", "first", "last"}


def _effects(rule: Rule) -> str:
    """A digest of what it does, but for what it prints and the wording of any texts. "" if none."""
    nodes = (node for statement in rule.body.body for node in statement.walk())
    statements = (each for each in nodes if isinstance(each, ir.Statement) and each.where)
    effects = {
        " ".join(word for word in each.where if not is_text(word))
        for each in statements
        if not isinstance(each, _WITHOUT_EFFECT) and _is_a_change(each)
    }
    return digest(*sorted(effects)) if effects else ""


def _is_a_change(statement: ir.Statement) -> bool:
    return statement.where[0] not in ("say", "let", "stop", "continue", "rule", "instead", "do")


def _has_had_its_chance(g: Game, rule: Rule) -> bool:
    """Whether it has no condition beyond something that has happened: `After taking the cup`."""
    book, history = rule.home, g.memory(History)
    if book is None or not rule.where:
        return False
    if book in (g.standard.when_play_begins, g.standard.every_turn):
        return not rule.guard and (g.turn_count > 1 or book is g.standard.when_play_begins)
    actions = [book.owner] if isinstance(book.owner, Action) else list(rule.actions or ())
    noun = g.realise(rule.noun) if rule.noun else NOTHING
    names = [book.name, repr(noun), *(each.name for each in actions)]
    preamble = rule.where[: rule.where.index("(")] if "(" in rule.where else rule.where
    if not _WITHOUT_MEANING.union(*map(name_of, names)).issuperset(preamble):
        return False
    needs_success = book.name.startswith(("carry out", "after", "report"))
    record = history.successes if needs_success else history.attempted_on
    return any((action, noun) in record for action in actions)


def _signature(rule: Rule, effects: str) -> str:
    return digest(rule_name(rule).casefold(), effects)


def write(w: Writer) -> dict[str, Any]:
    ran = w.g.memory(RulesRun).rules
    considered = (each for each in w.g.world.rules if each in ran or _has_had_its_chance(w.g, each))
    changing = {rule: effects for rule in considered if (effects := _effects(rule))}
    return {
        "ran": [[rule_name(rule), effects] for rule, effects in changing.items() if rule in ran],
        "considered": [_signature(*each) for each in changing.items()],
    }


def read(r: Reader, saved: dict[str, Any]) -> None:
    if "ran" not in saved:
        return
    g, ran = r.g, r.g.memory(RulesRun).rules
    names = {name.casefold() for name, _ in saved["ran"]}
    rules = (
        e for e in g.world.rules if e.where and (r.is_edited or rule_name(e).casefold() in names)
    )
    changing = {rule: effects for rule in rules if (effects := _effects(rule))}
    signatures = {_signature(rule, effects): rule for rule, effects in changing.items()}
    altered = []
    for name, effects in saved["ran"]:
        if rule := signatures.get(digest(name.casefold(), effects)):
            ran[rule] = True
        elif effects not in changing.values():
            altered.append(name)
    for signature in signatures.keys() - set(saved["considered"]) if r.is_edited else ():
        if _has_had_its_chance(g, signatures[signature]):
            altered.append(rule_name(signatures[signature]))
    r.misfits += [f"'{name}' is not as it was for the turns so far" for name in sorted(altered)]
