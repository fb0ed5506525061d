"""Loading the grammars. Their terminals are all declared: they parse tokens, not characters."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from lark import Lark, Token, Transformer
from lark.lexer import Lexer


class _ReadyMadeTokens(Lexer):
    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, tokens: Iterable[Token]) -> Iterator[Token]:  # type: ignore[override]
        return iter(tokens)


class Parser:
    """An LALR parser. `parse` raises lark.UnexpectedToken for what the grammar does not allow."""

    def __init__(self, lark: Lark) -> None:
        self._lark = lark

    def parse(self, tokens: Sequence[Token]) -> Any:
        return self._lark.parse(tokens)  # type: ignore[arg-type]


def token(terminal: str, value: object) -> Token:
    """A token that carries any value, such as the words that it stands for."""
    made = Token(terminal, "")
    made.value = value
    return made


def grammar_text(name: str) -> str:
    """The grammars are inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    folder = package / "grammar" if (package / "grammar").is_dir() else package.parent / "grammar"
    return (folder / f"{name}.lark").read_text(encoding="utf-8")


@cache
def parser_for(name: str, builder: Transformer[Token, Any] | None = None) -> Parser:
    """The parser for grammar/NAME.lark. With a builder, it gives nodes instead of a parse tree."""
    grammar = grammar_text(name)
    version = f"{name}-{crc32(grammar.encode()):08x}-{sys.implementation.cache_tag}"
    return Parser(
        Lark(
            grammar,
            parser="lalr",
            lexer=_ReadyMadeTokens,
            transformer=builder,
            cache=_cache_file(version),
        )
    )


def _cache_file(name: str) -> str | bool:
    """Lark's own choice is the shared temporary folder, which is no place to unpickle from."""
    try:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "i7lite")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        return False
    return str(folder / name)
