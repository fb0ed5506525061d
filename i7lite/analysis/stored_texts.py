"""Putting one text in the place of another, among the values that a story starts with."""

from __future__ import annotations

from typing import Any

from i7lite.model.routines import Template
from i7lite.model.world import World


def wording_of(text: str | Template) -> str:
    return text.source if isinstance(text, Template) else text


def replace_text(world: World, old: str | Template, new: str | Template) -> bool:
    """Wherever a property, a table or a variable starts with that very text. False if none does."""
    if (
        min(len(wording_of(each)) for each in (old, new)) < 2
    ):  # Python has one object for all such strings
        return False
    variables = [each for each in world.variables if each.initial is old]
    if any(each.constant or not each.where for each in variables):  # these are used in analysis
        return False
    for variable in variables:
        variable.initial = new
    places: list[tuple[Any, Any]] = []
    for instance in world.instances:
        places += (
            (instance.values, prop) for prop, value in instance.values.items() if value is old
        )
    for entries in (each for table in world.tables for each in table.columns.values()):
        places += ((entries, row) for row, value in enumerate(entries) if value is old)
    for holder, key in places:
        holder[key] = new
    for prop in world.properties:
        for kind, default in prop.defaults.items():
            if default.value is old:
                prop.defaults[kind] = default._replace(value=new)
    return bool(variables or places)
