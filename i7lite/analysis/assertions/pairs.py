"""The pairs that a story's own relations hold when play begins."""

from __future__ import annotations

from typing import Any

from i7lite.analysis.assertions.draft import Draft, Fact
from i7lite.analysis.assertions.facts import is_same, read_constant, record
from i7lite.model.entities import Instance, Property, Relation
from i7lite.model.kinds import UNKNOWN, Kind
from i7lite.problems import AlreadyReported, Mistake, messages
from i7lite.source import Words

Operand = Instance | Words  # a value that has no name stays as words until the second pass


def state_pair(d: Draft, relation: Relation, one: Operand, other: Operand, where: Words) -> None:
    left = _value(d, relation, one, relation.left, where)
    right = _value(d, relation, other, relation.right, where)
    if relation is d.world.standard.lock_fitting and relation.left_property:
        _allow_key(right, relation.left_property)
    for first, second in [(left, right), (right, left)][: 1 + relation.symmetric]:
        if not relation.in_groups:
            if relation.one_left:
                _check_only_partner(d, relation, "left", second, first, where)
            if relation.one_right:
                _check_only_partner(d, relation, "right", first, second, where)
        if relation.left_property:
            record(d, second, relation.left_property, first, True, where)
        if relation.right_property:
            record(d, first, relation.right_property, second, True, where)
    if not (relation.left_property or relation.right_property):
        relation.pairs.append((left, right))


def _allow_key(lock: Instance, key: Property) -> None:
    """Anything can be said to be unlocked by something."""
    if not key.is_provided_by(lock):
        key.owners.append(lock)


def _value(d: Draft, relation: Relation, operand: Operand, kind: Kind, where: Words) -> Any:
    what = f"That side of the {relation.name.lower()} relation"
    if not isinstance(operand, Instance):
        return read_constant(d, operand, kind, what).value
    instance = d.actual(operand)
    if instance.kind.is_a(kind):
        return instance
    if kind is UNKNOWN or instance in d.spoilt:
        raise AlreadyReported
    raise Mistake(
        messages.WRONG_KIND_FOR_RELATION.at(
            where,
            relation=relation.name.lower(),
            wanted=kind.with_article,
            instance=instance,
            given=instance.kind.with_article,
            help=d.abbreviation_hint(instance),
            note=relation.where,
        )
    )


def _check_only_partner(
    d: Draft, relation: Relation, side: str, value: Any, partner: Any, where: Words
) -> None:
    key = (relation, side, repr(value) if isinstance(value, list) else value)
    earlier = d.partners.setdefault(key, Fact(partner, True, where))
    if not is_same(earlier.value, partner):
        raise Mistake(
            messages.SECOND_PARTNER.at(
                where,
                relation=relation.name.lower(),
                value=value,
                earlier=earlier.value,
                help=messages.USE_VARIOUS if relation.where else None,
                note=earlier.where,
            )
        )
