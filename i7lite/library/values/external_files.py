"""External files, which hold a text or a table and outlast the game.

The first line of a file is a header, which begins with `*` if the file is ready to read.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from i7lite.files.headers import header
from i7lite.library.declare import condition, phrase, substitution
from i7lite.model.entities import Table
from i7lite.runtime import limits
from i7lite.runtime.file_requests import FileTrouble
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj

_READY, _NOT_READY = "*", "-"
_STEPS_TO_READ, _STEPS_TO_WRITE = 2_000, 10_000  # however short the file is


def _name(g: Game, file: Obj) -> str:
    return g.world.file_names.get(file.instance, file.instance.name)


def _check_size(characters: str) -> None:
    if len(characters) > limits.FILE_SIZE:
        raise limits.LimitReached(f"A file passed the limit of {limits.FILE_SIZE:,} characters.")


def _load(g: Game, file: Obj) -> tuple[str, str] | None:
    """The file's mark and its contents, or None if it does not exist. Raises `FileTrouble`."""
    g.meter.spend(_STEPS_TO_READ)
    stored = g.input.files.read_file(_name(g, file))
    return (stored[0], stored.partition("\n")[2]) if stored else None


def _store(g: Game, file: Obj, contents: str, mark: str = _READY) -> None:
    stored = header(mark, _name(g, file)) + contents
    _check_size(stored)
    g.meter.spend(_STEPS_TO_WRITE)
    with _reporting(g, file, "written"):
        g.input.files.write_file(_name(g, file), stored)


@contextmanager
def _reporting(g: Game, file: Obj, done: str) -> Iterator[None]:
    try:
        yield
    except FileTrouble as trouble:
        g.problem(f"The {file} could not be {done}. {trouble}")


def _contents(g: Game, file: Obj) -> str | None:
    with _reporting(g, file, "read"):
        loaded = _load(g, file)
        if loaded and loaded[0] == _READY:
            return loaded[1]
        g.problem(f"The {file} {'is not ready to read' if loaded else 'does not exist'}.")
    return None


def _mark_of(g: Game, file: Obj) -> str | None:
    """A file that cannot be read counts as ready, so that reading it says what is wrong."""
    try:
        loaded = _load(g, file)
    except FileTrouble:
        return _READY
    return loaded[0] if loaded else None


@condition("(external file) exists")
def _exists(g: Game, file: Obj) -> bool:
    return _mark_of(g, file) is not None


@condition("ready to read (external file)")
def _is_ready(g: Game, file: Obj) -> bool:
    return _mark_of(g, file) == _READY


@phrase("mark (external file) as ready to read")
def _mark(g: Game, file: Obj, mark: str = _READY) -> None:
    with _reporting(g, file, "marked"):
        if loaded := _load(g, file):
            _store(g, file, loaded[1], mark)
        else:
            g.problem(f"The {file} cannot be marked, as it does not exist.")


@phrase("mark (external file) as not ready to read")
def _mark_not_ready(g: Game, file: Obj) -> None:
    _mark(g, file, _NOT_READY)


@phrase("write (text) to (external file)")
def _write(g: Game, text: str, file: Obj) -> None:
    _store(g, file, text)


@phrase("append (text) to (external file)")
def _append(g: Game, text: str, file: Obj) -> None:
    with _reporting(g, file, "added to"):
        loaded = _load(g, file)
        _store(g, file, loaded[1] + text if loaded else text)


@substitution("text of (external file)")
def _say_contents(g: Game, file: Obj) -> None:
    g.out.write(_contents(g, file) or "")


@phrase("write (external file) from (table name)")
def _write_table(g: Game, file: Obj, table: Table) -> None:
    from i7lite.library.values import table_files

    if table_files.can_be_filed(g, table):
        _store(g, file, table_files.written(g, table))


@phrase("read (external file) into (table name)")
def _read_table(g: Game, file: Obj, table: Table) -> None:
    from i7lite.library.values import table_files

    if table_files.can_be_filed(g, table) and (contents := _contents(g, file)) is not None:
        table_files.fill(g, table, file, contents)
