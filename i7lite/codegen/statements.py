"""Compiling statements, and so whole routines."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from i7lite.codegen.builder import GAME
from i7lite.codegen.chains import LONGEST_CHAIN, in_short_chains, links_of
from i7lite.codegen.costs import CALL, COSTS, STRETCH
from i7lite.codegen.expressions import Expressions, test_within_domain
from i7lite.codegen.replies import plain_reply
from i7lite.model import ir, primitives
from i7lite.model.routines import Native, Routine
from i7lite.runtime import operations
from i7lite.runtime.backtraces import SOURCE, Source
from i7lite.runtime.descriptions import one_ahead
from i7lite.runtime.game import STORY_FRAME
from i7lite.runtime.variables import assigned_flag
from i7lite.source import Words


def compile_routine(routine: Routine) -> Native:
    if reply := plain_reply(routine.body):
        return reply
    tree, namespace = python_tree(routine)
    file = routine.where[0].file.name if routine.where else ""
    exec(compile(tree, STORY_FRAME + file if file else "<library>", "exec"), namespace)
    function: Native = namespace["routine"]
    return function


def python_tree(routine: Routine) -> tuple[ast.Module, dict[str, Any]]:
    """A module that defines `routine(g, ...)`, and the constants that it names."""
    builder = _Statements(routine)
    if routine.where:
        builder.move_to(routine.where)
    start = builder.at
    with builder.apart(CALL) as call:
        body = builder.opening_block(routine.body)
    builder.at = start
    body = builder.routine_paid_for(body, call, routine.is_of_rule)
    parameters = ["g", *map(builder.name_of, routine.parameters)]
    builder.namespace[SOURCE] = Source(routine.where, builder.locals)
    return ast.Module([builder.function("routine", parameters, body)], []), builder.namespace


def _assigned(statements: list[ir.Statement]) -> Iterator[ir.Local]:
    for each in statements:
        if isinstance(each, ir.Assign) and isinstance(each.target, ir.Local):
            yield each.target
        elif isinstance(each, ir.If):
            links = links_of(each)
            for arm in [*(link.then for link in links), links[-1].otherwise]:
                yield from _assigned(arm)
        elif isinstance(each, ir.While):
            yield from _assigned(each.body)
        elif isinstance(each, ir.ForEach):
            yield each.variable
            yield from _assigned(each.body)


class _Statements(Expressions):
    def __init__(self, routine: Routine) -> None:
        super().__init__(may_run_often=not routine.is_of_rule)
        self._routine = routine
        self._loop_steps: list[list[ir.Statement]] = []

    @cached_property
    def own_locals(self) -> set[ir.Local]:
        return {*self._routine.parameters, *_assigned(self._routine.body)}

    def move_to(self, where: Words) -> None:
        line, _ = where[0].file.position(where[0].start)
        self.at = {"lineno": line, "col_offset": 0}

    def block(self, statements: list[ir.Statement]) -> list[ast.stmt]:
        """Statements that may never run, and so pay for themselves unless they are slight."""
        if not statements:
            return []
        with self.apart() as opening:
            compiled = self.opening_block(statements)
        return self.paid_for(compiled, opening)

    def opening_block(self, statements: list[ir.Statement]) -> list[ast.stmt]:
        """The first few statements add to `cost`. The rest pay as they go, being often unrun."""
        outer, start = self.hoisted, self.at
        waiting = statements[::-1]
        compiled = self._stretch(waiting)
        while waiting:
            with self.apart() as stretch:
                more = self._stretch(waiting)
            compiled += self.paid_for(more, stretch)
        self.hoisted, self.at = outer, start
        return compiled

    def _stretch(self, waiting: list[ir.Statement]) -> list[ast.stmt]:
        compiled: list[ast.stmt] = []
        most, where = self.cost + STRETCH, None
        while waiting and self.cost < most:
            statement = waiting.pop()
            if statement.where and statement.where is not where:
                self.move_to(where := statement.where)
            self.hoisted = compiled
            self.cost += COSTS.get(type(statement), 1)
            made = self._statement(statement)
            compiled += made
            if type(statement) is ir.Return:
                waiting.clear()
        return compiled

    def _statement(self, node: ir.Statement) -> list[ast.stmt]:
        match node:
            case ir.Print():
                printer = self.game("out", "say" if node.opening else "term")
                text = [self.constant(node.text)] if node.text else []
                return [self.do(self.call(printer, *text))]
            case ir.Do():
                return [self.do(self.expression(node.value))]
            case ir.Assign():
                assignment = self._assign(node.target, self.expression(node.value))
                return [assignment, *self._note_assignment(node.target)]
            case ir.If():
                if node.otherwise and len(links := links_of(node)) > LONGEST_CHAIN:
                    return self.opening_block(in_short_chains(links))
                test = self.expression(node.condition)
                return [self.when(test, self.block(node.then), self.block(node.otherwise))]
            case ir.Return():
                return [self.give(self.expression(node.value) if node.value else None)]
            case ir.Jump(leaves_loop=True):
                return [ast.Break(**self.at)]
            case ir.Jump():
                return [*self.block(self._loop_steps[-1]), ast.Continue(**self.at)]
            case ir.ForEach():
                self.may_run_often = True
                values = self._looped_through(node.values)
                with self.apart() as each:
                    body = self._loop_body(node.body, []) or [ast.Pass(**self.at)]
                values = self.paying_for_each(values, each)
                return [self.loop(self.name_of(node.variable), values, body)]
        assert isinstance(node, ir.While)
        self.may_run_often = True
        with self.apart() as each:
            test = self.negate(self.expression(node.condition))
            body = [self.when(test, [ast.Break(**self.at)]), *self._loop_body(node.body, node.step)]
        return [self.loop(self.fresh(), self.tank(each), body)]

    def _looped_through(self, values: ir.Expr) -> ast.expr:
        """A description that is only looped through need not be made into a value."""
        match values:
            case ir.Call(primitive=primitives.ONE_AHEAD, arguments=[ir.Description() as among]):
                assert among.domain is not None
                self.cost += COSTS[ir.Call]
                if (test := test_within_domain(among)) is None:
                    return self.expression(among.domain)
                with self.apart() as each:
                    matches = self.closure([among.variable], test)
                candidates = self.counted(self.expression(among.domain), each)
                return self.call_python(one_ahead, matches, candidates)
        return self.expression(values)

    def _loop_body(self, body: list[ir.Statement], step: list[ir.Statement]) -> list[ast.stmt]:
        self._loop_steps.append(step)
        compiled = self.opening_block(body + step)
        self._loop_steps.pop()
        return compiled

    def _note_assignment(self, target: ir.Expr) -> list[ast.stmt]:
        if not isinstance(target, ir.Global) or target.variable.shared:
            return []
        flag = self.game_slot(assigned_flag(target.variable.slot))
        return [self.assign(flag, self.constant(True))]

    def _assign(self, target: ir.Local | ir.Global | ir.PropertyOf, value: ast.expr) -> ast.stmt:
        if isinstance(target, ir.Local):
            return self.assign(self.store(self.name_of(target)), value)
        self.may_run_story = True
        if isinstance(target, ir.PropertyOf):
            self.cost += 2 * CALL
            owner, prop = self.expression(target.owner), self.constant(target.property)
            return self.do(self.call_python(operations.set_property, GAME, owner, prop, value))
        if target.variable.setter:
            return self.do(self.call_python(target.variable.setter, GAME, value))
        return self.assign(self.game_slot(target.variable.slot), value)
