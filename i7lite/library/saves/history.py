"""The records of past tenses and of counted actions, in a save."""

from __future__ import annotations

from typing import Any

from i7lite.library.attempts.history import History, record_since_the_start
from i7lite.library.saves.values import Reader, Writer, numbers
from i7lite.model import ir
from i7lite.model.entities import Instance
from i7lite.model.routines import Routine
from i7lite.model.rules import PastCondition
from i7lite.runtime.game import Game
from i7lite.runtime.limits import LIMITS
from i7lite.runtime.variables import assigned_flag
from i7lite.source import spelling

_RECORDS = ("states", "snapshot", "tallies")
_LOGIC = (ir.Return, ir.Const, ir.Compare, ir.Is, ir.Related, ir.Not, ir.And, ir.Or)


def write(w: Writer) -> dict[str, Any]:
    """Play watches every condition, so each is here, even with nothing to tell."""
    memory = vars(w.g.memory[History])
    return {
        w.label("past condition", each, f"the history of '{each.wording}'"): {
            name: list(memory[name][each.key]) for name in _RECORDS if each.key in memory[name]
        }
        for each in w.catalogue.family("past condition").found
    }


def read(r: Reader, section: dict[str, Any]) -> None:
    memory = vars(r.g.memory[History])
    unknown = dict.fromkeys(r.g.world.past_conditions)
    for label, records in section.items():
        with r.fitting(quietly=True):
            condition, _ = r.find(label)
            unknown.pop(condition, None)
            for name in _RECORDS:
                if name in records:
                    memory[name][condition.key] = numbers(records[name], 3)
    for condition in unknown:
        begin_record(r, condition)


def begin_record(r: Reader, condition: PastCondition) -> None:
    """For a condition that is new to the story. Say so, unless its past can be worked out."""
    g, nodes = r.g, [node for each in condition.test.body for node in each.walk()]
    is_known = _was_never_tried(g, condition.test.body[0])
    if not condition.is_action and not is_known:
        is_known = g.turn_count == 1 or all(_is_unchanged(g, each) for each in nodes)
        if holds_now(g, condition.test.run):
            record_since_the_start(g, condition, turns=g.turn_count if is_known else 1)
    if not is_known:
        r.misfits.append(f"no history was kept for '{spelling(condition.test.where)}'")


def has_never_held(g: Game, test: ir.Expr) -> bool:
    """Whether some part that it needs is false, and is about nothing that play has changed."""
    if isinstance(test, ir.And):
        return any(has_never_held(g, each) for each in test.operands)
    if not all(_is_unchanged(g, each) for each in test.walk()):
        return False
    routine = Routine()
    routine.body = [ir.Return(test)]
    return not holds_now(g, routine.run)


def holds_now(g: Game, test: Any) -> bool:
    with g.trial_alone():
        try:
            return bool(test(g))
        except LIMITS:
            return False


def _was_never_tried(g: Game, test: ir.Node | None) -> bool:
    """Whether the test needs one of some actions, none of which has come up."""
    match test:
        case ir.Return():
            return _was_never_tried(g, test.value)
        case ir.And():
            return any(_was_never_tried(g, each) for each in test.operands)
        case ir.Or():
            return all(_was_never_tried(g, each) for each in test.operands)
        case ir.Compare(left=ir.Global() as tested, right=ir.Const() as wanted):
            history = g.memory[History]
            tried = {action for action, _ in (*history.attempted_on, *history.successes)}
            actions = wanted.value if test.operator == "in" else [wanted.value]
            return tested.variable is g.standard.action and tried.isdisjoint(actions)
    return False


def _is_unchanged(g: Game, node: ir.Node) -> bool:
    """Whether this part of a condition has had the same value all through play."""
    if isinstance(node, ir.PropertyOf) and isinstance(node.owner, ir.Const):
        owner, prop = node.owner.value, node.property
        is_simple = isinstance(owner, Instance) and not prop.kind.constructor
        return is_simple and prop.slot not in g.realise(owner).assigned
    if isinstance(node, ir.Global):
        variable = node.variable
        is_simple = bool(variable.where) and not (variable.shared or variable.kind.constructor)
        return is_simple and not hasattr(g, assigned_flag(variable.slot))
    return isinstance(node, _LOGIC)
