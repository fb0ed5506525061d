"""Reading once the wording that a story repeats, such as `increase the score by 1`."""

from __future__ import annotations

from collections.abc import Callable, Sized
from typing import TYPE_CHECKING, Any, TypeVar

from i7lite.analysis.phrases.scope import Scope
from i7lite.model import ir
from i7lite.model.entities import Instance
from i7lite.model.kinds import Kind
from i7lite.records import replace
from i7lite.source import Words

if TYPE_CHECKING:
    from i7lite.analysis.phrases.reader import Reader

Code = TypeVar("Code", list[ir.Statement], ir.Expr | None, ir.Expr)

# Code made only of these means the same wherever it stands, and nothing changes it afterwards.
_SHAREABLE = {
    *(ir.Print, ir.Do, ir.Assign, ir.Const, ir.Global, ir.PropertyOf, ir.Call, ir.Invoke),
    *(ir.Arithmetic, ir.Retyped, ir.Compare, ir.Not, ir.And, ir.Or, ir.Is, ir.IsKind, ir.Related),
}
_PLAIN_CONSTANTS = (int, float, Instance, Kind)


def read_once(r: Reader, words: Words, read: Callable[[Reader, Words], Code]) -> Code:
    """What `read` gives, or what it gave for the same wording in the same surroundings."""
    scope: Scope = r.scope
    known = r.phrasebook.repeats
    if any(scope.blocks) or scope.it or scope.options or scope.letters or "(" in words:
        return read(r, words)
    heading = words[0].file.heading_at(words[0].start)  # which decides what short names mean
    rule: list[object] = [scope.book, scope.result, scope.is_about_actor, scope.in_preamble]
    key = (read, heading, *rule, *scope.shared, *[word.text for word in words])
    if kept := known.get(key):
        found: Code = _fresh(kept)
        return found
    if key not in known:  # most wording is never repeated, and is not worth looking into
        known[key] = None
        return read(r, words)
    before = _traces(r)
    code = read(r, words)
    if code and _traces(r) == before and _is_shareable(code):
        known[key] = _fresh(code)
    return code


def _fresh(code: Any) -> Any:
    """A statement is told where it stands, so each use needs its own."""
    return [replace(each) for each in code] if isinstance(code, list) else code


def _traces(r: Reader) -> tuple[int, ...]:
    """Whatever else a reading might add to."""
    world, scope = r.world, r.scope
    made: list[Sized] = [world.problems, world.routines, world.templates, world.topics]
    return tuple(map(len, [*made, world.past_conditions, scope.prelude, *scope.blocks]))


def _is_shareable(code: list[ir.Statement] | ir.Expr) -> bool:
    return all(
        type(node) in _SHAREABLE
        and not getattr(node, "where", ())
        and (not isinstance(node, ir.Const) or isinstance(node.value, _PLAIN_CONSTANTS))
        for each in (code if isinstance(code, list) else [code])
        for node in each.walk()
    )
