"""A story's entities by their identities, and finding in it those that an older save mentions."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from i7lite.library.saves.identities import Identities, Identity, Listing, rows
from i7lite.model.entities import Table
from i7lite.model.routines import READING
from i7lite.runtime.game import Game
from i7lite.runtime.program import Program
from i7lite.runtime.state import Baseline, baseline_of

INSTANCES = ("room", "thing", "object", "value")  # one that is renamed is another altogether

_ALIKE = 0.7  # from 0 to 1: how much of a name must be left for it to count as reworded
_COMPARED = 400  # characters
_MOST_COMPARISONS = 20_000  # past which the rest count as gone


def digest(*parts: object) -> str:
    return f"{zlib.crc32(ascii(parts).encode()):08x}"


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one[:_COMPARED], other[:_COMPARED], autojunk=False).ratio()


class Family:
    """The entities of one sort. Those with the same identity are a group, in source order."""

    def __init__(self, listing: Listing, can_be_reworded: bool) -> None:
        self.groups: dict[Identity, list[Any]] = {}
        self.found: dict[Any, tuple[Identity, int]] = {}  # with its position in its group
        self._can_be_reworded = can_be_reworded
        self._by_name: dict[str, list[Identity]] = {}
        self._by_place: dict[str, list[Identity]] = {}
        for identity, entity in listing:
            if identity not in self.groups:
                self._by_name.setdefault(identity.name, []).append(identity)
                self._by_place.setdefault(identity.place, []).append(identity)
            group = self.groups.setdefault(identity, [])
            self.found.setdefault(entity, (identity, len(group)))
            group.append(entity)

    def rivals(self, identities: Iterable[Identity]) -> set[Identity]:
        """The others that one of these might be taken for, if it were edited."""
        given = set(identities)
        lists = [self._by_name[name] for name in {each.name for each in given}]
        if self._can_be_reworded:
            lists += [self._by_place[place] for place in {each.place for each in given}]
        return set().union(*lists) - given

    def successors(
        self, old: list[Identity], rivals: set[str]
    ) -> tuple[dict[Identity, Identity], set[Identity]]:
        """What each old group has become, unless it is gone; and those for which that is a guess.

        `rivals` has the digests of other old groups, which no group here can have become.
        """
        found = {each: each for each in old if each in self.groups}
        taken, doubtful = set(found), set()
        scores: list[tuple[float, Identity, Identity]] = []
        lost = [each for each in old if each not in found]
        new = (each for each in self.groups if lost and each not in taken)
        unclaimed = Family(((e, e) for e in new if digest(*e) not in rivals), self._can_be_reworded)
        allowance = _MOST_COMPARISONS
        for before in lost:
            moved = unclaimed._by_name.get(before.name, [])
            reworded = unclaimed._by_place.get(before.place, []) if self._can_be_reworded else []
            if len(moved) != 1:
                allowance -= len(moved) + len(reworded)
                if allowance < 0:
                    continue
            scores += [(1 + _likeness(before.place, each.place), before, each) for each in moved]
            likely = ((_likeness(before.name, e.name), before, e) for e in reworded if not moved)
            scores += [each for each in likely if each[0] >= _ALIKE]
        best: dict[Identity, float] = {}
        for score, before, after in sorted(scores, key=lambda each: -each[0]):
            if after in taken:
                continue
            if before not in found:
                found[before], best[before] = after, score
                taken.add(after)
            elif score == best[before]:
                doubtful.add(before)
        return found, doubtful


class Catalogue:
    """Each family is listed when it is first needed."""

    def __init__(self, program: Program, baseline: Baseline) -> None:
        self.baseline = baseline
        identities = Identities(program.world)
        self._families: dict[str | Table, Family] = {}
        self._listings: dict[str, Callable[[], Listing]] = {
            **{family: partial(identities.instances, family) for family in INSTANCES},
            "rule": identities.rules,
            "text": identities.texts,
            "alternatives": identities.alternatives,
            "past condition": identities.past_conditions,
            "description": identities.descriptions,
        }

    def family(self, sort: str | Table) -> Family:
        """A table stands for its rows."""
        with READING:
            if sort not in self._families:
                listing = rows(sort) if isinstance(sort, Table) else self._listings[sort]()
                self._families[sort] = Family(listing, can_be_reworded=sort not in INSTANCES)
            return self._families[sort]


def catalogue_of(program: Program, g: Game) -> Catalogue:
    with READING:
        if Catalogue not in program.cache:
            program.cache[Catalogue] = Catalogue(program, baseline_of(program, g))
    found: Catalogue = program.cache[Catalogue]
    return found
