"""Wording a value for an author, without running any of the story to do so."""

from __future__ import annotations

from typing import Any

from i7lite.library.values.times import format_time
from i7lite.library.values.units import format_unit
from i7lite.model import kinds
from i7lite.model.entities import Table
from i7lite.model.kinds import Kind
from i7lite.model.reals import format_real
from i7lite.model.routines import Template
from i7lite.runtime.objects import Obj

_WIDEST = 60
_MOST_ENTRIES = 10


def brief(text: str) -> str:
    """On one line, and cut short if it is long."""
    text = " ".join(text.split())
    return text if len(text) <= _WIDEST else text[: _WIDEST - 3] + "..."


def worded(value: Any, kind: Kind) -> str:
    if kind.unit:
        return format_unit(value, kind)
    match value:
        case bool():
            return str(value).lower()
        case int() if kind is kinds.TIME:
            return format_time(value)
        case float():
            return format_real(value)
        case int() | Obj():
            return str(value)
        case str():
            return f'"{brief(value)}"'
        case Template():
            return brief(str(value.source))
        case list():
            entry_kind = (kind.parts or (kinds.VALUE,))[0]
            entries = [worded(each, entry_kind) for each in value[:_MOST_ENTRIES]]
            return "{" + ", ".join(entries) + (", ...}" if len(value) > _MOST_ENTRIES else "}")
        case (Table() as table, int() as index):
            return f"row {index + 1} of {table.name}"
        case None:
            return "none"
    return getattr(value, "name", "") or kind.with_article
