"""Which of two rules is the more specific, and so runs first."""

from collections.abc import Iterator
from typing import NamedTuple

from i7lite.analysis.phrases.descriptions.specificity import Rank, compare_ranks, length_of, rank_of
from i7lite.analysis.phrases.reading.nouns import Noun
from i7lite.analysis.rules.preambles import Preamble
from i7lite.model import ir

_GOING = (
    "thing_gone_with",
    "vehicle_gone_by",
    "door_gone_through",
    "room_gone_from",
    "room_gone_to",
)
_EVERY_ACTION = 10**6

Ranks = tuple[Rank | None, ...]


class Specificity(NamedTuple):
    """All that matters about a preamble. Many rules share one."""

    constraints: int = 0
    scene: Rank | None = None
    context: int = 0
    value: Rank | None = None
    going: Ranks = (None,) * len(_GOING)
    place: Rank | None = None
    presence: Rank | None = None
    clauses: Ranks = ()
    parties: Ranks = (None, None, None)  # second noun, noun, actor
    actions: int = _EVERY_ACTION
    repetition: int | None = None  # how many counts it allows
    condition_length: int = 0
    is_going_nowhere: bool = False


def specificity_of(preamble: Preamble | None) -> Specificity:
    if preamble is None:
        return Specificity()

    def rank(noun: Noun | None) -> Rank | None:
        return rank_of(preamble.reader, noun) if noun else None

    pattern, condition, repetition = preamble.pattern, preamble.condition, preamble.repetition
    counted = [preamble.scene, preamble.value, condition or repetition]
    scene, value = rank(preamble.scene), rank(preamble.value)
    if pattern is None:
        context = sum(10 + length_of(each) for each in _alternatives(condition))
        return Specificity(sum(map(bool, counted)), scene, context, value)
    by_slot = {variable.slot: rank(noun) for variable, noun in pattern.clauses.items()}
    going = tuple([by_slot.pop(slot, None) for slot in _GOING])
    has_party = (
        pattern.any_actor or pattern.actor or any(pattern.nouns) or pattern.nowhere is not None
    )
    counted += [has_party, pattern.place, pattern.presence, any(going), by_slot]  # type: ignore[list-item]
    covered = len(pattern.actions)
    return Specificity(
        constraints=sum(map(bool, counted)),
        scene=scene,
        value=value,
        going=going,
        place=rank(pattern.place),
        presence=rank(pattern.presence),
        clauses=tuple(by_slot.values()),
        parties=(rank(pattern.nouns[1]), rank(pattern.nouns[0]), rank(pattern.actor)),
        actions=_EVERY_ACTION - covered if pattern.excluding else covered,
        repetition=repetition and repetition.breadth,
        condition_length=length_of(condition) if condition else 0,
        is_going_nowhere=bool(pattern.nowhere),
    )


def _alternatives(condition: ir.Expr | None) -> Iterator[ir.Expr]:
    if isinstance(condition, ir.Or):
        for each in condition.operands:
            yield from _alternatives(each)
    elif condition:
        yield condition


def compare(one: Specificity, other: Specificity) -> int:
    """Positive if the first is the more specific."""
    return (
        one.constraints - other.constraints
        or (compare_ranks(one.scene, other.scene) if one.scene and other.scene else 0)
        or one.context - other.context
        or compare_ranks(one.value, other.value)
        or _compare_places(one, other)
        or compare_ranks(one.presence, other.presence)
        or len(one.clauses) - len(other.clauses)
        or _compare_in_turn(one.clauses, other.clauses)
        or _compare_in_turn(one.parties, other.parties)
        or other.actions - one.actions
        or (one.repetition is not None) - (other.repetition is not None)
        or (other.repetition or 0) - (one.repetition or 0)
        or one.condition_length - other.condition_length
        or bool(one.scene) - bool(other.scene)
        or bool(one.going[3]) - bool(other.going[3])
        or one.is_going_nowhere - other.is_going_nowhere
    )


def _compare_in_turn(ours: Ranks, theirs: Ranks) -> int:
    return 0 if ours == theirs else next(filter(None, map(compare_ranks, ours, theirs)), 0)


def _compare_places(one: Specificity, other: Specificity) -> int:
    if one.going == other.going and one.place == other.place:
        return 0
    ours, theirs = ((each.going[3], each.place, each.going[4]) for each in (one, other))
    return (
        other.going[:3].count(None) - one.going[:3].count(None)
        or _compare_in_turn(one.going[:3], other.going[:3])
        or theirs.count(None) - ours.count(None)
        or compare_ranks(ours[0] or ours[1], theirs[0] or theirs[1])  # `from` against `in`
        or (compare_ranks(ours[1], theirs[1]) if ours[0] and theirs[0] else 0)
        or compare_ranks(ours[2], theirs[2])
    )
