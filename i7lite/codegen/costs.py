"""Making compiled code pay for its work, in the steps that `runtime.meter` counts."""

from __future__ import annotations

import ast
from functools import lru_cache
from itertools import compress

from i7lite.codegen.builder import GAME, Builder
from i7lite.model import ir, kinds
from i7lite.runtime import operations
from i7lite.runtime.meter import STEPS_PER_RULE, TANKS

# A cost is in quarters of a step. That is about what the simplest nodes take.
_STEP = 4
CALL = 8
STRETCH = 32 * _STEP  # of statements that are paid for together
_SLIGHT = 12 * _STEP  # a branch that costs no more is partly paid for, whether or not it runs
COSTS: dict[type, int] = {  # of each node, without those inside it; 1 for any other
    ir.Call: 16,
    ir.Captured: 16,
    ir.Description: 40,
    ir.Quantified: 24,
    ir.ForEach: 12,
    ir.Print: CALL,
    ir.Invoke: CALL,
    ir.PropertyOf: 4,
    ir.Arithmetic: 2,
}


@lru_cache(maxsize=256)
def _nearest_weight(steps: int) -> int:
    return min(TANKS, key=lambda weight: abs(weight - steps))


class Bill:
    """Code that is compiled `with` one of these adds to its cost, and to no other."""

    def __init__(self, costing: Costing, cost: int) -> None:
        self._costing, self.cost = costing, cost

    def __enter__(self) -> Bill:
        self.cost, self._costing.cost = self._costing.cost, self.cost
        return self

    def __exit__(self, *error: object) -> None:
        self.cost, self._costing.cost = self._costing.cost, self.cost

    @property
    def steps(self) -> int:
        return max(self.cost // _STEP, 1)


class Costing(Builder):
    """`cost` gathers that of the code compiled so far, which has still to be paid."""

    def __init__(self) -> None:
        super().__init__()
        self.cost = 0
        self.may_run_story = False  # whether any of the code might lead to more of the story's

    def apart(self, opening_cost: int = 0) -> Bill:
        return Bill(self, opening_cost)

    def tank(self, bill: Bill) -> ast.expr:
        """Endless items, each of which pays the bill once."""
        nearest = _nearest_weight(bill.steps)
        tank = self.game("fuel", TANKS[nearest])
        if bill.steps <= 2 * nearest:
            return tank
        return self.call_python(operations.paying, GAME, tank, self.constant(bill.steps))

    def pay(self, bill: Bill) -> ast.stmt:
        return self.do(self.call_python(next, self.tank(bill)))

    def routine_paid_for(self, code: list[ast.stmt], bill: Bill, of_rule: bool) -> list[ast.stmt]:
        """Whoever calls a routine pays a little, which will do for a slight one that calls none.

        A rulebook pays more for each rule, and takes fuel, which will do for any short one.
        """
        if of_rule and bill.steps <= 2 * STEPS_PER_RULE:
            return code
        return [self.pay(bill), *code] if self.may_run_story or bill.cost > _SLIGHT else code

    def paid_for(self, code: list[ast.stmt], bill: Bill) -> list[ast.stmt]:
        if bill.cost > _SLIGHT:
            return [self.pay(bill), *code]
        self.cost += bill.cost // 3
        return code

    def paying_for_each(self, values: ast.expr, bill: Bill) -> ast.expr:
        """The values, each paid for when it is reached."""
        return self.call_python(compress, values, self.tank(bill))

    def counted(self, values: ast.expr, bill: Bill) -> ast.expr:
        """The values, all paid for at once."""
        steps = self.constant(bill.steps + 1)
        return self.call_python(operations.counted, GAME, values, steps)

    def weighed(self, value: ast.expr, node: ir.Expr) -> ast.expr:
        """The value, paid for by its length if it may be long."""
        kind = node.kind
        may_be_long = kind is kinds.TEXT or kind is kinds.TABLE or kind.constructor == "list"
        if not may_be_long or isinstance(value, ast.Constant):
            return value
        self.cost += CALL
        return self.call_python(operations.weighed, GAME, value)
