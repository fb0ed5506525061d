"""Choosing what to loop over, so that a description looks at as few values as it can."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite import budget
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds, primitives
from i7lite.model.entities import Relation
from i7lite.model.kinds import VALUE, Kind

_COUNTABLE = (kinds.TIME, kinds.TRUTH, kinds.TABLE, kinds.ACTION_NAME, kinds.VERB, kinds.RESPONSE)


def describe(r: Reader, variable: ir.Local, test: ir.Expr) -> ir.Description:
    domain = _partners(r, variable, test) or all_values(r, variable.kind)
    return ir.Description(variable, test, domain, kinds.description_of(variable.kind))


def narrowed(r: Reader, among: ir.Description, test: ir.Expr) -> ir.Description:
    """The description, for use where only the values that also pass a test matter."""
    if _partners(r, among.variable, among.test) is None:
        nodes = list(among.test.walk())
        budget.spend(2 * len(nodes))
        bound = {each.local for each in nodes if isinstance(each, ir.Bind)}
        if domain := _partners(r, among.variable, test, bound):
            return ir.Description(among.variable, among.test, domain, among.kind)
    return among


def all_values(r: Reader, kind: Kind) -> ir.Expr | None:
    if kind.has_instances:
        return r.call(primitives.INSTANCES, kind)
    return r.call(primitives.ALL_VALUES, kind) if kind in _COUNTABLE else None


def _partners(
    r: Reader, variable: ir.Local, test: ir.Expr, bound: set[ir.Local] | None = None
) -> ir.Expr | None:
    """The values that one of the test's relations allows, given its other side."""
    unknown = {variable, *(bound or ())}
    for part in _conjuncts(test):
        if isinstance(part, ir.Bind):
            unknown.add(part.local)
        if not isinstance(part, ir.Related) or variable not in (part.left, part.right):
            continue
        other = part.right if part.left is variable else part.left
        if not _is_settled(other, unknown):
            continue
        if part.meaning is None:
            if kinds.fit(other.kind, variable.kind) or other.kind.is_object:
                return ir.Pack([other], VALUE)
        elif isinstance(relation := part.meaning.relation, Relation):
            is_left = part.left is variable
            if search := relation.lefts if is_left else relation.rights:
                return ir.Call(search, [other], VALUE)
            if relation.test is None:
                return r.call(primitives.LEFTS if is_left else primitives.RIGHTS, relation, other)
    return None


def _conjuncts(test: ir.Expr) -> Iterator[ir.Expr]:
    if isinstance(test, ir.And):
        for each in test.operands:
            yield from _conjuncts(each)
    else:
        yield test


def _is_settled(value: ir.Expr, unknown: set[ir.Local]) -> bool:
    """Whether it is known before the loop, and is the same however often it is worked out."""
    return not any(
        each in unknown
        or isinstance(each, ir.Invoke)
        or (isinstance(each, ir.Call) and each.phrase and each.phrase.is_random)
        for each in value.walk()
    )
