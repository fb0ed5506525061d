"""Loading the grammars into Lark. Its LALR tables are slow to build, so they come ready made."""

from __future__ import annotations

import io
import os
from contextlib import suppress
from hashlib import sha256

import lark

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
# The grammars are inside the package once it is installed, and beside it in a checkout.
_FOLDER = os.path.join(_PACKAGE, "grammar")
if not os.path.isdir(_FOLDER):
    _FOLDER = os.path.join(os.path.dirname(_PACKAGE), "grammar")


def grammar_names() -> list[str]:
    return sorted(
        each.removesuffix(".lark") for each in os.listdir(_FOLDER) if each.endswith(".lark")
    )


def grammar_text(name: str) -> str:
    with open(os.path.join(_FOLDER, f"{name}.lark"), encoding="utf-8") as file:
        return file.read()


def files_to_ship() -> dict[str, bytes]:
    """Each grammar and its tables, by file name, for a wheel or a published page."""
    files = {}
    for name in grammar_names():
        grammar = grammar_text(name)
        file_name = _name_of_tables(name, grammar)
        files[f"{name}.lark"] = grammar.encode()
        files[file_name] = _saved(file_name, _built(grammar))
    return files


def lark_for(name: str) -> lark.Lark:
    grammar = grammar_text(name)
    file_name = _name_of_tables(name, grammar)
    with suppress(OSError), open(os.path.join(_FOLDER, file_name), "rb") as file:
        if shipped := _loaded(file_name, file.read()):
            return shipped
    from i7lite.syntax import table_cache  # for another version of Lark, or an edited grammar

    if kept := _loaded(file_name, table_cache.kept(file_name)):
        return kept
    built = _built(grammar)
    table_cache.keep(file_name, _saved(file_name, built))
    return built


def _name_of_tables(name: str, grammar: str) -> str:
    recipe = sha256(f"{lark.__version__}\n{grammar}".encode())
    return f"{name}-{recipe.hexdigest()[:16]}.tables"


def _built(grammar: str) -> lark.Lark:
    return lark.Lark(grammar, parser="lalr", lexer="basic")


def _saved(file_name: str, built: lark.Lark) -> bytes:
    built.save(tables := io.BytesIO())
    return _digest(file_name, tables.getvalue()) + b"\n" + tables.getvalue()


def _loaded(file_name: str, saved: bytes) -> lark.Lark | None:
    """None unless they are whole."""
    digest, _, tables = saved.partition(b"\n")
    return lark.Lark.load(io.BytesIO(tables)) if digest == _digest(file_name, tables) else None


def _digest(file_name: str, tables: bytes) -> bytes:
    return sha256(file_name.encode() + tables).hexdigest().encode()
