"""Following rules and rulebooks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from i7lite.model.entities import Variable
from i7lite.model.rules import Outcome, Rule, Rulebook
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.store import Memory

Decision = bool | Rule | None  # from a rule: true if it decides; a Rule to take the blame instead

_WORTH_INDEXING = 6
_STEPS_PER_RULE = 12


@dataclass
class RulesRun(Memory):
    """The story's rules that have run, so that a save can notice an edit to one."""

    rules: dict[Rule, bool] = field(default_factory=dict)


def _note_run(g: Game, rule: Rule) -> None:
    rules = g.memory(RulesRun).rules
    if rule not in rules:
        g.store.touch(rules)[rule] = True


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
    if isinstance(book, Rule):
        decider = _run(g, (book,), value, divide)
    elif not book.rules:
        decider = None
    elif book.variables:
        outer = open_variables(g, book.variables)
        decider = _run(g, book.rules, value, divide, book)
        close_variables(g, book.variables, outer)
    else:
        decider = _run(g, book.rules, value, divide, book)
    if decider is None:
        g.succeeded = g.result = None
    return decider


def open_variables(g: Game, variables: Sequence[Variable]) -> list[Any]:
    """Give an action's, activity's or rulebook's variables fresh values, and return the old."""
    state = vars(g)
    outer = []
    for variable in variables:
        outer.append(state[variable.slot])
        initial = variable.initial
        state[variable.slot] = g.default(variable.kind) if initial is None else g.realise(initial)
    return outer


def close_variables(g: Game, variables: Sequence[Variable], outer: list[Any]) -> None:
    for variable, value in zip(variables, outer, strict=True):
        setattr(g, variable.slot, value)


def _run(
    g: Game, rules: Sequence[Rule], value: Any, divide: bool, book: Rulebook | None = None
) -> Rule | None:
    outer = g.rule, g.parameter, g.item_described
    g.parameter = value
    if value and isinstance(value, Obj) and value.is_object:
        g.item_described = g.parameter_object = value
    if book and len(rules) > _WORTH_INDEXING and book.customised and not g.tracers:
        decider = _run_shortlist(g, book, divide)
    else:
        decider = _run_each(g, rules, divide)
    g.rule, g.parameter, g.item_described = outer
    return decider


def _run_each(g: Game, rules: Sequence[Rule], divide: bool) -> Rule | None:
    out, ended = g.out, g.ended
    g.meter.spend(_STEPS_PER_RULE * (1 + len(rules)))
    for rule in rules:
        if g.ended and not ended:
            break
        if out.pending and divide and not out.unbroken:
            out.divide()
        if rule.overrides or g.tracers:
            decided = _run_watched(g, rule)
        else:
            g.rule = rule
            guard = rule.guard
            if guard is None or (found := guard.run(g)) is True:
                decided = rule.body.run(g)
            elif found:
                decided = rule.body.run(g, *found)
            else:
                continue
            if rule.where:
                _note_run(g, rule)
        if decided:
            return decided if isinstance(decided, Rule) else rule
    return None


def _run_watched(g: Game, rule: Rule) -> Decision:
    """The slow path: a rule that the story has overridden, or that is being traced."""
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
    decided: Decision = rule.body.run(g, *(() if found is True else found))
    if rule.where:
        _note_run(g, rule)
    for tracer in g.tracers:
        tracer.rule_ends(rule, bool(decided))
    return decided


def _run_shortlist(g: Game, book: Rulebook, divide: bool) -> Rule | None:
    """Run only the rules that could match the action, with the same effect as trying them all."""
    action, noun, ended = g.action, g.noun, g.ended
    rules = book.rules
    last = -1
    for last in _shortlist(g, book):
        if decider := _run_each(g, rules[last : last + 1], divide):
            return decider
        if g.ended and not ended:
            return None
        if g.action is not action or g.noun is not noun:
            return _run_each(g, rules[last + 1 :], divide)
    if divide and last < len(rules) - 1 and not g.out.unbroken:
        g.out.soft_divide()
    return None


def _shortlist(g: Game, book: Rulebook) -> list[int]:
    by_noun = book.shortlists.get(g.action)
    if by_noun is None:
        by_noun = {None: []}
        for position, rule in enumerate(book.rules):
            if rule.overrides:
                by_noun[None].append(position)
            elif rule.actions is None or g.action in rule.actions:
                by_noun.setdefault(rule.noun, []).append(position)
        book.shortlists[g.action] = by_noun  # only now, since other threads may be looking
    general = by_noun[None]
    particular = by_noun.get(g.noun.instance)
    return sorted(general + particular) if particular else general
