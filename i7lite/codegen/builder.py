"""Making Python syntax trees.

Story text is never code: it enters a tree only as a constant, and every identifier is either
generated or the name of a slot that the library or the world chose.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from i7lite.model import ir

_LOAD, _STORE = ast.Load(), ast.Store()
_LITERALS = {bool, int, float, str, type(None)}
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
_ANYWHERE: dict[str, Any] = {"lineno": 1, "col_offset": 0}


# Most nodes only fetch something. They cannot fail, so they need no line, and trees share them.
@lru_cache(maxsize=4096)
def _name(name: str) -> ast.expr:
    return ast.Name(name, _LOAD, **_ANYWHERE)


GAME = _name("g")


@lru_cache(maxsize=4096)
def _of_game(slot: str, part: int | str | None = None) -> ast.expr:
    """`g.slot`, `g.slot[1]` or `g.slot.part`."""
    if part is None:
        return ast.Attribute(GAME, slot, _LOAD, **_ANYWHERE)
    if isinstance(part, str):
        return ast.Attribute(_of_game(slot), part, _LOAD, **_ANYWHERE)
    return ast.Subscript(_of_game(slot), ast.Constant(part, **_ANYWHERE), _LOAD, **_ANYWHERE)


@lru_cache(maxsize=1024)
def _parameters(names: tuple[str, ...]) -> ast.arguments:
    return ast.arguments([], [ast.arg(each, **_ANYWHERE) for each in names], None, [], [], None, [])


class Builder:
    """Nodes for one routine, each placed at the story line being compiled."""

    def __init__(self) -> None:
        self.at: dict[str, Any] = {"lineno": 1, "col_offset": 0}
        self.namespace: dict[str, Any] = {"__builtins__": {}}
        self._constants: dict[int, ast.expr] = {}
        self.locals: dict[ir.Local, str] = {}
        self._made = 0

    def fresh(self, letter: str = "t") -> str:
        self._made += 1
        return f"{letter}{self._made}"

    def name_of(self, local: ir.Local) -> str:
        if local not in self.locals:
            self.locals[local] = self.fresh("v")
        return self.locals[local]

    load = staticmethod(_name)
    game = staticmethod(_of_game)

    def store(self, name: str) -> ast.Name:
        return ast.Name(name, _STORE, **self.at)

    def constant(self, value: Any) -> ast.expr:
        """Any Python value: a literal if it can be one, and otherwise a name bound to it."""
        if type(value) in _LITERALS:
            return ast.Constant(value, **self.at)
        found = self._constants.get(id(value))
        if found is None:
            name = f"c{len(self._constants) + 1}"
            found = self._constants[id(value)] = _name(name)
            self.namespace[name] = value
        return found

    def attribute(self, owner: ast.expr, name: str) -> ast.expr:
        """Python 3.10 places the call of a method at its `end_lineno`."""
        return ast.Attribute(owner, name, _LOAD, end_lineno=self.at["lineno"], **self.at)

    def game_slot(self, slot: str) -> ast.expr:
        return ast.Attribute(GAME, slot, _STORE, **self.at)

    def item(self, sequence: ast.expr, index: int) -> ast.expr:
        return ast.Subscript(sequence, self.constant(index), _LOAD, **self.at)

    def sequence(self, items: list[ast.expr], as_list: bool = False) -> ast.expr:
        return (ast.List if as_list else ast.Tuple)(items, _LOAD, **self.at)

    def call(self, function: ast.expr, *arguments: ast.expr) -> ast.expr:
        return ast.Call(function, list(arguments), [], **self.at)

    def call_python(self, function: object, *arguments: ast.expr) -> ast.expr:
        return ast.Call(self.constant(function), list(arguments), [], **self.at)

    def keep(self, name: str, value: ast.expr) -> ast.expr:
        return ast.NamedExpr(self.store(name), value, **self.at)

    def compare(self, left: ast.expr, operator: str, right: ast.expr) -> ast.expr:
        return ast.Compare(left, [_COMPARISONS[operator]], [right], **self.at)

    def between(self, low: int, value: ast.expr, high: int) -> ast.expr:
        rest = [value, self.constant(high)]
        return ast.Compare(self.constant(low), [ast.LtE(), ast.LtE()], rest, **self.at)

    def negate(self, operand: ast.expr) -> ast.expr:
        return ast.UnaryOp(ast.Not(), operand, **self.at)

    def choose(self, test: ast.expr, then: ast.expr, otherwise: ast.expr) -> ast.expr:
        return ast.IfExp(test, then, otherwise, **self.at)

    def binary(self, left: ast.expr, operator: ast.operator, right: ast.expr) -> ast.expr:
        return ast.BinOp(left, operator, right, **self.at)

    def do(self, value: ast.expr) -> ast.stmt:
        return ast.Expr(value, **self.at)

    def assign(self, target: ast.expr, value: ast.expr) -> ast.stmt:
        return ast.Assign([target], value, **self.at)

    def count(self, name: str) -> ast.stmt:
        return ast.AugAssign(self.store(name), ast.Add(), self.constant(1), **self.at)

    def give(self, value: ast.expr | None) -> ast.stmt:
        return ast.Return(value, **self.at)

    def when(
        self, test: ast.expr, then: list[ast.stmt], otherwise: Sequence[ast.stmt] = ()
    ) -> ast.stmt:
        return ast.If(test, then or [ast.Pass(**self.at)], list(otherwise), **self.at)

    def loop(self, name: str, values: ast.expr, body: list[ast.stmt]) -> ast.stmt:
        return ast.For(self.store(name), values, body, [], **self.at)

    def function(self, name: str, parameters: Sequence[str], body: list[ast.stmt]) -> ast.stmt:
        arguments = _parameters(tuple(parameters))
        return ast.FunctionDef(name, arguments, body or [ast.Pass(**self.at)], [], **self.at)
