"""Relations in a save: the pairs that play made or broke."""

from __future__ import annotations

from typing import Any

from i7lite.library.saves.values import Reader, Writer, numbers
from i7lite.library.values.relations import Links, Partners, form_of, indexes, relate, unrelate
from i7lite.model.entities import Relation
from i7lite.model.rules import StoredAction
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.restoring import WrongKind, fits

Pair = tuple[Any, Any]
Decisions = list[tuple[Any, ...]]  # left, right, and whether the pair holds


def _pairs(partners: Partners) -> list[Pair]:
    return [(left, right) for left, rights in partners.items() for right in rights]


def _in_game(g: Game, key: Any) -> Any:
    """The same key of a relation's index, for another game."""
    if isinstance(key, Obj):
        return g.realise(key.instance)
    if isinstance(key, tuple):
        parts = (_in_game(g, each) for each in key)
        return StoredAction(*parts) if isinstance(key, StoredAction) else tuple(parts)
    return key


def write(w: Writer) -> dict[str, Any]:
    links = w.g.memory[Links]
    used = dict.fromkeys([*links.rights, *links.forms])
    section: dict[str, Any] = {}
    # One that was made in play matters only while some value, or some pair, mentions it.
    while reached := [each for each in used if each.name or id(each) in w.made_relations]:
        for relation in reached:
            del used[relation]
            if record := _record(w, relation):
                key = relation.name or f"#{w.made_relations[id(relation)]}"
                section[key] = {"relation": w.encode(relation), **record}
    return section


def _record(w: Writer, relation: Relation) -> dict[str, Any]:
    g, links = w.g, w.g.memory[Links]
    before = [_in_game(g, each) for each in _pairs(indexes(w.fresh, relation)[0])]
    after = _pairs(links.rights[relation]) if relation in links.rights else before
    record: dict[str, Any] = {}
    decisions: Decisions
    if form_of(g, relation) != form_of(w.fresh, relation):  # it was empty when that changed
        record["form"] = list(form_of(g, relation))
        decisions = [(*pair, False) for pair in before] + [(*pair, True) for pair in after]
    elif relation.in_groups:
        decisions = _regroupings(dict(before), dict(after))
    else:
        was, now = set(before), set(after)
        repeated = [(left, right) for each, left, right in links.decided if each is relation]
        decisions = [(*pair, False) for pair in (*before, *repeated) if pair not in now]
        was.difference_update(repeated)
        decisions += [(*pair, True) for pair in after if pair not in was]
    if decisions:
        record["pairs"] = [list(map(w.encode, each)) for each in dict.fromkeys(decisions)]
    is_listed_in_order = not (relation.left.has_instances and relation.right.has_instances)
    if is_listed_in_order and relation in links.rights and (record or after != before):
        record["order"] = [w.encode(each[relation]) for each in (links.rights, links.lefts)]
    return record


def _regroupings(before: dict[Any, Any], after: dict[Any, Any]) -> Decisions:
    """Each maps members to their leaders. The largest part of a group that has split stays put."""
    parts: dict[Any, dict[Any, list[Any]]] = {}
    for member, leader in before.items():
        parts.setdefault(leader, {}).setdefault(after.get(member, member), []).append(member)
    decisions: Decisions = []
    stayed: dict[Any, Any] = {}
    for leader, split in parts.items():
        largest, *others = sorted(split.values(), key=len, reverse=True)
        stayed |= dict.fromkeys(largest, leader)
        decisions += [(member, largest[0], False) for part in others for member in part]
    for member, leader in after.items():
        if member != leader and (member not in stayed or stayed[member] != stayed.get(leader)):
            decisions.append((member, leader, True))
    return decisions


def read(r: Reader, section: dict[str, Any]) -> None:
    for name, record in section.items():
        with r.fitting():
            _read_relation(r, f"the {name} relation", r.decode(record["relation"]), record)
    if r.is_edited:
        for relation in r.g.world.relations.values():
            _evict_rivals(r.g, relation)


def _read_relation(r: Reader, what: str, relation: Relation, record: dict[str, Any]) -> None:
    g, links = r.g, r.g.memory[Links]
    decisions: Decisions = []
    for left, right, holds in record.get("pairs", ()):
        with r.fitting(what, quietly=not holds):
            pair = r.decode(left), r.decode(right)
            if relation.test or (r.is_edited and not _suits(relation, pair)):
                raise WrongKind
            sides = zip(pair, (relation.left, relation.right), strict=True)
            if any(kind.has_instances and not isinstance(key, Obj) for key, kind in sides):
                raise ValueError(pair)
            decisions.append((*pair, holds))
    if relation.test:
        return
    rights, _ = indexes(g, relation)
    for left, right, _ in (each for each in decisions if not each[2]):
        unrelate(g, relation, left, right)
    if "form" in record:
        links.forms[relation] = tuple(map(bool, numbers(record["form"], 4)))
    for left, right, _ in (each for each in decisions if each[2]):
        relate(g, relation, left, right)
    with r.fitting(quietly=True):
        order = [r.decode(each) for each in record.get("order", ())]
        if order and (set(_pairs(order[0])) == set(_pairs(rights)) or not r.is_edited):
            links.rights[relation], links.lefts[relation] = order


def _suits(relation: Relation, pair: Pair) -> bool:
    sides = zip(pair, (relation.left, relation.right), strict=True)
    return all(
        kind in key.kinds if isinstance(key, Obj) else isinstance(key, tuple) or fits(key, kind)
        for key, kind in sides
    )


def _evict_rivals(g: Game, relation: Relation) -> None:
    """Where a property holds the one partner, a pair made in play ends any new one against it."""
    prop = relation.left_property or relation.right_property
    is_exclusive = relation.symmetric or (relation.one_left and relation.one_right)
    if prop and is_exclusive and prop.kind.has_instances:
        owners = [each for each in g.objects if each.provides(prop.slot)]
        taken = {getattr(each, prop.slot) for each in owners if prop.slot in each.assigned}
        for owner in owners:
            partner = getattr(owner, prop.slot)
            if partner and partner in taken and prop.slot not in owner.assigned:
                setattr(owner, prop.slot, NOTHING)
