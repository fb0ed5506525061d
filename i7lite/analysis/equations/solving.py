"""Declaring, checking and solving equations."""

from __future__ import annotations

from i7lite.analysis.arithmetic import converted
from i7lite.analysis.equations.formulas import Term, read_formulas
from i7lite.analysis.equations.lowering import Lowering, find_function
from i7lite.analysis.equations.symbols import Lookup, Symbols, split_where
from i7lite.analysis.literals import read_literal
from i7lite.analysis.state import Analysis
from i7lite.analysis.units.dimensions import dimensions_of
from i7lite.model import ir
from i7lite.model.entities import Equation
from i7lite.model.kinds import EQUATION, NUMBER, UNKNOWN, Kind
from i7lite.model.world import World
from i7lite.problems import AlreadyReported, Mistake, closest, quoted
from i7lite.source import Word, Words, spelling, without_article
from i7lite.syntax.structure_nodes import EquationSource
from i7lite.wording import match


def declare_equation(analysis: Analysis, source: EquationSource) -> Equation:
    """Name an equation, whose title is `Equation 2`, `Equation - Name` or `Equation 2 - Name`."""
    world = analysis.world
    title = source.title
    number, name = match("(number) - (name)", title) or (title, ())
    equation = Equation(spelling(name or number), source.words or title)
    for words in (number if len(number) > 1 else (), without_article(name)):
        if words and world.find(words, Equation) is not None:
            analysis.problems.error(
                "duplicate-name", words, f"Two equations are called {quoted(words)}."
            )
        elif words:
            world.define(words, equation)
    is_numbered = len(number) == 2 and number[-1][0].isdigit()
    if not (is_numbered or (name and len(number) == 1)) or (name and read_literal(world, name)):
        analysis.problems.error(
            "bad-equation",
            title,
            f"{quoted(title)} is not a title that an equation can have.",
            "Write 'Equation 2', \"Equation - Ohm's Law\" or \"Equation 2 - Ohm's Law\".",
        )
    return equation


def check_equation(world: World, equation: Equation, lookup: Lookup) -> None:
    """See that a named equation makes sense, whether or not it is ever solved."""
    algebra, clauses = split_where(equation.words)
    symbols = Symbols(world, lookup)
    symbols.declare(clauses)
    left, right = _sides(world, algebra or equation.words, symbols, inline=False)
    stand_ins = {symbol: ir.Local(symbol, kind) for symbol, kind in symbols.kinds.items()}
    lowering = Lowering(world, stand_ins, _is_real(symbols), algebra)
    _check_balance(lowering.value(left).kind, lowering.value(right).kind, algebra)


def solve(world: World, unknown: Words, equation: Equation | Words, lookup: Lookup) -> ir.Expr:
    """The value of `unknown`. `equation` may be all the words after `given by`."""
    symbols = Symbols(world, lookup)
    where = unknown if isinstance(equation, Equation) else equation
    head, clauses = ((), ()) if isinstance(equation, Equation) else split_where(equation)
    named = equation if isinstance(equation, Equation) else _named(world, head or where, lookup)
    if named:
        try:
            check_equation(world, named, lookup)
        except Mistake:
            raise AlreadyReported from None
        head, declarations = split_where(named.words)
        symbols.declare(declarations)
    symbols.declare(clauses, substituting=named is not None)
    target = unknown[0]
    if not named and len(unknown) == 1 and target not in symbols.kinds:
        existing = symbols.in_scope(target)
        symbols.kinds[target] = existing.kind if existing else UNKNOWN
    left, right = _sides(world, head, symbols, inline=not named)

    uses = left.symbols() + right.symbols()
    if len(unknown) > 1 or uses.count(target) != 1:
        times = "more than once" if len(unknown) == 1 and target in uses else "nowhere"
        raise Mistake(
            "bad-equation",
            where,
            f"The equation cannot be solved for {quoted(unknown)}, which appears {times} in it.",
        )
    values = {str(each): _value(world, each, symbols, where) for each in uses if each != target}
    if any(value.kind is UNKNOWN for value in values.values()):
        raise AlreadyReported
    if target in right.symbols():
        left, right = right, left
    lowering = Lowering(world, values, _is_real(symbols), where)
    solution = lowering.isolate(left, target, lowering.value(right))
    kind = symbols.kinds[target]
    if kind is UNKNOWN:
        raise Mistake(
            "bad-equation",
            where,
            f"Nothing says what kind of value {quoted(unknown)} is.",
            f"Add ', where {target.text} is a {solution.kind}'.",
        )
    _check_balance(kind, solution.kind, where)
    return converted(world, solution, kind)


def _named(world: World, words: Words, lookup: Lookup) -> Equation | None:
    """The equation with this name, or None if the words are algebra."""
    named = world.find(without_article(words), Equation)
    if named or any("=" in word for word in words):
        return named
    value = lookup(words)
    if value and value.kind is EQUATION:
        raise Mistake(
            "bad-equation",
            words,
            f"An equation must be named outright, not given as {quoted(words)}.",
        )
    names = (" ".join(name) for name in world.names if world.find(name, Equation))
    guess = closest(" ".join(without_article(words)), names)
    raise Mistake(
        "unknown-name",
        words,
        f"{quoted(words)} is neither the name of an equation nor one written out with '='.",
        guess and f"Did you mean '{guess}'?",
    )


def _sides(world: World, algebra: Words, symbols: Symbols, inline: bool) -> tuple[Term, Term]:
    def sort_of(name: Word) -> str | None:
        if name in symbols.kinds:
            return "symbol"
        if find_function(world, name):
            return "function"
        value = symbols.in_scope(name) if inline or name.text in ("pi", "e") else None
        if value is None:
            return None
        symbols.kinds[name], symbols.values[name] = value.kind, value
        return "symbol"

    return read_formulas(algebra, sort_of)


def _is_real(symbols: Symbols) -> bool:
    return any(kind.is_real for kind in symbols.kinds.values())


def _value(world: World, symbol: Word, symbols: Symbols, where: Words) -> ir.Expr:
    kind = symbols.kinds[symbol]
    value = symbols.values.get(symbol) or symbols.in_scope(symbol)
    if value is None:
        raise Mistake(
            "bad-equation",
            where,
            f"The equation cannot be solved without a value for '{symbol.text}'.",
            f"Give it one with 'let' first, or add 'where {symbol.text} is ...'.",
        )
    if value.kind is kind or value.kind is UNKNOWN:
        return value
    if value.kind is NUMBER and not dimensions_of(kind):
        return converted(world, value, kind)
    raise Mistake(
        "bad-equation",
        where,
        f"In the equation '{symbol.text}' stands for {kind.plural}, not {value.kind.plural}.",
    )


def _check_balance(left: Kind, right: Kind, where: Words) -> None:
    if UNKNOWN not in (left, right) and dimensions_of(left) != dimensions_of(right):
        raise Mistake(
            "bad-equation",
            where,
            f"The equation does not balance: it makes {left.plural} equal to {right.plural}.",
        )
