"""Compiling statements, and so whole routines."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from i7lite.codegen.expressions import Expressions
from i7lite.model import ir
from i7lite.model.routines import Native, Routine
from i7lite.runtime import operations
from i7lite.runtime.game import STORY_FRAME
from i7lite.source import span_of


def compile_routine(routine: Routine) -> Native:
    tree, namespace = python_tree(routine)
    file = routine.where[0].file.name if routine.where else ""
    exec(compile(tree, STORY_FRAME + file if file else "<library>", "exec"), namespace)
    function: Native = namespace["routine"]
    return function


def python_tree(routine: Routine) -> tuple[ast.Module, dict[str, Any]]:
    """A module that defines `routine(g, ...)`, and the constants that it names."""
    assigned = set(_assigned(routine.body))
    builder = _Statements(assigned | set(routine.parameters))
    if routine.where:
        builder.move_to(span_of(routine.where).line)
    start = builder.at
    body = [builder.spend_fuel(), *builder.block(routine.body)]
    builder.at = start
    parameters = ["g", *map(builder.name_of, routine.parameters)]
    return ast.Module([builder.function("routine", parameters, body)], []), builder.namespace


def _assigned(statements: list[ir.Statement]) -> Iterator[ir.Local]:
    """The routine's own variables, which an inner function must share if it binds them."""
    for each in statements:
        if isinstance(each, ir.Assign) and isinstance(each.target, ir.Local):
            yield each.target
        elif isinstance(each, ir.If):
            yield from _assigned(each.then + each.otherwise)
        elif isinstance(each, ir.While):
            yield from _assigned(each.body)
        elif isinstance(each, ir.ForEach):
            yield each.variable
            yield from _assigned(each.body)


class _Statements(Expressions):
    def __init__(self, outer_locals: set[ir.Local]) -> None:
        super().__init__(outer_locals)
        self._loop_steps: list[list[ir.Statement]] = []

    def move_to(self, line: int) -> None:
        self.at = {"lineno": line, "col_offset": 0}

    def block(self, statements: list[ir.Statement]) -> list[ast.stmt]:
        outer, start = self.hoisted, self.at
        compiled: list[ast.stmt] = []
        for statement in statements:
            if statement.where:
                self.move_to(span_of(statement.where).line)
            self.hoisted = compiled
            made = self._statement(statement)
            compiled += made
        self.hoisted, self.at = outer, start
        return compiled

    def _statement(self, node: ir.Statement) -> list[ast.stmt]:
        match node:
            case ir.Print():
                printer = self.game("out", "say" if node.opening else "term")
                return [self.do(self.call(printer, self.constant(node.text)))]
            case ir.Do():
                return [self.do(self.expression(node.value))]
            case ir.Assign():
                return [self._assign(node.target, self.expression(node.value))]
            case ir.If():
                test = self.expression(node.condition)
                return [self.when(test, self.block(node.then), self.block(node.otherwise))]
            case ir.Return():
                return [self.give(self.expression(node.value) if node.value else None)]
            case ir.Jump(leaves_loop=True):
                return [ast.Break(**self.at)]
            case ir.Jump():
                return [*self.block(self._loop_steps[-1]), ast.Continue(**self.at)]
            case ir.ForEach():
                values = self.expression(node.values)
                body = [self.spend_fuel(), *self._loop_body(node.body, [])]
                return [self.loop(self.name_of(node.variable), values, body)]
        assert isinstance(node, ir.While)
        # Each pass takes one item of fuel, so an endless loop runs off the end of it.
        finished = self.when(self.negate(self.expression(node.condition)), [ast.Break(**self.at)])
        body = [finished, *self._loop_body(node.body, node.step)]
        exhausted = self.do(self.call_python(operations.out_of_fuel))
        return [self.loop(self.fresh(), self.game("fuel"), body, [exhausted])]

    def _loop_body(self, body: list[ir.Statement], step: list[ir.Statement]) -> list[ast.stmt]:
        self._loop_steps.append(step)
        compiled = self.block(body + step)
        self._loop_steps.pop()
        return compiled

    def _assign(self, target: ir.Local | ir.Global | ir.PropertyOf, value: ast.expr) -> ast.stmt:
        if isinstance(target, ir.Local):
            return self.assign(self.store(self.name_of(target)), value)
        if isinstance(target, ir.PropertyOf):
            owner, prop = self.expression(target.owner), self.constant(target.property)
            return self.do(
                self.call_python(operations.set_property, self.game(), owner, prop, value)
            )
        if target.variable.setter:
            return self.do(self.call_python(target.variable.setter, self.game(), value))
        return self.assign(self.game_slot(target.variable.slot), value)
