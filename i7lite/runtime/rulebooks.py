"""Following rules and rulebooks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from i7lite.model.entities import Relation, Variable
from i7lite.model.rules import Outcome, Rule, Rulebook
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.meter import STEPS_PER_RULE
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.shortlists import Index

Decision = bool | Rule | None  # from a rule: true if it decides; a Rule to take the blame instead


class RulesRun(Memory):
    """The story's rules that have run, so that a save can notice an edit to one."""

    rules: dict[Rule, bool] = {}


def _note_run(g: Game, rule: Rule) -> None:
    g.store.touch(g.memory[RulesRun].rules)[rule] = True


def succeed(g: Game, result: Any = None) -> bool:
    g.succeeded, g.result = True, result
    return True


def fail(g: Game) -> bool:
    g.succeeded, g.result = False, None
    return True


def decide(g: Game, outcome: Outcome) -> bool:
    """End a rule with a named outcome."""
    if outcome.success is None:
        return False
    g.succeeded, g.result = outcome.success, outcome
    return True


def follow(
    g: Game, book: Rulebook | Rule, value: Any = NOTHING, divide: bool = True
) -> Rule | None:
    """Run rules until one decides, and return that one. `g.succeeded` says what it decided."""
    if type(book) is Rule:
        book.alone = book.alone or Rulebook(book.name, rules=[book])
        book = book.alone
    if not book.rules:
        g.succeeded = g.result = None
        return None
    next(g.fuel.of_12)  # checks the limits on work and depth, which short rules leave to this
    variables = book.variables and open_variables(g, book.variables)
    rule, parameter, described = g.rule, g.parameter, g.item_described
    g.parameter = value
    if value is not NOTHING and type(value) is Obj and value.is_object:
        g.item_described = g.parameter_object = value
    decider = _run_each(g, book.rules, divide) if g.tracers else _run(g, book, divide)
    g.rule, g.parameter, g.item_described = rule, parameter, described
    if variables:
        g.restore(variables)
    if decider is None:
        g.succeeded = g.result = None
    return decider


def open_variables(g: Game, variables: Sequence[Variable]) -> dict[str, Any]:
    """Give an action's, activity's or rulebook's variables fresh values, and return the old."""
    if not variables:
        return {}
    fresh = g.indexes.get(variables[0])
    if fresh is None:
        fresh = {each.slot: g.initial_value(each) for each in variables}
        if not any(isinstance(each, list | Relation) for each in fresh.values()):
            g.indexes[variables[0]] = fresh  # since none of them can change in place
    return g.rebind(fresh)


def _run(g: Game, book: Rulebook, divide: bool) -> Rule | None:
    """Run only the rules that could apply, with the same effect as trying them all."""
    index: Index | None = book.index
    if index is None:
        index = book.index = Index(book)
    out, ended = g.out, g.ended
    action, noun, minds_action = g.action, g.noun, index.minds_action
    entries = index.unselected
    if entries is None:
        subject = noun if index.is_about_noun else g.parameter
        entries = index.shortlist(action, subject if type(subject) is Obj else NOTHING)
    g.meter.steps += STEPS_PER_RULE * len(entries)
    rule = None
    for rule, native, demands in entries:
        if out.pending and divide and not out.unbroken:
            out.divide()
        g.rule = rule
        if native is not None:
            decided = native(g)
        elif (
            demands.needs_player
            and (g.actor is not g.player or g.request)
            or demands.slot
            and getattr(g, demands.slot) is not g.objects[demands.held]
        ):
            continue
        elif rule.overrides:
            decided = _run_watched(g, rule)
        elif demands.rest is None or (found := demands.rest.run(g)):
            g.meter.steps += STEPS_PER_RULE
            decided = rule.body.run(g, *found) if demands.passes_locals else rule.body.run(g)
            if rule.where and rule not in g.memory[RulesRun].rules:
                _note_run(g, rule)
        else:
            decided = None
        if decided:
            return decided if type(decided) is Rule else rule
        if g.ended and not ended:
            return None
        if g.tracers or (minds_action and (g.action is not action or g.noun is not noun)):
            return _run_each(g, book.rules[book.rules.index(rule) + 1 :], divide)
    if out.pending and divide and rule is not book.rules[-1] and not out.unbroken:
        out.divide()  # as the rules that were left out would have
    return None


def _run_each(g: Game, rules: list[Rule], divide: bool) -> Rule | None:
    """The slow way, for rules that are traced, or whose action an earlier one has changed."""
    out, ended = g.out, g.ended
    g.meter.spend(STEPS_PER_RULE * len(rules))
    for rule in rules:
        if out.pending and divide and not out.unbroken:
            out.divide()
        if g.tracers or rule.overrides or _may_apply(g, rule):
            g.rule = rule
            if decided := _run_watched(g, rule):
                return decided if type(decided) is Rule else rule
            if g.ended and not ended:
                break
    return None


def _may_apply(g: Game, rule: Rule) -> bool:
    is_for_action = rule.actions is None or g.action in rule.actions
    return is_for_action and rule.noun in (None, g.noun.instance)


def _run_watched(g: Game, rule: Rule) -> Decision:
    """Run a rule that the story may have overridden, or that may be traced."""
    for tracer in g.tracers:
        tracer.rule_reached(rule)
    for condition, substitute in reversed(rule.overrides):
        if condition is None or condition.run(g):
            return substitute and _run_watched(g, substitute)
    g.rule = rule
    found = rule.guard is None or rule.guard.run(g)
    if not found:
        for tracer in g.tracers:
            tracer.rule_skipped(rule)
        return None
    for tracer in g.tracers:
        tracer.rule_begins(rule)
    g.meter.steps += STEPS_PER_RULE
    decided: Decision = rule.body.run(g, *(() if found is True else found))
    if rule.where and rule not in g.memory[RulesRun].rules:
        _note_run(g, rule)
    for tracer in g.tracers:
        tracer.rule_ends(rule, bool(decided))
    return decided
