"""A table as the text of an external file, in Inform's notation.

    ! Table of Scores (2)
    5 S104,105,0; 1
    -7 -- 0

An entry is `--` for a blank, the character codes of a text, or else a number.
"""

from __future__ import annotations

import json
import re
import struct
from typing import Any

from i7lite.model import kinds
from i7lite.model.entities import Table
from i7lite.model.kinds import Kind
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.operations import wrap
from i7lite.runtime.texts import expand

_BLANK, _COMMENT = "--", "!"
_TEXT = re.compile(r"S((?:[0-9]{1,7},)*)0;")


def can_be_filed(g: Game, table: Table) -> bool:
    """If not, it is a run-time problem."""
    for kind in (column.kind for column in table.columns):
        if not (kind.is_arithmetic or kind.enumerated or kind in (kinds.TEXT, kinds.TRUTH)):
            g.problem(f"The {table.name} cannot be kept in a file, as it holds {kind.plural}.")
            return False
    return True


def written(g: Game, table: Table) -> str:
    columns = [
        [_written(g, entry, column.kind) for entry in entries]
        for column, entries in g.tables[table].items()
    ]
    rows = [" ".join(row) + " \n" for row in zip(*columns, strict=True) if set(row) != {_BLANK}]
    return f"{_COMMENT} {table.name} ({len(rows)})\n{''.join(rows)}"


def _written(g: Game, entry: Any, kind: Kind) -> str:
    if entry is None:
        return _BLANK
    if kind is kinds.TEXT:
        return f"S{''.join(f'{ord(each)},' for each in expand(g, entry))}0;"
    if kind.enumerated:
        return str(entry.instance.rank)
    if kind.is_real:
        return str(struct.unpack("i", struct.pack("f", entry))[0])
    return str(int(entry))


def fill(g: Game, table: Table, file: Obj, contents: str) -> None:
    try:
        rows = _rows_in(g, contents, table)
    except ValueError as line:
        g.problem(f"The {file} has a line that is no row of the {table.name}: {line!s:.60}")
        return
    for position, entries in enumerate(g.tables[table].values()):
        if len(rows) > len(entries):
            g.problem(f"The {file} has {len(rows)} rows: too many for the {table.name}.")
            return
        blanks = [None] * (len(entries) - len(rows))
        g.store.touch(entries)[:] = [row[position] for row in rows] + blanks


def _rows_in(g: Game, text: str, table: Table) -> list[list[Any]]:
    """Raises ValueError, with the first line that does not fit the table."""
    rows = []
    for line in map(str.strip, text.split("\n")):
        if line and not line.startswith(_COMMENT):
            try:
                rows.append(_row(g, line, [column.kind for column in g.tables[table]]))
            except (ValueError, LookupError, RecursionError):
                raise ValueError(line) from None
    return rows


def _row(g: Game, line: str, columns: list[Kind]) -> list[Any]:
    if line.startswith("["):  # i7lite 0.1.0 wrote a row as JSON
        return [_from_json(g, *each) for each in zip(json.loads(line), columns, strict=True)]
    return [_entry(g, *each) for each in zip(line.split(), columns, strict=True)]


def _entry(g: Game, word: str, kind: Kind) -> Any:
    if word == _BLANK:
        return None
    if kind is kinds.TEXT:
        if not (found := _TEXT.fullmatch(word)):
            raise ValueError(word)
        return "".join(chr(int(code)) for code in found[1].split(",") if code)
    number = wrap(int(word))
    if kind.enumerated:
        return {each.instance.rank: each for each in g.all(kind)}[number]
    if kind.is_real:
        return struct.unpack("f", struct.pack("i", number))[0]
    return bool(number) if kind is kinds.TRUTH else number


def _from_json(g: Game, entry: Any, kind: Kind) -> Any:
    if entry is None:
        return None
    if kind.enumerated:
        return {each.instance.name: each for each in g.all(kind)}[str(entry)]
    if type(entry) is not type(g.default(kind)):
        raise ValueError(entry)
    return wrap(entry) if type(entry) is int else entry
