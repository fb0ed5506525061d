"""Noticing an edit to a rule that has run, or that might have. A save cannot do its work again."""

from __future__ import annotations

from typing import Any

from i7lite.library.attempts.history import History
from i7lite.library.play.scenes import Scenes
from i7lite.library.saves.catalogue import digest
from i7lite.library.saves.history import has_never_held
from i7lite.library.saves.identities import rule_name
from i7lite.library.saves.rule_effects import effects_of, may_stop
from i7lite.library.saves.values import Reader, Writer
from i7lite.model import ir
from i7lite.model.rules import Action, PastCondition, Rule, Rulebook
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING
from i7lite.runtime.rulebooks import RulesRun

_ONLY_STOPS = "stops"  # in place of a digest of its effects


def _has_had_an_occasion(g: Game, rule: Rule, needs_success: bool = False) -> bool:
    """Whether its rulebook has been followed, for its action and noun if it names them."""
    book, history = rule.home, g.memory[History]
    if book is None or not rule.where:
        return False
    actions = [book.owner] if isinstance(book.owner, Action) else rule.actions
    if not actions:
        return _has_been_followed(g, book)
    noun = g.realise(rule.noun) if rule.noun else NOTHING
    needs_success |= book.name.startswith(("carry out", "after", "report"))
    record = history.successes if needs_success else history.attempted_on
    return any((action, noun) in record for action in actions)


def _has_been_followed(g: Game, book: Rulebook) -> bool:
    """Of most that are built in there is no record, so they are taken to have been."""
    for scene in g.world.scenes.values():
        named, records = g.realise(scene.instance), g.memory[Scenes]
        if book is scene.beginning.rules:
            return named in records.began_at
        if any(book is each.rules for each in scene.endings):
            return named in records.ended_at
    if book.where or (book.owner and book.owner.where):
        return not g.memory[RulesRun].rules.keys().isdisjoint(book.rules)
    if book.name == "when play ends":
        return bool(g.ended)
    return g.turn_count > 1 or book is g.standard.when_play_begins


def _what_it_would_have_done(g: Game, rule: Rule) -> str:
    """A digest, or "" if the game would be the same with the rule or without it."""
    if not _has_had_an_occasion(g, rule) and rule not in g.memory[RulesRun].rules:
        return ""
    would_have_stopped = _stops_actions(rule) and _has_had_an_occasion(g, rule, needs_success=True)
    return effects_of(rule.body) or (_ONLY_STOPS if would_have_stopped else "")


def _stops_actions(rule: Rule) -> bool:
    name = rule.home.name if rule.home else ""
    comes_first = name == "before" or name.startswith("check ")
    stops = name == "instead" or (comes_first and may_stop(rule.body))
    return stops and not _has_a_count(rule)


def _has_a_count(rule: Rule) -> bool:
    """Such as `for the third time`, whose past `history` accounts for."""
    nodes = (node for each in (rule.guard.body if rule.guard else ()) for node in each.walk())
    return any(isinstance(e, ir.Const) and isinstance(e.value, PastCondition) for e in nodes)


def _has_never_applied(g: Game, rule: Rule) -> bool:
    tests = (each for each in (rule.guard.body if rule.guard else ()) if isinstance(each, ir.If))
    return any(has_never_held(g, each.condition) for each in tests)


def _signature(name: str, effects: str) -> str:
    return digest(name.casefold(), effects)


def _of_consequence(g: Game) -> dict[Rule, str]:
    own = (each for each in g.world.rules if each.where)
    return {rule: effects for rule in own if (effects := _what_it_would_have_done(g, rule))}


def write(w: Writer) -> dict[str, Any]:
    ran, rules = w.g.memory[RulesRun].rules, _of_consequence(w.g)
    return {
        "ran": [
            [rule_name(rule), effects]
            for rule, effects in rules.items()
            if rule in ran and effects != _ONLY_STOPS
        ],
        "considered": [_signature(rule_name(rule), effects) for rule, effects in rules.items()],
    }


def read(r: Reader, saved: dict[str, Any]) -> None:
    if "ran" not in saved:
        return
    g, ran = r.g, r.g.memory[RulesRun].rules
    names = {name.casefold() for name, _ in saved["ran"]}
    own = (
        e for e in g.world.rules if e.where and (r.is_edited or rule_name(e).casefold() in names)
    )
    changing = {rule: effects for rule in own if (effects := effects_of(rule.body))}
    signatures = {_signature(rule_name(rule), effects): rule for rule, effects in changing.items()}
    altered = set()
    for name, effects in saved["ran"]:
        if rule := signatures.get(_signature(name, effects)):
            ran[rule] = True
        elif effects not in changing.values():
            altered.add(name)
    if not r.is_edited:
        return
    considered = set(saved["considered"])
    for rule, effects in _of_consequence(g).items():
        is_new = _signature(rule_name(rule), effects) not in considered
        if is_new and not _has_never_applied(g, rule):
            altered.add(rule_name(rule))
    r.misfits += [f"'{name}' is not as it was for the turns so far" for name in sorted(altered)]
