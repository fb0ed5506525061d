"""Tables in a save. A row is known by what the source puts in it, wherever play has sorted it."""

from __future__ import annotations

from typing import Any

from i7lite.library.saves.catalogue import digest
from i7lite.library.saves.identities import Identity
from i7lite.library.saves.values import Reader, Writer, same
from i7lite.library.tables.entries import Rows
from i7lite.model.entities import Table
from i7lite.runtime.encoding import Missing

_BLANK = Identity("", "")


def _height(table: Table) -> int:
    return len(next(iter(table.columns.values()), ()))


def _digest(r: Reader | Writer, table: Table) -> str:
    found = r.catalogue.family(table).found
    return digest(*(tuple(found[row][0]) for row in range(_height(table))))


def write(w: Writer) -> dict[str, Any]:
    records = ((table, _record(w, table)) for table in w.g.tables)
    return {w.encode(table)["the"].removeprefix("table "): r for table, r in records if r}


def _record(w: Writer, table: Table) -> dict[str, Any]:
    columns, memory, height = w.g.tables[table], w.g.memory[Rows], _height(table)
    if any(len(entries) != height for entries in columns.values()):  # one of the library's
        return {"columns": {column.name: w.encode(entries) for column, entries in columns.items()}}

    def label(row: int) -> str:
        return w.label(table, row, f"row {row + 1} of the {table.name}")

    rows: dict[str, Any] = {}
    order = memory.origins.get(table)
    for column, entries in columns.items():
        before = w.fresh.tables[table][column]
        for row, now in zip(order or range(height), entries, strict=True):
            was = before[row]
            if (table, column, row) in memory.reset or not (was is now or same(was, now)):
                record = rows.setdefault(label(row), {"row": row + 1, "entries": {}})
                record["entries"][column.name] = w.change(was, now, column.kind)
    if order:
        arranged = {"order": list(map(label, order)), "source": _digest(w, table)}
        return {"height": height, "rows": rows, **arranged}
    return {"height": height, "rows": rows} if rows else {}


def read(r: Reader, section: dict[str, Any]) -> None:
    for name, record in section.items():
        with r.fitting():
            table = r.referent({"the": f"table {name}"})
            if "columns" in record:
                _read_whole(r, table, record["columns"])
                continue
            for label, changed in record["rows"].items():
                with r.fitting():
                    hint = changed["row"] - 1 if record["height"] == _height(table) else None
                    _read_row(r, table, _row(r, table, label, hint), label, changed["entries"])
            if "order" in record:
                _rearrange(r, table, record)


def _read_whole(r: Reader, table: Table, saved: dict[str, Any]) -> None:
    height = max(len(entries) - 1 for entries in saved.values())
    for column, entries in r.g.tables[table].items():
        entries[:] = [None] * height
        for row, data in enumerate(saved.get(column.name, [])[1:]):
            with r.fitting(quietly=True):
                entries[row] = r.decode(data)


def _row(r: Reader, table: Table, label: str, hint: int | None) -> int:
    """Among rows that are just alike, the one with the old number is taken, if none has moved."""
    family = r.catalogue.family(table)
    _, name, place, _, count = r.origins[label]
    old = Identity(name, place)
    has_lost_or_gained = old != _BLANK and len(family.groups.get(old, ())) != count
    if has_lost_or_gained and hint is not None and family.found[hint][0] == old:
        return hint
    row, is_certain = r.find(label, table)
    if not is_certain and old != _BLANK:
        r.misfits.append(f"there is no telling which is the old {label}")
    return int(row)


def _read_row(r: Reader, table: Table, row: int, label: str, changes: dict[str, Any]) -> None:
    columns = {column.name.casefold(): column for column in table.columns}
    for name, change in changes.items():
        what = f"the {name} entry in {label}"
        with r.fitting(what):
            if name.casefold() not in columns:
                raise Missing(f"the {name} column of the {table.name}")
            column = columns[name.casefold()]
            entries = r.g.tables[table][column]
            now = r.changed(what, change, entries[row], column.kind, True)
            if same(now, entries[row]):
                r.g.memory[Rows].reset[table, column, row] = True
            entries[row] = now


def _rearrange(r: Reader, table: Table, record: dict[str, Any]) -> None:
    """New rows come after the last that is filled."""
    if record["source"] != _digest(r, table):
        r.misfits.append(f"the {table.name} has changed, but play had sorted or cleared it")
    columns, known = r.g.tables[table].values(), {}
    for label in record["order"]:
        with r.fitting(quietly=True):
            known[r.find(label, table)[0]] = True
    order = list(known)
    filled = (at for at, row in enumerate(order, 1) if any(c[row] is not None for c in columns))
    end = max(filled, default=0)
    order[end:end] = [row for row in range(_height(table)) if row not in known]
    for entries in columns:
        entries[:] = [entries[row] for row in order]
    r.g.memory[Rows].origins[table] = tuple(order)
