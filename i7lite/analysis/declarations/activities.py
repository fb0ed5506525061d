"""`Weighing something is an activity on numbers`."""

from __future__ import annotations

from i7lite.analysis.declarations.common import (
    already_declared,
    bracketed_ending,
    definite_kind,
    new_name,
)
from i7lite.analysis.literals import read_literal
from i7lite.model.kinds import NO_VALUE, OBJECT, UNKNOWN, Kind
from i7lite.model.rules import Activity
from i7lite.model.world import World
from i7lite.problems import Mistake, quoted
from i7lite.source import Words, spelling
from i7lite.syntax.declaration_nodes import NewActivity


def declare_activity(world: World, node: NewActivity) -> None:
    words, note = bracketed_ending(node.name)
    is_note = note == ("future", "action") or note[:2] == ("documented", "at")
    name = new_name(words if is_note else node.name, "an activity")
    takes_value = name[-1] == "something" and len(name) > 1
    if takes_value:
        name = name[:-2] if name[-2] in ("of", "for") and len(name) > 2 else name[:-1]
    if earlier := world.activities.get(" ".join(name)):
        raise already_declared(name, "an activity", earlier.where)
    if read_literal(world, name):
        message = f"{quoted(name)} is a value, so it cannot be the name of an activity."
        raise Mistake("bad-name", name, message, "Choose a name such as 'Weighing something'.")
    basis = UNKNOWN
    with world.problems:
        basis = _read_basis(world, name, node.details, takes_value)
    world.add_activity(Activity(" ".join(name), basis, name))


def _read_basis(world: World, name: Words, details: Words, takes_value: bool) -> Kind:
    if details and (details[0] != "on" or len(details) == 1):
        message = f"{quoted(details)} does not describe an activity."
        hint = "Write 'is an activity', or, for example, 'is an activity on numbers'."
        raise Mistake("bad-activity", details, message, hint)
    if details == ("on", "nothing"):
        return NO_VALUE
    basis = definite_kind(world, details[1:]) if details else OBJECT
    if not takes_value and basis is not OBJECT:
        message = f"An activity on {basis.plural} needs 'something' at the end of its name."
        raise Mistake("bad-activity", name, message, f"Call it '{spelling(name)} something'.")
    return basis if takes_value else NO_VALUE
