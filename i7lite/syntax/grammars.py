"""Loading the grammars into Lark. Its LALR tables are slow to build, so they are kept on disk."""

from __future__ import annotations

import io
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import lark

from i7lite.files.writing import write_atomically

GRAMMARS = ("declarations", "rare", "structure")


def _folder() -> Path:
    """The grammars are inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "grammar" if (package / "grammar").is_dir() else package.parent / "grammar"


def grammar_text(name: str) -> str:
    return (_folder() / f"{name}.lark").read_text(encoding="utf-8")


def tables_for(name: str) -> bytes:
    """What a published page has in place of the grammar."""
    return _tables(_built(grammar_text(name)))


def lark_for(name: str) -> lark.Lark:
    if (ready := _folder() / f"{name}.tables").is_file():
        return lark.Lark.load(io.BytesIO(ready.read_bytes()))
    grammar = grammar_text(name)
    recipe = sha256(f"{lark.__version__}\n{grammar}".encode())
    with suppress(OSError, RuntimeError):  # RuntimeError: there is no home folder
        if tables := _kept(_cache_file(name, recipe.hexdigest())):
            return lark.Lark.load(io.BytesIO(tables))
    built = _built(grammar)
    with suppress(OSError, RuntimeError):
        _keep(_cache_file(name, recipe.hexdigest()), _tables(built))
    return built


def _built(grammar: str) -> lark.Lark:
    return lark.Lark(grammar, parser="lalr", lexer="basic")


def _tables(built: lark.Lark) -> bytes:
    built.save(saved := io.BytesIO())
    return saved.getvalue()


def _cache_file(name: str, recipe: str) -> Path:
    from platformdirs import user_cache_path  # which a published page does without

    folder = user_cache_path("i7lite", appauthor=False)
    if not folder.is_absolute():  # older versions obey a relative XDG_CACHE_HOME
        raise FileNotFoundError(folder)
    return folder / f"{name}-{recipe[:16]}.tables"


def _digest(path: Path, tables: bytes) -> bytes:
    return sha256(path.name.encode() + tables).hexdigest().encode()


def _kept(path: Path) -> bytes | None:
    """The tables, if they are whole. They are a pickle, so they must also be this user's own."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        if hasattr(os, "getuid") and os.fstat(file.fileno()).st_uid != os.getuid():
            return None
        digest, _, tables = file.read().partition(b"\n")
    return tables if digest == _digest(path, tables) else None


def _keep(path: Path, tables: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    write_atomically(path, _digest(path, tables) + b"\n" + tables, mode=0o600)
