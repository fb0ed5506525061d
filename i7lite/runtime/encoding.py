"""Story values as JSON data. Entities go by their names, so that a save outlives small edits."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from i7lite.model.entities import Relation
from i7lite.model.rules import StoredAction
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING
from i7lite.runtime.values import Described
from i7lite.source import spelling

_FORM = ("one_left", "one_right", "symmetric", "in_groups")


class Unsavable(Exception):
    """A value has no name by which it could be found again."""


def _entities(g: Game) -> Iterator[tuple[str, Any]]:
    world = g.world
    yield "nothing", NOTHING
    yield from ((each.instance.name or each.kind.name, each) for each in g.objects)
    yield from (("rule " + (each.name or spelling(each.where)), each) for each in world.rules)
    for rule in world.rules:
        yield from ((f"{rule.name} ({key})", each) for key, each in rule.responses.items())
    yield from ((getattr(t.source, "text", t.source), t) for t in world.templates)
    yield from (("topic " + " ".join(each.texts), each) for each in world.topics)
    yield from (("table " + each.name, each) for each in world.tables)
    yield from (("verb " + name, each) for name, each in world.verbs.by_infinitive.items())
    for book in world.rulebooks.values():
        yield from (("outcome " + each.name, each) for each in book.outcomes)
    for name, meanings in world.names.items():
        yield from ((f"{type(each).__name__} {' '.join(name)}", each) for each in meanings)


class Codec:
    """Converts one game's values. Each container becomes a list that starts with a tag."""

    def __init__(self, g: Game) -> None:
        self._by_name: dict[str, Any] = {}
        self._names: dict[int, str] = {}
        self._made_relations: dict[int, Any] = {}  # those that were made in play
        seen: Counter[str] = Counter()
        for name, entity in _entities(g):
            if id(entity) not in self._names:
                seen[name] += 1
                unique = name if seen[name] == 1 else f"{name} #{seen[name]}"
                self._by_name[unique], self._names[id(entity)] = entity, unique

    def encode(self, value: Any) -> Any:
        if value is None or isinstance(value, bool | int | float | str):
            return value
        if id(value) in self._names:
            return {"name": self._names[id(value)]}
        if isinstance(value, dict):
            return ["dict", *(self.encode(part) for pair in value.items() for part in pair)]
        if isinstance(value, StoredAction):
            return ["action", *map(self.encode, value)]
        if isinstance(value, list | tuple | set):
            tag = next(sort for sort in (list, tuple, set) if isinstance(value, sort)).__name__
            return [tag, *map(self.encode, value)]
        if isinstance(value, Described):  # its test is code, so only its members can be kept
            return ["description", *map(self.encode, value.members())]
        if isinstance(value, Relation):
            return self._encode_relation(value)
        raise Unsavable(repr(value))

    def _encode_relation(self, relation: Relation) -> Any:
        number = self._made_relations.setdefault(id(relation), len(self._made_relations))
        sides = self.encode(relation.left), self.encode(relation.right)
        return ["relation", number, relation.name, *sides, *(vars(relation)[key] for key in _FORM)]

    def decode(self, data: Any) -> Any:
        """Raises LookupError, TypeError or ValueError if the data is not for this story."""
        if isinstance(data, dict):
            return self._by_name[data["name"]]
        if not isinstance(data, list):
            return data
        parts = [self.decode(part) for part in data[1:]]
        match data[0]:
            case "dict":
                return dict(zip(parts[::2], parts[1::2], strict=True))
            case "action":
                return StoredAction(*parts)
            case "description":
                return Described(parts.__contains__, lambda: parts)
            case "relation":
                return self._made_relations.setdefault(parts[0], Relation(*parts[1:]))
        return {"list": list, "tuple": tuple, "set": set}[data[0]](parts)
