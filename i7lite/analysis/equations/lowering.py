"""Turning the terms of an equation into typed code, and undoing them to isolate a symbol."""

from __future__ import annotations

from collections.abc import Mapping

from i7lite.analysis.arithmetic import as_real, operate, root
from i7lite.analysis.equations.formulas import Term
from i7lite.analysis.literals import read_literal
from i7lite.analysis.units.dimensions import dimensions_of
from i7lite.model import ir, primitives
from i7lite.model.kinds import NUMBER, REAL
from i7lite.model.phrases import BuiltInPhrase, PhraseValue
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.source import Words

_PAIRS = [("root", "rsqr"), ("log", "exp")] + [
    (name, f"arc{name}") for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")
]
_INVERSES = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_HIGHEST_POWER = 12  # of a unit, which is multiplied out


def find_function(world: World, name: str) -> BuiltInPhrase | PhraseValue | None:
    """The phrase that `(this is the sin function)` names."""
    named = f"{name} function"
    own = world.find(named, PhraseValue)
    if own and own.routine.where and len(own.kind.parts) == 2:
        return own
    return next((each for each in world.built_in_phrases if each.named == named), None)


class Lowering:
    """If any symbol is real, so is all the arithmetic."""

    def __init__(
        self, world: World, values: Mapping[str, ir.Expr], real: bool, where: Words
    ) -> None:
        self._world = world
        self._values = values
        self._real = real
        self._where = where

    def value(self, term: Term) -> ir.Expr:
        if term.sort in ("symbol", "number"):
            leaf = self._values[term.word] if term.sort == "symbol" else self._number(term)
            return as_real(self._world, leaf) if self._real and leaf.kind is NUMBER else leaf
        first = self.value(term.operands[0])
        match term.sort:
            case "negative":
                return self._negative(first)
            case "function":
                return self._apply(term.word, first)
            case "^":
                return self._power(first, term.operands[1])
        return self._operate(term.sort, first, self.value(term.operands[1]))

    def isolate(self, term: Term, symbol: str, result: ir.Expr) -> ir.Expr:
        """The value of the symbol, which occurs once in `term`, if `term` comes to `result`."""
        while term.sort != "symbol":
            on_left = symbol in term.operands[0].symbols()
            result = self._undo(term, on_left, result)
            term = term.operands[0 if on_left else 1]
        return result

    def _undo(self, term: Term, on_left: bool, result: ir.Expr) -> ir.Expr:
        if term.sort == "negative":
            return self._negative(result)
        if term.sort == "function":
            if term.word not in _INVERSES:
                raise self._insoluble(f"there is no way to undo '{term.word.text}'")
            return self._apply(_INVERSES[term.word], result)
        if term.sort == "^" and on_left:
            return self._root(result, term.operands[1])
        other = self.value(term.operands[1 if on_left else 0])
        if term.sort == "^":
            return self._operate("/", self._apply("log", result), self._apply("log", other))
        if term.sort in "-/" and not on_left:
            return self._operate(term.sort, other, result)
        return self._operate({"+": "-", "-": "+", "*": "/", "/": "*"}[term.sort], result, other)

    def _number(self, term: Term) -> ir.Const:
        literal = read_literal(self._world, (term.word,))
        assert literal is not None
        return ir.Const(*literal)

    def _operate(self, operator: str, left: ir.Expr, right: ir.Expr) -> ir.Expr:
        return operate(self._world, operator, [left, right], self._where, unnamed=True)

    def _negative(self, value: ir.Expr) -> ir.Expr:
        return self._operate("*", value, ir.Const(-1, NUMBER))

    def _apply(self, name: str, argument: ir.Expr) -> ir.Expr:
        world = self._world
        if dimensions_of(argument.kind) and name == "root":
            return root(world, argument, 2, self._where, unnamed=True)
        if dimensions_of(argument.kind) and name == "rsqr":
            return self._operate("*", argument, argument)
        function = find_function(world, name)
        assert function is not None
        if isinstance(function, PhraseValue):
            taken, result = function.kind.parts
            argument = as_real(world, argument) if taken is REAL else argument
            if argument.kind is not taken:
                raise Mistake(
                    messages.WRONG_KIND_FOR_FUNCTION.at(
                        self._where,
                        function=function.name,
                        taken=taken.plural,
                        kind=argument.kind.plural,
                    )
                )
            return ir.Invoke(function.routine, [argument], result)
        kind = NUMBER if function.result == "number" else REAL
        return ir.Call(function.function, [as_real(world, argument)], kind)

    def _degree(self, exponent: Term) -> int | None:
        whole = exponent.sort == "number" and exponent.word.isdigit() and len(exponent.word) < 3
        return int(exponent.word) if whole and 0 < int(exponent.word) <= _HIGHEST_POWER else None

    def _power(self, base: ir.Expr, exponent: Term) -> ir.Expr:
        degree = self._degree(exponent)
        if degree and (dimensions_of(base.kind) or degree == 2):
            held = ir.Local("", base.kind)
            product: ir.Expr = held
            for _ in range(degree - 1):
                product = self._operate("*", product, held)
            return ir.Steps([ir.Bind(held, base), product], product.kind)
        return self._raise(base, self.value(exponent))

    def _raise(self, base: ir.Expr, power: ir.Expr) -> ir.Expr:
        if dimensions_of(base.kind) or dimensions_of(power.kind):
            raise Mistake(messages.POWER_OF_UNIT.at(self._where))
        world = self._world
        if base.kind is NUMBER and power.kind is NUMBER:
            return world.call(primitives.POWER, base, power)
        return world.call(primitives.REAL_POWER, as_real(world, base), as_real(world, power))

    def _root(self, result: ir.Expr, exponent: Term) -> ir.Expr:
        degree = self._degree(exponent)
        if degree and (degree <= 3 or result.kind.is_real):
            return root(self._world, result, degree, self._where, unnamed=True)
        if not result.kind.is_real:
            raise self._insoluble("only square and cube roots can be taken of whole numbers")
        return self._raise(result, self._operate("/", ir.Const(1.0, REAL), self.value(exponent)))

    def _insoluble(self, reason: str) -> Mistake:
        return Mistake(messages.EQUATION_UNSOLVABLE.at(self._where, reason=reason))
