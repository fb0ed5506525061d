"""Having Lark compile the grammars into LALR tables, which are kept between runs.

Importing Lark takes longer than reading a small story, so it is imported only to make a table.
"""

from __future__ import annotations

import marshal
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from i7lite.version import VERSION

if TYPE_CHECKING:
    from lark import Lark
    from lark.grammar import Rule

# What becomes of each symbol of a production. A `None` is added for a `[part]` that is absent.
KEEP, DROP, SPLICE, ABSENT = range(4)

Production = tuple[str, int, str, tuple[int, ...], bool]  # name, length, builder, fates, is `?rule`
States = list[dict[str, int]]  # by symbol: the next state, or the complement of a production
Table = tuple[States, list[Production], int, int]  # and the first and last states


def grammar_text(name: str) -> str:
    """The grammars are inside the package once it is installed, and beside it in a checkout."""
    package = os.path.dirname(os.path.dirname(__file__))
    folder = os.path.join(package, "grammar")
    if not os.path.isdir(folder):
        folder = os.path.join(os.path.dirname(package), "grammar")
    with open(os.path.join(folder, f"{name}.lark"), encoding="utf-8") as file:
        return file.read()


def table_for(name: str) -> Table:
    grammar = grammar_text(name)
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    path = os.path.join(home, "i7lite", f"{name}-{VERSION}-{sys.implementation.cache_tag}.table")
    with suppress(OSError, EOFError, ValueError, TypeError), open(path, "rb") as kept:
        made_from, (states, productions, first, last) = marshal.loads(kept.read())
        if made_from == grammar:
            return states, productions, first, last
    table = compile_table(grammar)
    with suppress(OSError):
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        with open(unfinished := f"{path}.{os.getpid()}", "wb") as file:
            marshal.dump((grammar, table), file)
        os.replace(unfinished, path)
    return table


def lark_parser(grammar: str, **options: Any) -> Lark:
    """The terminals are all declared, so it parses a sequence of tokens, not characters."""
    from lark import Lark
    from lark.lexer import Lexer

    class ReadyMadeTokens(Lexer):
        def __init__(self, _configuration: object) -> None:
            pass

        def lex(self, tokens: Any) -> Any:  # type: ignore[override]
            return iter(tokens)

    return Lark(grammar, parser="lalr", lexer=ReadyMadeTokens, **options)


def compile_table(grammar: str) -> Table:
    """Lark does not document its table, so a test holds the result to Lark's own parser."""
    lark = lark_parser(grammar)
    table = lark.parse_interactive().parser_state.parse_conf.parse_table
    numbers = {rule: number for number, rule in enumerate(lark.rules)}
    states = [
        {
            str(symbol): target if isinstance(target, int) else ~numbers[target]
            for symbol, (_, target) in table.states[state].items()
        }
        for state in range(len(table.states))
    ]
    productions = [_production(rule) for rule in lark.rules]
    return states, productions, table.start_states["start"], table.end_states["start"]


def _production(rule: Rule) -> Production:
    names = iter(symbol for symbol in rule.expansion)
    fates = []
    for is_absent in rule.options.empty_indices or [False] * len(rule.expansion):
        symbol = None if is_absent else next(names)
        is_hidden = symbol is not None and symbol.name.startswith("_")
        fates.append(
            ABSENT
            if symbol is None
            else (DROP if symbol.is_term else SPLICE)
            if is_hidden
            else KEEP
        )
    name = str(rule.origin.name)
    builder = "" if name.startswith("_") else str(rule.alias or name)
    shape = () if set(fates) <= {KEEP} else tuple(fates)
    return name, len(rule.expansion), builder, shape, bool(rule.options.expand1 and not rule.alias)
