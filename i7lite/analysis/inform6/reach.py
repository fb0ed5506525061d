"""Whether play could ever come to some code. Inform 6 is refused only where it could."""

from __future__ import annotations

from i7lite.analysis.phrases.reading.signatures import StoryPhrase, User
from i7lite.model import ir, kinds
from i7lite.model.rules import Rule
from i7lite.model.world import World

_IF_USED = {"active": True, "inactive": False}  # what each says of a use option that is in use


def is_reached(world: World, user: User) -> bool:
    """False if it is an extension's, and so is all that leads to it, none of which can run."""
    waiting, seen = [user], {user}
    for each in waiting:
        if each is None or not (each.where and each.where[0].file.is_extension):
            return True
        if isinstance(each, StoryPhrase):
            waiting += each.users - seen
            seen |= each.users
        elif _may_apply(world, each):
            return True
    return False


def _may_apply(world: World, rule: Rule) -> bool:
    match rule.guard.body if rule.guard else []:
        case [*_, ir.If(condition=test)]:
            return _fixed_answer(world, test) is not False
    return True


def _fixed_answer(world: World, test: ir.Expr) -> bool | None:
    """Use options cannot change in play, so they may settle a condition."""
    match test:
        case ir.And(operands=parts) if any(_fixed_answer(world, e) is False for e in parts):
            return False
        case ir.Not() if (answer := _fixed_answer(world, test.operand)) is not None:
            return not answer
        case ir.Is(term=ir.Const(kind=kinds.USE_OPTION) as option) if (
            test.adjective.name in _IF_USED
        ):
            return world.uses(option.value) == _IF_USED[test.adjective.name]
    return None
