"""`group ... together`: which things a list should keep side by side."""

from __future__ import annotations

from collections.abc import Hashable

from i7lite.library.declare import phrase
from i7lite.runtime.descriptions import Described
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import Obj
from i7lite.runtime.texts import peek


class Groups(Memory):
    """What is grouped: under a name, or else with a first member and perhaps with articles."""

    named: dict[Obj, str] = {}
    unnamed: dict[Obj, tuple[Obj, bool]] = {}


def group_of(g: Game, thing: Obj) -> str | tuple[Obj, bool] | None:
    groups = g.memory[Groups]
    return groups.unnamed.get(thing) or peek(g, thing.list_grouping_key) or None


def forget_groups(g: Game) -> None:
    groups = g.memory[Groups]
    for thing in groups.named:
        thing.list_grouping_key = ""
    groups.named, groups.unnamed = {}, {}


def gather_groups(g: Game, holder: Obj) -> None:
    """Really reorder a holder's contents: each scattered group in turn moves to the end."""
    places: dict[Hashable, list[int]] = {}
    for position, thing in enumerate(holder.contents):
        if group := group_of(g, thing):
            places.setdefault(group, []).append(position)
    if not places:
        return
    order = list(range(len(holder.contents)))
    while scattered := next((each for each in places.values() if _is_scattered(each, order)), None):
        order = [position for position in order if position not in scattered] + scattered
    holder.contents = tuple(holder.contents[position] for position in order)


def _is_scattered(members: list[int], order: list[int]) -> bool:
    return order.index(members[-1]) - order.index(members[0]) >= len(members)


def _group_unnamed(g: Game, described: Described, articles: bool) -> None:
    members, groups = described.members(), g.memory[Groups]
    if members:
        groups.unnamed = groups.unnamed | dict.fromkeys(members, (members[0], articles))


@phrase("group (description of objects) together")
def _group(g: Game, described: Described) -> None:
    _group_unnamed(g, described, articles=False)


@phrase("group (description of objects) together giving articles")
def _group_with_articles(g: Game, described: Described) -> None:
    _group_unnamed(g, described, articles=True)


@phrase("group (description of objects) together as (text)")
def _group_as(g: Game, described: Described, name: str) -> None:
    groups = g.memory[Groups]
    for thing in described.members():
        thing.list_grouping_key = g.store.touch(groups.named)[thing] = name
        g.store.touch(groups.unnamed).pop(thing, None)
