"""Compiling expressions and conditions."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from functools import partial

from i7lite.codegen.costs import Costing, cost_of
from i7lite.model import ir
from i7lite.model.entities import NO_OBJECT, Instance
from i7lite.model.free_locals import free_locals
from i7lite.model.rules import StoredAction
from i7lite.runtime import operations
from i7lite.runtime.descriptions import Described
from i7lite.runtime.objects import NOTHING
from i7lite.runtime.texts import capture

_COMPARISONS: dict[str, ast.cmpop] = {
    "==": ast.Eq(),
    "!=": ast.NotEq(),
    "is": ast.Is(),
    "in": ast.In(),
    "<": ast.Lt(),
    ">": ast.Gt(),
    "<=": ast.LtE(),
    ">=": ast.GtE(),
}
_OPERATORS: dict[str, ast.operator] = {
    "+": ast.Add(),
    "-": ast.Sub(),
    "*": ast.Mult(),
    "/": ast.FloorDiv(),
    "%": ast.Mod(),
}


class Expressions(Costing):
    """An expression that needs a loop becomes an inner function, defined just before its use.

    Plain functions, unlike generators, can recurse as deeply on every version of Python.
    """

    def __init__(self, outer_locals: set[ir.Local]) -> None:
        super().__init__()
        self.hoisted: list[ast.stmt] = []
        self._outer_locals = outer_locals

    def block(self, statements: list[ir.Statement]) -> list[ast.stmt]:
        raise NotImplementedError

    def expression(self, node: ir.Expr) -> ast.expr:
        self.cost += cost_of(node)
        match node:
            case ir.Condition():
                return self._condition(node)
            case ir.Const():
                return self._constant(node.value)
            case ir.Local():
                return self.load(self.name_of(node))
            case ir.Global() if node.variable.getter:
                return self.call_python(node.variable.getter, self.game())
            case ir.Global():
                return self.game(node.variable.slot)
            case ir.Call():
                return self._native_call(node)
            case ir.Invoke():
                run = self.attribute(self.constant(node.routine), "run")
                return self.call(run, self.game(), *self._each(node.arguments))
            case ir.PropertyOf():
                return self._property(node)
            case ir.Arithmetic():
                return self._arithmetic(node)
            case ir.Retyped():
                return self.expression(node.value)
            case ir.Choice():
                return self.choose(*self._each([node.condition, node.then, node.otherwise]))
            case ir.Steps():
                return self.item(self.sequence(self._each(node.steps)), -1)
            case ir.Pack():
                return self.sequence(self._each(node.items), node.kind.constructor == "list")
            case ir.Closure():
                return self._closure(node.parameters, node.result)
            case ir.Captured():
                printer = self._inner([], node, lambda: self.block(node.body))
                return self.call_python(capture, self.game(), printer)
        assert isinstance(node, ir.Description)
        return self._description(node)

    def _condition(self, node: ir.Expr) -> ast.expr:
        match node:
            case ir.Is() | ir.Related() | ir.Placed():
                return self.expression(node.test)
            case ir.Compare():
                left, right = self._each([node.left, node.right])
                return self.compare(left, (_COMPARISONS[node.operator], right))
            case ir.Not():
                return self.negate(self.expression(node.operand))
            case ir.And() | ir.Or():
                is_and = isinstance(node, ir.And)
                operands = self._each(node.operands) or [self.constant(is_and)]
                if len(operands) == 1:
                    return operands[0]
                return ast.BoolOp(ast.And() if is_and else ast.Or(), operands, **self.at)
            case ir.Bind():
                name = self.name_of(node.local)
                kept = self.keep(name, self.expression(node.value))
                return self.compare(kept, (ast.Is(), self.load(name)))
            case ir.IsKind():
                kinds = self.attribute(self.expression(node.term), "kinds")
                return self.compare(self.constant(node.wanted), (ast.In(), kinds))
        assert isinstance(node, ir.Quantified)
        return self.call(self._inner([], node, lambda: self._quantified(node)))

    def _native_call(self, node: ir.Call) -> ast.expr:
        function, arguments = node.function, self._each(node.arguments)
        if node.options:
            function = partial(function, **dict.fromkeys(node.options, True))
        if getattr(node.function, "is_quick", False):
            return self.call_python(function, self.game(), *arguments)
        weighed = map(self.weighed, arguments, node.arguments)
        return self.weighed(self.call_python(function, self.game(), *weighed), node)

    def _description(self, node: ir.Description) -> ast.expr:
        with self.apart() as each:
            test = self._closure([node.variable], node.test)
        values = node.domain or ir.Const((), node.kind)
        domain = self._inner(
            [], values, lambda: [self.give(self.counted(self.expression(values), each))]
        )
        parts = [test, domain, self.constant(node)]
        if mentioned := free_locals(node):
            parts.append(self._closure([], ir.Pack(list(mentioned), node.kind)))
        return self.call_python(Described, *parts)

    def _each(self, nodes: Sequence[ir.Expr]) -> list[ast.expr]:
        return [self.expression(node) for node in nodes]

    def _constant(self, value: object) -> ast.expr:
        if value is NO_OBJECT:
            return self.constant(NOTHING)
        if isinstance(value, Instance):
            return self.game("objects", value.index)
        if isinstance(value, list | StoredAction):
            return self.call(self.attribute(self.game(), "realise"), self.constant(value))
        return self.constant(value)

    def _property(self, node: ir.PropertyOf) -> ast.expr:
        prop, owner = node.property, self.expression(node.owner)
        slot = self.constant(prop.slot)
        if prop.either_or:
            return self.call_python(getattr, owner, slot, self.constant(False))
        if node.lenient:
            return self.call(self.attribute(owner, "__dict__", "get"), slot)
        held, value = self.fresh(), self.fresh()
        lookup = self.call(self.attribute(self.keep(held, owner), "__dict__", "get"), slot)
        found = self.compare(self.keep(value, lookup), (ast.IsNot(), self.constant(None)))
        missing = self.call_python(
            operations.missing_property, self.game(), self.load(held), self.constant(prop)
        )
        return self.choose(found, self.load(value), missing)

    def _arithmetic(self, node: ir.Arithmetic) -> ast.expr:
        left, right = self._each([node.left, node.right])
        operator, zero = _OPERATORS[node.operator], self.constant(0)
        if node.operator in "/%":
            # Python agrees with Inform unless something is negative, or the divisor is zero.
            a, b = self.fresh(), self.fresh()
            plain = self.binary(
                self.compare(self.keep(a, left), (ast.GtE(), zero)),
                ast.BitAnd(),
                self.compare(self.keep(b, right), (ast.Gt(), zero)),
            )
            slow = operations.divide if node.operator == "/" else operations.remainder
            exact = self.call_python(slow, self.game(), self.load(a), self.load(b))
            return self.choose(plain, self.binary(self.load(a), operator, self.load(b)), exact)
        result = self.fresh()
        in_range = self.compare(
            self.constant(operations.SMALLEST),
            (ast.LtE(), self.keep(result, self.binary(left, operator, right))),
            (ast.LtE(), self.constant(operations.LARGEST)),
        )
        wrapped = self.call_python(operations.wrap, self.load(result))
        return self.choose(in_range, self.load(result), wrapped)

    def _closure(self, parameters: list[ir.Local], result: ir.Expr) -> ast.expr:
        return self._inner(parameters, result, lambda: [self.give(self.expression(result))])

    def _inner(
        self, parameters: list[ir.Local], node: ir.Node, body: Callable[[], list[ast.stmt]]
    ) -> ast.expr:
        outer, self.hoisted = self.hoisted, []
        statements = body()
        inside = node.walk() if self._outer_locals else ()
        bound = {each.local for each in inside if isinstance(each, ir.Bind)}
        shared = sorted(map(self.name_of, (bound & self._outer_locals) - set(parameters)))
        opening: list[ast.stmt] = [ast.Nonlocal(shared, **self.at)] if shared else []
        name = self.fresh("f")
        taken = [self.name_of(each) for each in parameters]
        outer.append(self.function(name, taken, opening + self.hoisted + statements))
        self.hoisted = outer
        return self.load(name)

    def _quantified(self, node: ir.Quantified) -> list[ast.stmt]:
        among, (comparison, amount, counted) = node.among, node.quantifier
        assert among.domain is not None
        values, variable = self.expression(among.domain), self.name_of(among.variable)
        with self.apart() as each:
            member, passes = self._each([among.test, node.test])
        values = self.paying_for_each(values, each)
        if counted == "failing":
            passes = self.negate(passes)
        if node.quantifier in (ir.SOME, ir.NONE, ir.ALL):
            if_found = node.quantifier == ir.SOME
            found = self.when(member, [self.when(passes, [self.give(self.constant(if_found))])])
            search = self.loop(variable, values, [found])
            return [search, self.give(self.constant(not if_found))]
        members, matches = self.fresh(), self.fresh()
        tally = self.when(member, [self.count(members), self.when(passes, [self.count(matches)])])
        left, right = self.load(matches), self.constant(amount)
        if counted == "percent":
            left = self.binary(left, ast.Mult(), self.constant(100))
            right = self.binary(right, ast.Mult(), self.load(members))
        return [
            *(self.assign(self.store(name), self.constant(0)) for name in (members, matches)),
            self.loop(variable, values, [tally]),
            self.give(self.compare(left, (_COMPARISONS[comparison], right))),
        ]
