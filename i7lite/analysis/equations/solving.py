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
from i7lite.problems import AlreadyReported, Mistake, closest, messages, quoted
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
            analysis.problems.add(messages.EQUATION_NAME_TAKEN.at(words))
        elif words:
            world.define(words, equation)
    is_numbered = len(number) == 2 and number[-1][0].isdigit()
    if not (is_numbered or (name and len(number) == 1)) or (name and read_literal(world, name)):
        analysis.problems.add(messages.EQUATION_TITLE_MISWORDED.at(title))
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
        raise Mistake(messages.UNKNOWN_NOT_ONCE.at(where, unknown=quoted(unknown), times=times))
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
            messages.UNKNOWN_WITHOUT_KIND.at(
                where, unknown=quoted(unknown), target=target.text, kind=solution.kind
            )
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
        raise Mistake(messages.EQUATION_NOT_NAMED.at(words))
    names = (" ".join(name) for name in world.names if world.find(name, Equation))
    guess = closest(" ".join(without_article(words)), names)
    raise Mistake(messages.UNKNOWN_EQUATION.at(words, guess=guess))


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
        raise Mistake(messages.SYMBOL_WITHOUT_VALUE.at(where, symbol=symbol.text))
    if value.kind is kind or value.kind is UNKNOWN:
        return value
    if value.kind is NUMBER and not dimensions_of(kind):
        return converted(world, value, kind)
    raise Mistake(
        messages.SYMBOL_OF_OTHER_KIND.at(
            where, symbol=symbol.text, wanted=kind.plural, given=value.kind.plural
        )
    )


def _check_balance(left: Kind, right: Kind, where: Words) -> None:
    if UNKNOWN not in (left, right) and dimensions_of(left) != dimensions_of(right):
        raise Mistake(messages.EQUATION_UNBALANCED.at(where, left=left.plural, right=right.plural))
