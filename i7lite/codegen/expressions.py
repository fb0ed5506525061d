"""Compiling expressions and conditions."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

from i7lite.codegen.builder import GAME
from i7lite.codegen.costs import CALL, COSTS, Costing
from i7lite.model import ir, primitives
from i7lite.model.entities import NO_OBJECT, Instance, Property
from i7lite.model.free_locals import free_locals
from i7lite.model.rules import StoredAction
from i7lite.runtime import operations
from i7lite.runtime.descriptions import Described
from i7lite.runtime.objects import NOTHING
from i7lite.runtime.texts import capture

_OPERATORS: dict[str, ast.operator] = {
    "+": ast.Add(),
    "-": ast.Sub(),
    "*": ast.Mult(),
    "/": ast.FloorDiv(),
    "%": ast.Mod(),
}
_SIMPLE = (ast.Name, ast.Constant)
_SMALL = 2**30 - 1  # Python compares numbers fastest up to this, and none of them overflows


def test_within_domain(among: ir.Description) -> ir.Expr | None:
    """What is left to ask of a value that is known to come from the description's domain."""
    tests = among.test.operands if isinstance(among.test, ir.And) else [among.test]
    match among.domain, tests:
        case (
            ir.Call(primitive=primitives.INSTANCES, arguments=[ir.Const(kind)]),
            [ir.IsKind(among.variable, wanted), *rest],
        ) if wanted is kind:
            return ir.And(rest) if rest else None
    return among.test


def _is_sure_to_provide(owner: ir.Expr, prop: Property) -> bool:
    named = owner.value if isinstance(owner, ir.Const) else None
    return isinstance(named, Instance) and prop in named.values


class Expressions(Costing):
    """An expression that needs a loop becomes an inner function, defined just before its use.

    Plain functions, unlike generators, can recurse as deeply on every version of Python.
    """

    def __init__(self, may_run_often: bool) -> None:
        super().__init__()
        # Inline code is quicker than a call, but takes hundreds of runs to repay its compiling.
        # So a rule has none before its first loop or inner function.
        self.may_run_often = may_run_often
        self.hoisted: list[ast.stmt] = []
        self._bound: list[ir.Local] = []  # by the conditions compiled so far

    @cached_property
    def own_locals(self) -> set[ir.Local]:
        """The routine's variables, which an inner function must share if it binds them."""
        raise NotImplementedError

    def block(self, statements: list[ir.Statement]) -> list[ast.stmt]:
        raise NotImplementedError

    def expression(self, node: ir.Expr) -> ast.expr:
        self.cost += COSTS.get(type(node), 1)
        return _COMPILERS[type(node)](self, node)

    def _global(self, node: ir.Global) -> ast.expr:
        if getter := node.variable.getter:
            return self.call_python(getter, GAME)
        return self.game(node.variable.slot)

    def _local(self, node: ir.Local) -> ast.expr:
        return self.load(self.name_of(node))

    def _retyped(self, node: ir.Retyped) -> ast.expr:
        return self.expression(node.value)

    def _choice(self, node: ir.Choice) -> ast.expr:
        return self.choose(*self._each([node.condition, node.then, node.otherwise]))

    def _steps(self, node: ir.Steps) -> ast.expr:
        return self.item(self.sequence(self._each(node.steps)), -1)

    def _pack(self, node: ir.Pack) -> ast.expr:
        return self.sequence(self._each(node.items), node.kind.constructor == "list")

    def _closure(self, node: ir.Closure) -> ast.expr:
        return self.closure(node.parameters, node.result)

    def _captured(self, node: ir.Captured) -> ast.expr:
        return self.call_python(capture, GAME, self._inner([], lambda: self.block(node.body)))

    def _comparison(self, node: ir.Compare) -> ast.expr:
        left, right = self.expression(node.left), self.expression(node.right)
        return self.compare(left, node.operator, right)

    def _proposition(self, node: ir.Related | ir.Is | ir.Placed) -> ast.expr:
        return self.expression(node.test)

    def _negation(self, node: ir.Not) -> ast.expr:
        return self.negate(self.expression(node.operand))

    def _junction(self, node: ir.And | ir.Or) -> ast.expr:
        is_and = isinstance(node, ir.And)
        operands = self._each(node.operands) or [self.constant(is_and)]
        if len(operands) == 1:
            return operands[0]
        return ast.BoolOp(ast.And() if is_and else ast.Or(), operands, **self.at)

    def _binding(self, node: ir.Bind) -> ast.expr:
        self._bound.append(node.local)
        name = self.name_of(node.local)
        kept = self.keep(name, self.expression(node.value))
        return self.compare(kept, "is", self.load(name))

    def _kind_test(self, node: ir.IsKind) -> ast.expr:
        kinds = self.attribute(self.expression(node.term), "kinds")
        return self.compare(self.constant(node.wanted), "in", kinds)

    def _quantified(self, node: ir.Quantified) -> ast.expr:
        return self.call(self._inner([], lambda: self._counting(node)))

    def _invocation(self, node: ir.Invoke) -> ast.expr:
        self.may_run_story = True
        routine, arguments = node.routine, self._each(node.arguments)
        if routine.function:
            return self.call_python(routine.function, GAME, *arguments)
        return self.call(self.attribute(self.constant(routine), "run"), GAME, *arguments)

    def _native_call(self, node: ir.Call) -> ast.expr:
        self.may_run_story = True
        function, arguments = node.function, self._each(node.arguments)
        if node.options:
            function = partial(function, **dict.fromkeys(node.options, True))
        if getattr(node.function, "is_quick", False):
            return self.call_python(function, GAME, *arguments)
        weighed = map(self.weighed, arguments, node.arguments)
        return self.weighed(self.call_python(function, GAME, *weighed), node)

    def _description(self, node: ir.Description) -> ast.expr:
        with self.apart() as each:
            test = self.closure([node.variable], node.test)
        values = node.domain or ir.Const((), node.kind)
        domain = self._inner([], lambda: [self.give(self.counted(self.expression(values), each))])
        parts = [test, domain, self.constant(node)]
        if mentioned := free_locals(node):
            parts.append(self.closure([], ir.Pack(list(mentioned), node.kind)))
        return self.call_python(Described, *parts)

    def _each(self, nodes: Sequence[ir.Expr]) -> list[ast.expr]:
        return [self.expression(node) for node in nodes]

    def _constant(self, node: ir.Const) -> ast.expr:
        value = node.value
        if value is NO_OBJECT:
            return self.constant(NOTHING)
        if isinstance(value, Instance):
            return self.game("objects", value.index)
        if type(value) is list:
            self.cost += CALL * (2 + len(value))  # it is made afresh each time
        if type(value) is list or type(value) is StoredAction:
            return self.call(self.attribute(GAME, "realise"), self.constant(value))
        return self.constant(value)

    def _property(self, node: ir.PropertyOf) -> ast.expr:
        prop, owner = node.property, self.expression(node.owner)
        if prop.either_or and hasattr(NOTHING, prop.slot):  # as it has a default for all objects
            return self.attribute(owner, prop.slot)
        slot = self.constant(prop.slot)
        if prop.either_or:
            return self.call_python(getattr, owner, slot, self.constant(False))
        if node.lenient:
            return self.call(self.attribute(self.attribute(owner, "state"), "get"), slot)
        if _is_sure_to_provide(node.owner, prop):
            return self.attribute(owner, prop.slot)
        if not self.may_run_often:
            return self.call_python(operations.property_of, GAME, owner, self.constant(prop))
        owner, again = self._reusable(owner)
        found = self.compare(slot, "in", self.attribute(owner, "state"))
        missing = self.call_python(operations.missing_property, GAME, again, self.constant(prop))
        return self.choose(found, self.attribute(again, prop.slot), missing)

    def _reusable(self, value: ast.expr) -> tuple[ast.expr, ast.expr]:
        """The value for its first use, and for any that come straight after."""
        if isinstance(value, _SIMPLE):
            return value, value
        name = self.fresh()
        return self.keep(name, value), self.load(name)

    def _arithmetic(self, node: ir.Arithmetic) -> ast.expr:
        left, right = self._each([node.left, node.right])
        if node.operator in "/%":
            return self._division(left, node.operator, right)
        exact = self.binary(left, _OPERATORS[node.operator], right)
        if not self.may_run_often:
            return self.call_python(operations.wrap, exact)
        exact, result = self._reusable(exact)
        is_small = self.between(-_SMALL, exact, _SMALL)
        return self.choose(is_small, result, self.call_python(operations.wrap, result))

    def _division(self, left: ast.expr, operator: str, right: ast.expr) -> ast.expr:
        """Python agrees with Inform unless something is negative, or the divisor is zero."""
        exactly = operations.divide if operator == "/" else operations.remainder
        if not (self.may_run_often and isinstance(right, _SIMPLE)):
            return self.call_python(exactly, GAME, left, right)
        (left, again), zero = self._reusable(left), self.constant(0)
        signs = [self.compare(left, ">=", zero), self.compare(right, ">", zero)]
        plain = self.binary(again, _OPERATORS[operator], right)
        exact = self.call_python(exactly, GAME, again, right)
        return self.choose(ast.BoolOp(ast.And(), signs, **self.at), plain, exact)

    def closure(self, parameters: list[ir.Local], result: ir.Expr) -> ast.expr:
        return self._inner(parameters, lambda: [self.give(self.expression(result))])

    def _inner(self, parameters: list[ir.Local], body: Callable[[], list[ast.stmt]]) -> ast.expr:
        outer, self.hoisted = self.hoisted, []
        bound_before = len(self._bound)
        self.may_run_often = True
        statements = body()
        bound = {*self._bound[bound_before:]}.difference(parameters)
        shared = sorted(map(self.name_of, bound & self.own_locals)) if bound else []
        opening: list[ast.stmt] = [ast.Nonlocal(shared, **self.at)] if shared else []
        name = self.fresh("f")
        taken = [self.name_of(each) for each in parameters]
        outer.append(self.function(name, taken, opening + self.hoisted + statements))
        self.hoisted = outer
        return self.load(name)

    def _counting(self, node: ir.Quantified) -> list[ast.stmt]:
        among, (comparison, amount, counted) = node.among, node.quantifier
        assert among.domain is not None
        values, variable = self.expression(among.domain), self.name_of(among.variable)
        with self.apart() as each:
            test = test_within_domain(among)
            member, passes = test and self.expression(test), self.expression(node.test)
        values = self.paying_for_each(values, each)
        if counted == "failing":
            passes = self.negate(passes)
        if node.quantifier in (ir.SOME, ir.NONE, ir.ALL):
            if_found = node.quantifier == ir.SOME
            found = [self.when(passes, [self.give(self.constant(if_found))])]
            search = self.loop(variable, values, [self.when(member, found)] if member else found)
            return [search, self.give(self.constant(not if_found))]
        members, matches = self.fresh(), self.fresh()
        tally = [self.count(members), self.when(passes, [self.count(matches)])]
        left, right = self.load(matches), self.constant(amount)
        if counted == "percent":
            left = self.binary(left, ast.Mult(), self.constant(100))
            right = self.binary(right, ast.Mult(), self.load(members))
        return [
            *(self.assign(self.store(name), self.constant(0)) for name in (members, matches)),
            self.loop(variable, values, [self.when(member, tally)] if member else tally),
            self.give(self.compare(left, comparison, right)),
        ]


_COMPILERS: dict[type[ir.Expr], Callable[[Expressions, Any], ast.expr]] = {
    ir.Const: Expressions._constant,
    ir.Remark: Expressions._constant,
    ir.Global: Expressions._global,
    ir.Local: Expressions._local,
    ir.Call: Expressions._native_call,
    ir.Invoke: Expressions._invocation,
    ir.PropertyOf: Expressions._property,
    ir.Arithmetic: Expressions._arithmetic,
    ir.Retyped: Expressions._retyped,
    ir.Choice: Expressions._choice,
    ir.Steps: Expressions._steps,
    ir.Pack: Expressions._pack,
    ir.Closure: Expressions._closure,
    ir.Captured: Expressions._captured,
    ir.Description: Expressions._description,
    ir.Compare: Expressions._comparison,
    ir.Related: Expressions._proposition,
    ir.Is: Expressions._proposition,
    ir.Placed: Expressions._proposition,
    ir.Not: Expressions._negation,
    ir.And: Expressions._junction,
    ir.Or: Expressions._junction,
    ir.Bind: Expressions._binding,
    ir.IsKind: Expressions._kind_test,
    ir.Quantified: Expressions._quantified,
}
