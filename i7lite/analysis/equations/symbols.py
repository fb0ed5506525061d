"""What the symbols of an equation stand for: its `where` clauses, and the names in scope."""

from __future__ import annotations

import re
from collections.abc import Callable

from i7lite.analysis.kind_names import read_kind
from i7lite.model import ir
from i7lite.model.kinds import UNKNOWN, Kind
from i7lite.model.world import World
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Word, Words, split_at
from i7lite.wording import match, without_suffix

Lookup = Callable[[Words], ir.Expr | None]  # reads a value in the scope of a phrase


def split_where(words: Words) -> tuple[Words, Words]:
    """What comes before `where`, and what comes after."""
    algebra, clauses = match("(algebra) where (clauses)", words) or (words, ())
    return without_suffix(",/.", algebra), without_suffix(",/.", clauses)


class Symbols:
    """Each symbol has a kind, and some have a value too."""

    def __init__(self, world: World, lookup: Lookup) -> None:
        self._world = world
        self._lookup = lookup
        self.kinds: dict[str, Kind] = {}
        self.values: dict[str, ir.Expr] = {}

    def declare(self, clauses: Words, substituting: bool = False) -> None:
        """Read `F is a force, g = 9.8`. When `substituting`, symbols may only be given values."""
        sharing: list[Word] = []  # `x, y are numbers`
        for clause in split_at(clauses, ",", "and"):
            sharing.append(clause[0])
            if len(clause) == 1:
                continue
            symbol, meaning = match("(symbol) is/are/= (meaning)", clause) or ((), ())
            if len(symbol) != 1:
                raise self._misdeclared(clause)
            for each in sharing:
                self._declare(each, clause, meaning, substituting)
            sharing = []
        if sharing:
            raise self._misdeclared(tuple(sharing))

    def in_scope(self, symbol: Word) -> ir.Expr | None:
        """The numerical value that the symbol has as an ordinary name."""
        try:
            value = self._lookup((symbol,))
        except Mistake:
            return None
        return value if value and (value.kind.is_arithmetic or value.kind is UNKNOWN) else None

    def _declare(self, symbol: Word, clause: Words, meaning: Words, substituting: bool) -> None:
        if not re.fullmatch(r"[^\W\d_]{1,10}[0-9]{0,2}", symbol):
            raise Mistake(messages.IMPOSSIBLE_SYMBOL.at([symbol], symbol=symbol.text))
        if substituting and symbol not in self.kinds:
            raise Mistake(messages.SYMBOL_NOT_IN_EQUATION.at(clause, symbol=symbol.text))
        kind = read_kind(self._world, meaning)
        if kind and (substituting or "=" in clause):
            raise Mistake(
                messages.KIND_FOR_SYMBOLS_VALUE.at(
                    clause,
                    symbol=symbol.text,
                    meaning=quoted(meaning),
                    help=None if substituting else messages.IS_FOR_SYMBOLS_KIND,
                )
            )
        value = None if kind else self._lookup(meaning)
        kind = value.kind if value else kind
        if kind is None or not (kind.is_arithmetic or kind is UNKNOWN):
            raise Mistake(messages.SYMBOL_NOT_NUMERICAL.at(meaning, symbol=symbol.text))
        self.kinds.setdefault(symbol, kind)
        if value:
            self.values[symbol] = value

    def _misdeclared(self, clause: Words) -> Mistake:
        return Mistake(messages.WHERE_CLAUSE_MISWORDED.at(clause))
