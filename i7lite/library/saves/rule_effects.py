"""What a rule changes, in a form that an edit to its texts or its layout leaves as it was."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from i7lite.library.saves.catalogue import digest
from i7lite.model import ir
from i7lite.model.routines import Routine, Template
from i7lite.source import is_text

_CONTROLS = (ir.If, ir.While, ir.Jump, ir.Return)
_STOPPING = ("stop", "rule", "instead")
_WITHOUT_CHANGE = ("say", "let", "continue", "do", *_STOPPING)


def effects_of(routine: Routine) -> str:
    """A digest of what it and its phrases change, and of what decides that. "" if nothing."""
    statements = [each for used in _reached(routine) for each in _statements(used.body)]
    if not any(_is_a_change(each) and not _is_a_use(each) for each in statements):
        return ""
    telling = (each for each in statements if _bears_on_changes(each))
    return digest(*sorted({" ".join(w for w in e.where if not is_text(w)) for e in telling}))


def may_stop(routine: Routine) -> bool:
    statements = _statements(routine.body)
    return any(each.where[0] in _STOPPING or each.where[-1] == "instead" for each in statements)


def _statements(code: Iterable[ir.Node]) -> Iterator[ir.Statement]:
    nodes = (node for each in code for node in each.walk())
    return (each for each in nodes if isinstance(each, ir.Statement) and each.where)


def _reached(routine: Routine) -> list[Routine]:
    found = [routine]
    for each in found:
        found += [used for used in dict.fromkeys(_phrases_used(each)) if used not in found]
    return found


def _phrases_used(routine: Routine) -> Iterator[Routine]:
    for node in (node for statement in routine.body for node in statement.walk()):
        if isinstance(node, ir.Invoke) and node.routine.where:
            yield node.routine
        elif isinstance(node, ir.Const) and isinstance(node.value, Template):
            yield from _phrases_used(node.value.routine)


def _is_a_change(statement: ir.Statement) -> bool:
    return not isinstance(statement, _CONTROLS) and statement.where[0] not in _WITHOUT_CHANGE


def _is_a_use(statement: ir.Statement) -> bool:
    """Of one of the story's phrases, which may only print."""
    return isinstance(statement, ir.Do) and isinstance(statement.value, ir.Invoke)


def _bears_on_changes(statement: ir.Statement) -> bool:
    decides = statement.where[0] in ("let", "decide")
    return decides or any(map(_is_a_change, _statements([statement])))
