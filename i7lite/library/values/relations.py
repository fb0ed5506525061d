"""Testing and changing relations of every form.

A relation is tested by a routine, or kept in a property, or kept as pairs in `Links`. One
`in groups` is kept as pairs too: each member of a group is paired with the group's leader.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from i7lite.library.declare import implements
from i7lite.library.values.domains import all_values, can_count_through
from i7lite.model import primitives
from i7lite.model.entities import Relation
from i7lite.model.kinds import Kind
from i7lite.model.routines import Template
from i7lite.model.rules import StoredAction
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj, in_master_order
from i7lite.runtime.operations import counted
from i7lite.runtime.texts import peek

Partners = dict[Any, dict[Any, None]]  # for each value, an ordered set

_DECISIONS_KEPT = 20_000


class Form(NamedTuple):
    """What a relation allows. Play can change this for one that is kept as pairs."""

    one_left: bool
    one_right: bool
    symmetric: bool
    in_groups: bool


class Links(Memory):
    """The pairs of each relation that play has used, indexed from each side."""

    rights: dict[Relation, Partners] = {}
    lefts: dict[Relation, Partners] = {}
    forms: dict[Relation, tuple[bool, ...]] = {}  # those changed in play
    # Pairs of objects that play has broken, or made when they held already: comparing with
    # the source would not show that play has had its say.
    decided: dict[tuple[Relation, Obj, Obj], bool] = {}


def form_of(g: Game, relation: Relation) -> Form:
    changed = g.memory[Links].forms.get(relation)
    if changed:
        return Form(*changed)
    return Form(relation.one_left, relation.one_right, relation.symmetric, relation.in_groups)


def is_in_a_property(relation: Relation) -> bool:
    return bool(relation.left_property or relation.right_property)


@implements(primitives.NEW_RELATION)
def new_relation(g: Game, model: Relation) -> Relation:
    return replace(model)


@implements(primitives.RELATED)
def related(g: Game, relation: Relation, left: Any, right: Any) -> bool:
    g.meter.steps += 5  # the limit is checked by the loop or search that repeats this
    if relation.test:
        suited = not relation.where or _suit(relation, left, right)
        return suited and bool(relation.test.run(g, left, right))
    if prop := relation.left_property:
        return left is not NOTHING and _key(g, vars(right).get(prop.slot)) == _key(g, left)
    if prop := relation.right_property:
        return right is not NOTHING and _key(g, vars(left).get(prop.slot)) == _key(g, right)
    links = g.memory[Links]
    partners = links.rights[relation] if relation in links.rights else indexes(g, relation)[0]
    one = left if type(left) is Obj else _key(g, left)
    other = right if type(right) is Obj else _key(g, right)
    if form_of(g, relation).in_groups if links.forms else relation.in_groups:
        same = _leader(partners, one) == _leader(partners, other)
        return same and _suit(relation, left, right)
    return other in partners.get(one, ())


@implements(primitives.RIGHTS)
def rights(g: Game, relation: Relation, left: Any) -> list[Any]:
    """Everything to which `left` relates, in looping order."""
    if relation.test:
        pool = relation.rights(g, left) if relation.rights else all_values(g, relation.right)
    elif relation.right_property and (relation.symmetric or not relation.left_property):
        return _held(left, relation.right_property.slot)
    elif relation.left_property:
        pool = g.all(relation.right)
    else:
        return _partners(g, relation, 0, left, relation.right)
    return [each for each in counted(g, pool, 1) if related(g, relation, left, each)]


@implements(primitives.LEFTS)
def lefts(g: Game, relation: Relation, right: Any) -> list[Any]:
    """Everything that relates to `right`, in looping order."""
    if relation.test:
        pool = relation.lefts(g, right) if relation.lefts else all_values(g, relation.left)
    elif relation.left_property:
        return _held(right, relation.left_property.slot)
    elif relation.right_property:
        pool = g.all(relation.left)
    else:
        return _partners(g, relation, 1, right, relation.left)
    return [each for each in counted(g, pool, 1) if related(g, relation, each, right)]


def possible_lefts(g: Game, relation: Relation) -> Sequence[Any]:
    """Values that include all those on the left of a pair."""
    if relation.test or can_count_through(relation.left):
        return all_values(g, relation.left)
    if prop := relation.left_property:
        held = (_key(g, vars(each).get(prop.slot)) for each in g.all(relation.right))
        return _values(list(dict.fromkeys(held)), relation.left)
    return _values(list(indexes(g, relation)[0]), relation.left)


@implements(primitives.RELATE)
def relate(g: Game, relation: Relation, left: Any, right: Any) -> None:
    if relation.test:
        _change_tested(g, relation, relation.make, left, right)
        return
    if not _suit(relation, left, right) and NOTHING not in (left, right):
        g.problem(
            f"The {relation.name.lower() or 'anonymous'} relation relates {relation.left.plural} "
            f"to {relation.right.plural}, so it cannot relate {left} to {right}."
        )
        return
    form = form_of(g, relation)
    if not form.in_groups:
        for rival in lefts(g, relation, right) if form.one_left or _is_pairing(form) else ():
            unrelate(g, relation, rival, right)
        for rival in rights(g, relation, left) if form.one_right or _is_pairing(form) else ():
            unrelate(g, relation, left, rival)
    if NOTHING in (left, right):
        return
    if form.in_groups:
        _join_groups(g, relation, _key(g, left), _key(g, right))
    else:
        if related(g, relation, left, right):
            _note_decision(g, relation, left, right)
        _set_pair(g, relation, left, right, True)
        if form.symmetric:
            _set_pair(g, relation, right, left, True)


@implements(primitives.UNRELATE)
def unrelate(g: Game, relation: Relation, left: Any, right: Any) -> None:
    if relation.test:
        _change_tested(g, relation, relation.unmake, left, right)
        return
    _note_decision(g, relation, left, right)
    if related(g, relation, left, right):
        form = form_of(g, relation)
        if not form.in_groups:
            _set_pair(g, relation, left, right, False)
            if form.symmetric:
                _set_pair(g, relation, right, left, False)
        elif _key(g, left) != _key(g, right):
            _leave_group(g, relation, _key(g, left))


def _note_decision(g: Game, relation: Relation, left: Any, right: Any) -> None:
    decided, pair = g.memory[Links].decided, (relation, left, right)
    is_stated = relation.name and isinstance(left, Obj) and isinstance(right, Obj)
    if is_stated and pair not in decided and len(decided) < _DECISIONS_KEPT:
        g.store.touch(decided)[pair] = True


def _is_pairing(form: Form) -> bool:
    return form.symmetric and (form.one_left or form.one_right)


def _change_tested(g: Game, relation: Relation, change: Any, left: Any, right: Any) -> None:
    if change:
        change(g, left, right)
    else:
        g.problem(f"The {relation.name.lower()} relation is worked out, so it cannot be set.")


def _suit(relation: Relation, left: Any, right: Any) -> bool:
    return _is_of(left, relation.left) and _is_of(right, relation.right)


def _is_of(value: Any, kind: Kind) -> bool:
    return not isinstance(value, Obj) or kind in value.kinds or not kind.has_instances


def _held(owner: Obj, slot: str) -> list[Any]:
    partner = vars(owner).get(slot, NOTHING)
    return [] if partner is NOTHING else [partner]


def _key(g: Game, value: Any) -> Any:
    """A form of the value that can be hashed, and is the same for equal values."""
    if isinstance(value, Obj):
        return value
    if isinstance(value, Template):
        return peek(g, value)
    if isinstance(value, list):
        return tuple(_key(g, entry) for entry in value)
    if isinstance(value, StoredAction):
        return value._replace(actor=value.actor or g.player)
    return value


def _values(keys: Sequence[Any], kind: Kind) -> list[Any]:
    if kind.constructor == "list":
        return [_values(key, kind.parts[0]) for key in keys]
    return list(keys)


def indexes(g: Game, relation: Relation) -> tuple[Partners, Partners]:
    links = g.memory[Links]
    if relation not in links.rights:
        g.store.touch(links.rights)[relation] = {}
        g.store.touch(links.lefts)[relation] = {}
        for left, right in relation.pairs:
            relate(g, relation, g.realise(left), g.realise(right))
    return links.rights[relation], links.lefts[relation]


def _partners(g: Game, relation: Relation, side: int, value: Any, kind: Kind) -> list[Any]:
    both, key = indexes(g, relation), _key(g, value)
    if not form_of(g, relation).in_groups:
        found = list(both[side].get(key, ()))
    elif _suit(relation, value, value):
        found = list(both[1].get(_leader(both[0], key), [key]))
    else:
        found = []
    g.meter.spend(20 + 4 * len(found))
    return in_master_order(found) if kind.has_instances else _values(found, kind)


def _set_pair(g: Game, relation: Relation, left: Any, right: Any, holds: bool) -> None:
    if not is_in_a_property(relation):
        _link(g, relation, _key(g, left), _key(g, right), holds)
    for prop, owner, partner in (
        (relation.left_property, right, left),
        (relation.right_property, left, right),
    ):
        if prop:
            nobody = NOTHING if prop.kind.has_instances else g.default(prop.kind)
            setattr(owner, prop.slot, partner if holds else nobody)


def _link(g: Game, relation: Relation, left: Any, right: Any, holds: bool) -> None:
    g.meter.spend(40)
    touch = g.store.touch
    for index, one, other in zip(indexes(g, relation), (left, right), (right, left), strict=True):
        if holds:
            partners = index.get(one) or touch(index).setdefault(one, {})
            touch(partners)[other] = None
        elif one in index:
            touch(index[one]).pop(other, None)
            if not index[one]:
                del touch(index)[one]


def _leader(leaders: Partners, member: Any) -> Any:
    return next(iter(leaders.get(member, (member,))))


def _join_groups(g: Game, relation: Relation, one: Any, other: Any) -> None:
    leaders, members = indexes(g, relation)
    pair = _leader(leaders, one), _leader(leaders, other)
    larger, smaller = sorted(pair, key=lambda leader: -len(members.get(leader, ())))
    if larger != smaller:
        _link(g, relation, larger, larger, True)
        _move_members(g, relation, list(members.get(smaller, [smaller])), smaller, larger)


def _leave_group(g: Game, relation: Relation, member: Any) -> None:
    leaders, members = indexes(g, relation)
    leader = _leader(leaders, member)
    _link(g, relation, member, leader, False)
    rest = list(members[leader])
    if len(rest) == 1:
        _link(g, relation, rest[0], leader, False)
    elif member == leader:
        _move_members(g, relation, rest, leader, rest[0])


def _move_members(g: Game, relation: Relation, moved: list[Any], old: Any, new: Any) -> None:
    for member in moved:
        _link(g, relation, member, old, False)
        _link(g, relation, member, new, True)
