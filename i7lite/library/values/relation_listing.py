"""Listing what relations hold, for the RELATIONS command and `show relation`."""

from __future__ import annotations

from typing import Any

from i7lite.library.declare import phrase
from i7lite.library.describing import print_a, print_the
from i7lite.library.values.relation_phrases import pairs_of
from i7lite.library.values.relations import form_of, possible_lefts, rights
from i7lite.library.values.say_values import say_series, say_value, showme
from i7lite.model.entities import Relation
from i7lite.model.kinds import Kind, relation_of
from i7lite.model.verbs import Meaning
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj

_MOST_NAMED_LONERS = 3


def list_relations(g: Game) -> None:
    """Every stored relation that the story declares."""
    meanings = {verb.meaning for verb in g.world.verbs.by_infinitive.values()}
    for relation in g.world.relations.values():
        if relation.where:
            _list_relation(g, relation)
            if relation.one_left != relation.one_right and Meaning(relation, True) in meanings:
                _list_relation(g, relation)  # Inform lists it again, for its reversal


@phrase("show relation (relation of K to L)")
def _show_relation(g: Game, relation: Relation) -> None:
    showme(g, "", relation, relation_of(relation.left, relation.right))
    _list_relation(g, relation)


def _list_relation(g: Game, relation: Relation) -> None:
    if relation.test:
        return
    if not (relation.where and relation.left.has_instances and relation.right.has_instances):
        _list_values(g, relation)
    elif form_of(g, relation).in_groups:
        _say_heading(g, relation)
        _list_groups(g, relation)
    else:
        _list_pairs(g, relation)


def _say_heading(g: Game, relation: Relation) -> None:
    g.out.write(" ".join(word.text for word in relation.where) + ":\n")


def _groups(g: Game, relation: Relation) -> list[list[Any]]:
    groups = ((member, rights(g, relation, member)) for member in possible_lefts(g, relation))
    return [group for member, group in groups if member == group[0]]


def _list_values(g: Game, relation: Relation) -> None:
    """A relation made in play, or one with a side that cannot be counted through."""
    write = g.out.write
    write(f"{relation.name.lower() or 'an anonymous relation'}:\n")
    if form_of(g, relation).in_groups:
        for group in _groups(g, relation):
            _say_group(g, group, relation.left, ", ")
        return
    for left, right in pairs_of(g, relation):
        write("  ")
        say_value(g, left, relation.left)
        write(" >=> ")
        say_value(g, right, relation.right)
        write("\n")


def _list_pairs(g: Game, relation: Relation) -> None:
    form, pairs = form_of(g, relation), pairs_of(g, relation)
    sign = ">=>"
    if form.symmetric and form.one_left:
        sign, pairs = "==", [(left, right) for left, right in pairs if left <= right]
    elif form.symmetric:
        sign, pairs = "<=>", [(left, right) for left, right in pairs if right <= left]
    if pairs:
        _say_heading(g, relation)
    bare_right = form.one_right and relation.left.is_object
    for left, right in pairs:
        g.out.write("  ")
        _say_definitely(g, left, capital=True)
        g.out.write(f"  {sign}  ")
        if bare_right:
            say_value(g, right, relation.right)
        else:
            _say_definitely(g, right, capital=False)
        g.out.write("\n")


def _say_definitely(g: Game, value: Obj, capital: bool) -> None:
    if value.is_object:
        print_the(g, value, capital=capital)
    else:
        say_value(g, value, value.kind)


def _list_groups(g: Game, relation: Relation) -> None:
    write, groups = g.out.write, _groups(g, relation)
    loners = [group[0] for group in groups if len(group) == 1]
    for group in groups:
        if len(group) > 1 and relation.left.is_object:
            write("  { ")
            say_series(g, group, lambda member: print_a(g, member))
            write(" }\n")
        elif len(group) > 1:
            _say_group(g, group, relation.left, ",  ")
    if not loners:
        return
    write("  and " if len(loners) < len(groups) else "  ")
    if relation.left.is_object and len(loners) <= _MOST_NAMED_LONERS:
        say_series(g, loners, lambda member: print_a(g, member))
        write(" in ")
    elif len(loners) > 1:
        write(f"{len(loners)} ")
    write("single-member groups\n" if len(loners) > 1 else "a single-member group\n")


def _say_group(g: Game, group: list[Any], kind: Kind, separator: str) -> None:
    for position, member in enumerate(group):
        g.out.write(separator if position else "  { ")
        say_value(g, member, kind)
    g.out.write(" }\n")
