"""Values in a save. Each entity goes by a label, and the save says what its labels stand for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from i7lite.library.saves.catalogue import INSTANCES, Catalogue, digest
from i7lite.library.saves.identities import Identity, family_of, rule_name
from i7lite.model import kinds
from i7lite.model.entities import NO_OBJECT, Instance, Relation, Table
from i7lite.model.free_locals import free_locals
from i7lite.model.kinds import Kind
from i7lite.model.routines import Template
from i7lite.model.rules import Rule
from i7lite.runtime.descriptions import Described
from i7lite.runtime.encoding import Decoder, Encoder, Missing, description_again
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.restoring import WrongKind, fits

Change = dict[str, Any]  # "now", and "was" if the source stated a value

_LABEL_LENGTH = 60
_ROWS = "rows of "


def _may_hold_text(kind: Kind) -> bool:
    return kind is kinds.TEXT or (kind.constructor == "list" and _may_hold_text(kind.parts[0]))


class Writer(Encoder):
    """For one save of `g`, which it compares with the new game `fresh`."""

    def __init__(self, catalogue: Catalogue, g: Game, fresh: Game) -> None:
        super().__init__(catalogue.baseline.names, {})
        self.catalogue, self.g, self.fresh = catalogue, g, fresh
        self.origins: dict[str, list[Any]] = {}
        self._labels: dict[tuple[str | Table, Any], str] = {}
        self._uses: Counter[str] = Counter()

    def label(self, sort: str | Table, entity: Any, shown: str = "") -> str:
        """Only for a member of that family."""
        if (sort, entity) not in self._labels:
            family = self.catalogue.family(sort)
            identity, position = family.found[entity]
            label = shown or identity.name
            if len(label) > _LABEL_LENGTH:
                label = label[:_LABEL_LENGTH] + "..."
            plain = label
            while not label or label in self.origins:
                self._uses[plain] += 1
                label = f"{plain} ({self._uses[plain] + 1})"
            self._labels[sort, entity] = label
            count = len(family.groups[identity])
            self.origins[label] = [_family_name(sort), *identity, position, count]
        return self._labels[sort, entity]

    def others(self) -> dict[str, list[str]]:
        """By family, digests of what play did not change, but an edit might confuse with it."""
        mentioned: dict[str | Table, list[Identity]] = {}
        for sort, entity in self._labels:
            mentioned.setdefault(sort, []).append(self.catalogue.family(sort).found[entity][0])
        rivals = {sort: self.catalogue.family(sort).rivals(its) for sort, its in mentioned.items()}
        return {
            _family_name(sort): sorted(digest(*each) for each in identities)
            for sort, identities in rivals.items()
            if identities
        }

    def object(self, thing: Obj) -> str:
        label: str = self.encode(thing)["name"]
        return label

    def reference(self, entity: Any) -> dict[str, str] | None:
        if entity is NO_OBJECT:
            return {"name": ""}
        if isinstance(entity, Instance):
            return {"name": self.label(family_of(entity), entity, repr(entity))}
        if isinstance(entity, Rule) and entity in self.catalogue.family("rule").found:
            return {"name": self.label("rule", entity, f"'{rule_name(entity)}'")}
        if isinstance(entity, Template) and entity in self.catalogue.family("text").found:
            return {"name": self.label("text", entity)}
        plain = super().reference(entity)
        return {"the": plain["name"]} if plain else None

    def description(self, described: Described) -> list[Any]:
        code: Any = described.origin
        if code not in self.catalogue.family("description").found:
            return super().description(described)
        label = self.label("description", code)
        names = (each.name for each in free_locals(code))
        given = (part for pair in zip(names, described.locals(), strict=True) for part in pair)
        return ["live description", label, *map(self.encode, given)]

    def value(self, value: Any, kind: Kind) -> Any:
        """A plain text that the source spells out follows any mending of it there."""
        if not (value and _may_hold_text(kind)):
            return self.encode(value)
        if isinstance(value, list):
            return ["list", *(self.value(each, kind.parts[0]) for each in value)]
        if isinstance(value, str) and value in self.catalogue.family("text").found:
            return ["text", value, self.label("text", value)]
        return self.encode(value)

    def change(self, was: Any, now: Any, kind: Kind, is_stated: bool = True) -> Change:
        stated = {"was": self.encode(was)} if is_stated and not is_made_in_play(was) else {}
        return {"now": self.value(now, kind), **stated}


def _family_name(sort: str | Table) -> str:
    return _ROWS + sort.name.casefold() if isinstance(sort, Table) else sort


def is_made_in_play(value: Any) -> bool:
    return isinstance(value, Relation) and not value.name


def numbers(data: Any, count: int | None = None) -> tuple[int, ...]:
    """Raises `ValueError` unless that is what they are."""
    if count not in (None, len(data)) or not all(isinstance(each, int) for each in data):
        raise ValueError(data)
    return tuple(data)


def same(one: Any, other: Any) -> bool:
    """Whether two values are the same, though they may belong to different games."""
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(same, one, other))
    one, other = (each.instance if isinstance(each, Obj) else each for each in (one, other))
    return bool(one == other or (one != one and other != other))  # the last is for not-a-number


class Reader(Decoder):
    """Fills in `g`, a game that has not begun. If anything is raised, discard the game."""

    def __init__(
        self, catalogue: Catalogue, g: Game, changes: dict[str, Any], is_edited: bool
    ) -> None:
        super().__init__(catalogue.baseline.names, g)
        self.catalogue, self.g, self.is_edited = catalogue, g, is_edited
        self.misfits: list[str] = []  # what cannot be as if the edited story had been played
        self.origins: dict[str, list[Any]] = changes.get("names", {})
        self._others: dict[str, list[str]] = changes.get("others", {})
        self._successors: dict[str, tuple[dict[Identity, Identity], set[Identity]]] = {}

    def find(self, label: str, table: Table | None = None) -> tuple[Any, bool]:
        """What a label now stands for, and whether that is certain. Raises `Missing`."""
        sort, name, place, position, count = self.origins[label]
        family, old = self.catalogue.family(table or sort), Identity(name, place)
        if sort not in self._successors:
            mentioned = (Identity(*each[1:3]) for each in self.origins.values() if each[0] == sort)
            rivals = set(self._others.get(sort, ()))
            self._successors[sort] = family.successors(list(dict.fromkeys(mentioned)), rivals)
        successors, doubtful = self._successors[sort]
        group = family.groups[successors[old]] if old in successors else []
        if position >= len(group):
            raise Missing(label)
        # Which of two like coins was taken makes no difference.
        is_one_of_many = len(group) != count and sort not in (*INSTANCES, "text")
        return group[position], not (old in doubtful or is_one_of_many)

    def entity(self, label: str) -> Any:
        entity, is_certain = self.find(label)
        if not is_certain:
            self.misfits.append(f"there is no telling which is the old {label}")
        return entity

    def object(self, label: str) -> Obj:
        found: Obj = self.g.realise(self.entity(label) if label else NO_OBJECT)
        return found

    def referent(self, reference: dict[str, str]) -> Any:
        if "the" not in reference:
            return self.object(reference["name"])
        try:
            return super().referent({"name": reference["the"]})
        except Missing:
            raise Missing(reference["the"].removeprefix("table ")) from None

    def decode(self, data: Any, lenient: bool = False) -> Any:
        if isinstance(data, list) and data[0] == "text":
            return self._mended_text(*data[1:])
        return super().decode(data, lenient)

    def _mended_text(self, text: str, label: str) -> Any:
        if text not in self.catalogue.family("text").found:
            with self.fitting():
                return self.entity(label)
        return text

    def description(self, name: str, *given: Any) -> Described:
        code = self.entity(name)
        pairs = list(zip(given[::2], given[1::2], strict=True))
        values = []
        for local in free_locals(code):
            pair = next((each for each in pairs if each[0] == local.name), None)
            if pair is None or not (pair[1] is None or fits(pair[1], local.kind)):
                raise Missing(name)
            pairs.remove(pair)
            values.append(pair[1])
        return description_again(self.g, code, values)

    def value(self, data: Any, kind: Kind) -> Any:
        """A list loses only those entries that are gone."""
        if kind.constructor == "list" and isinstance(data, list) and data[0] == "list":
            entries = []
            for each in data[1:]:
                try:
                    entries.append(self.value(each, kind.parts[0]))
                except Missing as gone:
                    self.misfits.append(f"{gone} is gone")
            return entries
        value = self.decode(data)
        if self.is_edited and value is not None and not fits(value, kind):
            raise WrongKind
        return value

    def changed(self, what: str, change: Change, initial: Any, kind: Kind, is_stated: bool) -> Any:
        """The value that play left. If the source now starts with another, say so."""
        now = self.value(change["now"], kind)
        if not self.is_edited or not (is_stated or "was" in change) or is_made_in_play(initial):
            return now
        try:
            was = self.decode(change["was"]) if "was" in change else self.g.default(kind)
        except Missing:
            was = ...
        may_have_been_counted = kind.is_arithmetic or kind.constructor == "list"
        if not same(was, initial) and (may_have_been_counted or not same(now, initial)):
            self.misfits.append(f"{what} starts differently, but stays as play left it")
        return now

    @contextmanager
    def fitting(self, what: str = "", quietly: bool = False) -> Iterator[None]:
        """Whatever in here no longer fits the story is left out, and noted."""
        try:
            yield
        except Missing as gone:
            self.misfits += [] if quietly else [f"{gone} is gone"]
        except WrongKind:
            self.misfits += [] if quietly else [f"{what} has changed its kind"]
