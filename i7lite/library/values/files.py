"""External files, which hold a text or a table and outlast the game.

The first line of a file is a header, which begins with `*` if the file is ready to read.
"""

from __future__ import annotations

from typing import Any

from i7lite.library.declare import condition, phrase, substitution
from i7lite.model import kinds
from i7lite.model.entities import Table
from i7lite.model.kinds import Kind
from i7lite.runtime import limits
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.operations import wrap
from i7lite.runtime.texts import expand

_READY, _NOT_READY = "*", "-"


def _name(g: Game, file: Obj) -> str:
    return g.world.file_names.get(file.instance, file.instance.name)


def _check_size(characters: str) -> None:
    if len(characters) > limits.FILE_SIZE:
        raise limits.LimitReached(f"A file passed the limit of {limits.FILE_SIZE:,} characters.")


def _load(g: Game, file: Obj) -> tuple[str, str] | None:
    """The file's mark and its contents."""
    stored = g.input.files.read_file(_name(g, file)) or ""
    _check_size(stored)
    header, _, contents = stored.partition("\n")
    return (header[0], contents) if header.startswith((_READY, _NOT_READY)) else None


def _store(g: Game, file: Obj, contents: str, mark: str = _READY) -> None:
    stored = f"{mark} //i7lite// {' '.join(_name(g, file).split())}\n{contents}"
    _check_size(stored)
    if not g.input.files.write_file(_name(g, file), stored):
        g.problem(f"The {file} could not be written.")


def _contents(g: Game, file: Obj) -> str | None:
    loaded = _load(g, file)
    if loaded and loaded[0] == _READY:
        return loaded[1]
    g.problem(f"The {file} {'is not ready to read' if loaded else 'does not exist'}.")
    return None


@condition("(external file) exists")
def _exists(g: Game, file: Obj) -> bool:
    return _load(g, file) is not None


@condition("ready to read (external file)")
def _is_ready(g: Game, file: Obj) -> bool:
    loaded = _load(g, file)
    return loaded is not None and loaded[0] == _READY


@phrase("mark (external file) as ready to read")
def _mark(g: Game, file: Obj, mark: str = _READY) -> None:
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
    loaded = _load(g, file)
    _store(g, file, loaded[1] + text if loaded else text)


@substitution("text of (external file)")
def _say_contents(g: Game, file: Obj) -> None:
    g.out.write(_contents(g, file) or "")


def _can_be_filed(g: Game, table: Table) -> bool:
    for column in table.columns:
        kind = column.kind
        if not (kind.is_arithmetic or kind.enumerated or kind in (kinds.TEXT, kinds.TRUTH)):
            g.problem(f"The {table.name} cannot be kept in a file, as it holds {kind.plural}.")
            return False
    return True


@phrase("write (external file) from (table name)")
def _write_table(g: Game, file: Obj, table: Table) -> None:
    """Each filled row is a line of JSON."""
    import json

    if _can_be_filed(g, table):
        columns = [
            [_filed(g, entry, column.kind) for entry in entries]
            for column, entries in g.tables[table].items()
        ]
        rows = [row for row in zip(*columns, strict=True) if row.count(None) < len(row)]
        _store(g, file, "".join(json.dumps(row) + "\n" for row in rows))


def _filed(g: Game, entry: Any, kind: Kind) -> Any:
    if isinstance(entry, Obj):
        return entry.instance.name
    return expand(g, entry) if kind is kinds.TEXT and entry is not None else entry


@phrase("read (external file) into (table name)")
def _read_table(g: Game, file: Obj, table: Table) -> None:
    import json

    contents = _contents(g, file) if _can_be_filed(g, table) else None
    if contents is None:
        return
    columns = g.tables[table]
    try:
        rows = [
            [
                _unfiled(g, entry, column.kind)
                for entry, column in zip(json.loads(line), columns, strict=True)
            ]
            for line in contents.splitlines()
        ]
    except (ValueError, TypeError, KeyError):
        g.problem(f"The {file} does not hold rows with the columns of the {table.name}.")
        return
    for position, entries in enumerate(columns.values()):
        if len(rows) > len(entries):
            g.problem(f"The {file} has {len(rows)} rows: too many for the {table.name}.")
            return
        blanks = [None] * (len(entries) - len(rows))
        g.store.touch(entries)[:] = [row[position] for row in rows] + blanks


def _unfiled(g: Game, entry: Any, kind: Kind) -> Any:
    if entry is None:
        return None
    if kind.enumerated:
        return {each.instance.name: each for each in g.all(kind)}[entry]
    if type(entry) is not type(g.default(kind)):
        raise TypeError(kind)
    return wrap(entry) if type(entry) is int else entry
