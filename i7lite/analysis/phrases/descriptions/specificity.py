"""Which of two descriptions, or two conditions, is the more specific."""

from typing import NamedTuple

from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.reading.nouns import Noun
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds
from i7lite.model.entities import Adjective, Instance, Property, Relation
from i7lite.model.kinds import Kind

_DESCRIPTION, _CLAUSE, _VALUE, _TABLE_ENTRY, _OBJECT, _QUALIFIED_OBJECT = range(6)


_PROPOSITIONS = (ir.And, ir.Not, ir.Is, ir.IsKind, ir.Related, ir.Placed, ir.Quantified)


class Rank(NamedTuple):
    """All that matters about a description when it is weighed against another."""

    tier: int
    length: int = 0
    kind: Kind | None = None
    adjectives: frozenset[tuple[Adjective, bool]] = frozenset()
    region_depth: int = 0  # of a region: how many there are from it outwards


def rank_of(r: Reader, noun: Noun) -> Rank:
    value = noun.value.value if isinstance(noun.value, ir.Const) else None
    if isinstance(value, Instance) and value.kind.is_object:
        if noun.adjectives or noun.clauses:
            return Rank(_QUALIFIED_OBJECT, len(noun.adjectives))
        return Rank(_OBJECT, region_depth=_region_depth(value))
    if noun.clauses and noun.is_adjectives and "listed" in noun.words:
        return Rank(_TABLE_ENTRY)
    is_any_topic = noun.is_kind and noun.kind is kinds.SNIPPET  # which ties with a quoted one
    is_property = noun.is_adjectives and r.world.has(noun.words, Property)  # `scenery` alone
    if noun.value is not None or is_any_topic or is_property:
        return Rank(_VALUE)
    if noun.clauses:
        test = propositions.matches(r, noun, ir.Local("", noun.domain))
        return Rank(_CLAUSE, length_of(test) if test else 0, noun.kind, frozenset(noun.adjectives))
    return Rank(_DESCRIPTION, 0, noun.kind, frozenset(noun.adjectives))


def _region_depth(instance: Instance) -> int:
    seen: set[Instance] = set()
    outer: Instance | None = instance
    while outer and outer.kind.is_a(kinds.REGION) and outer not in seen:
        seen.add(outer)
        outer = outer.holder
    return len(seen)


def compare_ranks(one: Rank | None, other: Rank | None) -> int:
    """Positive if the first is the more specific. Any description beats none."""
    if one is None or other is None:
        return (one is not None) - (other is not None)
    if difference := one.tier - other.tier or one.length - other.length:
        return difference
    if one.tier == _OBJECT:
        ours, theirs = one.region_depth, other.region_depth
        return ours - theirs if ours and theirs else theirs - ours
    if difference := is_within(one, other) - is_within(other, one):
        return difference
    return len(one.adjectives) - len(other.adjectives) or _depth_over(one.kind, other.kind)


def is_within(one: Rank, other: Rank) -> bool:
    """Whether everything that the first describes, the second does."""
    has_kind = other.kind is None or (one.kind is not None and one.kind.is_a(other.kind))
    return has_kind and one.adjectives >= other.adjectives


def _depth_over(one: Kind | None, other: Kind | None) -> int:
    if one is None or other is None:
        return (one is not None) - (other is not None)
    return one.is_a(other) - other.is_a(one)


def length_of(test: ir.Expr) -> int:
    """How many logical parts a condition has."""
    match test:
        case ir.And():
            return sum(map(length_of, test.operands))
        case ir.Or() if len(test.operands) > 1:
            return -1
        case ir.Not() if isinstance(test.operand, _PROPOSITIONS):
            return 2 + length_of(test.operand)
        case ir.Quantified() if _is_a_function(test):
            return length_of(test.among.test)
        case ir.Quantified():
            return 1 + length_of(test.among.test) + length_of(test.test)
        case ir.Bind():
            return int(test.calling)
        case ir.Const():
            return 0
    return 1


def _is_a_function(test: ir.Quantified) -> bool:
    """Inform reads `X is on a supporter` as `the supporter of X is a supporter`, in one part."""
    related = test.test
    if test.quantifier is not ir.SOME or not (isinstance(related, ir.Related) and related.meaning):
        return False
    relation = related.meaning.relation
    is_left = related.left is test.among.variable
    return isinstance(relation, Relation) and relation.one_left and is_left
