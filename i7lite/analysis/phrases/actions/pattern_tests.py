"""An action pattern that has been read, and the test of the current action that it comes to."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.reading.citations import made_from
from i7lite.analysis.phrases.reading.nouns import Noun
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds, primitives
from i7lite.model.code import Citation
from i7lite.model.entities import Variable
from i7lite.model.kinds import OBJECT, TRUTH, Kind
from i7lite.model.rules import Action, KindOfAction, Stage
from i7lite.source import Words


def going_kinds(r: Reader) -> dict[Variable, tuple[Kind, ...]]:
    """What each clause of `going` can name."""
    return {
        r.standard.room_gone_from: (kinds.ROOM, kinds.REGION),
        r.standard.room_gone_to: (kinds.ROOM, kinds.REGION),
        r.standard.door_gone_through: (kinds.DOOR,),
        r.standard.vehicle_gone_by: (kinds.THING,),
        r.standard.thing_gone_with: (kinds.THING,),
    }


@dataclass(eq=False, repr=False)
class Pattern:
    """What an action must be like. Anything that is not set does not matter."""

    words: Words
    actor: Noun | None = None  # None for the player
    any_actor: bool = False
    request: bool = False
    actions: tuple[Action, ...] = ()
    kinds: tuple[KindOfAction, ...] = ()
    excluding: bool = False  # it is any action but those
    excluding_all: bool = False  # and those are left out only with these nouns, in this place
    nouns: tuple[Noun | None, ...] = (None, None)
    place: Noun | None = None
    presence: Noun | None = None
    clauses: dict[Variable, Noun] = field(default_factory=dict)
    nowhere: bool | None = None  # for `going nowhere` and `going somewhere`
    remarks: tuple[ir.Remark, ...] = ()
    citations: tuple[Citation, ...] = ()  # of its actions and their nouns

    def remarking(self, *remarks: ir.Remark) -> "Pattern":
        return replace(self, remarks=self.remarks + remarks) if remarks else self


def test(r: Reader, found: Pattern, whoever: bool = False, named: bool = True) -> ir.Expr:
    """Whether the current action matches. It can leave out the actor, or the action's name."""
    return propositions.conjunction([each.test for each in test_stages(r, found, whoever, named)])


def test_stages(r: Reader, found: Pattern, whoever: bool, named: bool) -> list[Stage]:
    stages = [Stage("action", each) for each in found.remarks]
    if found.excluding_all:
        name = name_test(r, replace(found, excluding=False))
        tests = [each.test for each in _circumstances(r, found)]
        stages.append(Stage("action", ir.Not(ir.And([name, *tests]))))
    else:
        stages.append(Stage("action", name_test(r, found) if named else ir.TRUE))
        stages += _circumstances(r, found)
    return stages if whoever and not found.actor else [*_actor_stages(r, found), *stages]


def _circumstances(r: Reader, found: Pattern) -> Iterator[Stage]:
    """The tests of everything but the actor and the action's name."""
    for at, noun in enumerate(found.nouns):
        if noun:
            slot = _slot_variable(r, found, at)
            yield Stage("variable", _matches(r, noun, slot), noun.words, slot.variable)
    for variable, noun in found.clauses.items():
        yield Stage("variable", _clause_test(r, variable, noun), noun.words, variable)
    if found.nowhere is not None or any(each in going_kinds(r) for each in found.clauses):
        destination = ir.Global(r.standard.room_gone_to, OBJECT)
        explicit = r.standard.room_gone_to in found.clauses
        if found.nowhere or not explicit:
            arrives = ir.Not(destination) if found.nowhere else destination
            yield Stage("destination", arrives, subject=r.standard.room_gone_to)
    if found.place:
        is_there = _place_test(r, found.place, r.variable(r.standard.actor))
        yield Stage("place", is_there, found.place.words)
    if found.presence:
        in_scope = propositions.quantified(
            r, found.presence, lambda each: r.call(primitives.IN_SCOPE, each)
        )
        yield Stage("presence", in_scope or ir.FALSE, found.presence.words)


def _matches(r: Reader, noun: Noun, term: ir.Expr) -> ir.Expr:
    return propositions.matches(r, noun, term) or ir.FALSE


def name_test(r: Reader, found: Pattern) -> ir.Expr:
    tests: list[ir.Expr] = [ir.Invoke(each.test, [], TRUTH) for each in found.kinds]
    if found.actions:
        names = ir.Const(frozenset(found.actions), kinds.VALUE)
        tests.insert(0, ir.Compare("in", r.variable(r.standard.action), names))
    if not tests:
        return ir.TRUE
    test = made_from(ir.Or(tests), *found.citations)
    return ir.Not(test) if found.excluding else test


def _actor_stages(r: Reader, found: Pattern) -> list[Stage]:
    actor, request = r.variable(r.standard.actor), r.variable(r.standard.request)
    is_player = ir.Compare("is", actor, r.variable(r.standard.player))
    asked = Stage("request", request if found.request else ir.Not(request), (), request.variable)
    if found.actor:
        means_player = found.actor.words[-1] in ("player", "yourself")
        tests = [_matches(r, found.actor, actor), ir.TRUE if means_player else ir.Not(is_player)]
        is_meant = propositions.conjunction(tests)
        return [asked, Stage("actor", is_meant, found.actor.words, actor.variable)]
    return [asked] if found.any_actor else [Stage("actor", is_player, (), actor.variable), asked]


def _slot_variable(r: Reader, found: Pattern, at: int) -> ir.Global:
    slots = [each.slots[at].kind for each in found.actions if at < len(each.slots)]
    noun = found.nouns[at]
    if not slots or slots[-1].is_object or (found.excluding and noun and noun.domain.is_object):
        return r.variable(r.standard.second_noun if at else r.standard.noun)
    if slots[-1] is kinds.TOPIC:
        return r.variable(r.standard.topic_understood)
    return ir.Global(r.world.understood(slots[-1]), slots[-1])


def _is_region(noun: Noun) -> bool:
    return noun.domain.is_a(kinds.REGION)


def _clause_test(r: Reader, variable: Variable, noun: Noun) -> ir.Expr:
    value = ir.Global(variable, variable.kind)
    return (
        in_place(r, noun, value)
        if variable.slot.startswith("room_gone")
        else _matches(r, noun, value)
    )


def in_place(r: Reader, noun: Noun, room: ir.Expr) -> ir.Expr:
    """Whether a value is the one described or, given a region, is a room in it."""
    if not _is_region(noun):
        return _matches(r, noun, room)
    inside = propositions.quantified(r, noun, lambda each: r.call(primitives.WITHIN, room, each))
    return inside or ir.FALSE


def _place_test(r: Reader, noun: Noun, actor: ir.Expr) -> ir.Expr:
    if noun.is_value and noun.value:
        return r.call(primitives.WITHIN, actor, noun.value)
    return in_place(r, noun, r.call(primitives.ROOM_OF, actor))
