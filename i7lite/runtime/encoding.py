"""Story values as JSON data, in which entities go by their names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import copysign, isfinite
from typing import Any

from i7lite.model import ir
from i7lite.model.entities import NO_OBJECT, Instance, Relation
from i7lite.model.free_locals import free_locals
from i7lite.model.grammar import Topic
from i7lite.model.kinds import Constructed, Kind
from i7lite.model.phrases import PhraseValue
from i7lite.model.routines import READING, Routine, Template
from i7lite.model.rules import StoredAction
from i7lite.model.world import World
from i7lite.runtime.descriptions import Described
from i7lite.runtime.game import Game
from i7lite.runtime.host import SaveError
from i7lite.runtime.objects import Obj
from i7lite.runtime.store import Changes
from i7lite.source import spelling

PLAIN = frozenset({type(None), bool, int, str})  # JSON has these already
_FORM = ("one_left", "one_right", "symmetric", "in_groups")


class Missing(Exception):
    """The story has nothing of this name."""


def _entities(world: World) -> Iterator[tuple[str, Any]]:
    yield "nothing", NO_OBJECT
    yield from ((each.name or each.kind.name, each) for each in world.instances)
    yield from (("rule " + (each.name or spelling(each.where)), each) for each in world.rules)
    for rule in world.rules:
        for letter, response in rule.responses.items():
            yield f"response {rule.name} ({letter})", response
            if isinstance(response.text, Template):
                yield f"text of {rule.name} ({letter})", response.text
    yield from ((getattr(t.source, "text", t.source), t) for t in world.templates)
    for owner in world.instances:
        texts = ((prop, t) for prop, t in owner.values.items() if isinstance(t, Template))
        yield from ((f"{prop.name} of {owner}", text) for prop, text in texts)
    yield from (("topic " + " ".join(each.texts), each) for each in world.topics)
    yield from (("table " + each.name, each) for each in world.tables)
    for table in world.tables:
        cells = (cell for entries in table.columns.values() for cell in entries)
        yield from (("topic " + " ".join(t.texts), t) for t in cells if isinstance(t, Topic))
    yield from (("verb " + name, each) for name, each in world.verbs.by_infinitive.items())
    yield from (("action " + name, each) for name, each in world.actions.items())
    yield from (("activity " + name, each) for name, each in world.activities.items())
    yield from (("relation " + name, each) for name, each in world.relations.items())
    for title, book in world.rulebooks.items():
        yield "rulebook " + title, book
        yield from (("outcome " + each.name, each) for each in book.outcomes)
    for words, meanings in world.names.items():
        yield from ((f"{type(each).__name__.lower()} {' '.join(words)}", each) for each in meanings)


class Names:
    """One name for each entity. Where several would share it, the later ones are numbered."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.entities: dict[str, Any] = {}
        self.by_id: dict[int, str] = {}
        seen: Counter[str] = Counter()
        for name, entity in _entities(world):
            if id(entity) not in self.by_id:
                seen[name] += 1
                unique = name if seen[name] == 1 else f"{name} #{seen[name]}"
                self.entities[unique], self.by_id[id(entity)] = entity, unique

    def of(self, thing: Obj) -> str:
        return self.by_id[id(thing.instance)]

    @cached_property
    def in_any_case(self) -> dict[str, Any]:
        return {name.casefold(): self.entities[name] for name in reversed(self.entities)}

    @cached_property
    def descriptions(self) -> dict[str, ir.Description]:
        """Each is named after the rule or phrase that it is in. Few stories ever store one."""
        found = {}
        seen: Counter[str] = Counter()
        with READING:
            for routine in story_routines(self._world):
                name = spelling(routine.where)
                for node in (node for statement in routine.body for node in statement.walk()):
                    if isinstance(node, ir.Description):
                        seen[name] += 1
                        found[f"{name} #{seen[name]}"] = node
        return found

    @cached_property
    def of_description(self) -> dict[object, str]:
        return {node: name for name, node in self.descriptions.items()}


def story_routines(world: World) -> list[Routine]:
    """Every rule, phrase and text that the story wrote, and the conditions of its rules."""
    others = [each.routine for each in world.templates] + [each.guard for each in world.rules]
    return [each for each in dict.fromkeys([*world.routines, *others]) if each and each.where]


def description_again(g: Game, code: ir.Description, values: Sequence[Any]) -> Described:
    """A description as a value, given those of its `free_locals`."""
    routine = Routine()
    routine.parameters, routine.body = free_locals(code), [ir.Return(code)]
    made: Described = routine.run(g, *values)
    return made


def _spelling_of_real(value: float) -> str:
    return f"{'-' if copysign(1, value) < 0 else ''}{abs(value)}"  # repr drops the sign of a NaN


class Encoder:
    """Each container becomes a list that starts with a tag. Those in `past` go as they were."""

    def __init__(self, names: Names, past: Changes) -> None:
        self.made_relations: dict[int, int] = {}  # numbers for those that were made in play
        self._names = names
        self._past = past

    def as_it_was(self, container: Any) -> Any:
        change = self._past.get(id(container))
        return change[1] if change else container

    def reference(self, entity: Any) -> dict[str, str] | None:
        name = self._names.by_id.get(id(entity))
        return {"name": name} if name else None

    def remembered(self, value: Any) -> Any:
        """Encode what the library keeps, but not for relations that no value has mentioned.

        A story may make one on every turn. They all stay if one relation may hold another.
        """
        value = self.as_it_was(value)
        if isinstance(value, dict) and all(isinstance(key, Relation) for key in value):
            sides = (kind for each in value for kind in (each.left, each.right))
            if not any(kind.constructor for kind in sides):
                value = {k: v for k, v in value.items() if k.name or id(k) in self.made_relations}
        return self.encode(value)

    def description(self, described: Described) -> list[Any]:
        if name := self._names.of_description.get(described.origin):
            return ["live description", name, *map(self.encode, described.locals())]
        return ["description", *map(self.encode, described.candidates())]  # from format 1

    def encode(self, value: Any) -> Any:
        if type(value) in PLAIN:
            return value
        if reference := self.reference(value.instance if isinstance(value, Obj) else value):
            return reference
        value = self.as_it_was(value)
        match value:
            case str() | int():
                return value
            case float():
                return value if isfinite(value) else ["real", _spelling_of_real(value)]
            case dict():
                return ["dict", *(self.encode(part) for pair in value.items() for part in pair)]
            case StoredAction():
                return ["action", *map(self.encode, value)]
            case Topic() if not value.texts:
                return ["topic"]
            case list() | tuple():
                return ["list" if isinstance(value, list) else "tuple", *map(self.encode, value)]
            case Described():
                return self.description(value)
            case Constructed():
                return ["kind", value.constructor, *map(self.encode, value.parts)]
            case PhraseValue():
                return ["phrase", value.name, self.encode(value.kind)]
            case Relation():
                number = self.made_relations.setdefault(id(value), len(self.made_relations))
                sides = self.encode(value.left), self.encode(value.right)
                return ["relation", number, value.name, *sides, *(vars(value)[k] for k in _FORM)]
        raise SaveError("The game holds a value that is not in its source, as /do can make.")


class Decoder:
    """Raises `Missing` for an unknown name; for rubbish, LookupError, TypeError or ValueError."""

    def __init__(self, names: Names, g: Game) -> None:
        self._names = names
        self._entities = names.entities
        self._g = g
        self._made_relations: dict[int, Relation] = {}

    def referent(self, reference: dict[str, str]) -> Any:
        name = reference["name"]
        entity = self._entities.get(name) or self._names.in_any_case.get(name.casefold())
        if entity is None:
            raise Missing(name)
        return self._g.realise(entity) if isinstance(entity, Instance) else entity

    def decode(self, data: Any, lenient: bool = False) -> Any:
        """If `lenient`, a list or dict loses the entries that are missing, and keeps the rest."""
        if isinstance(data, dict):
            return self.referent(data)
        if not isinstance(data, list):
            return data
        tag, *rest = data
        if tag == "dict":
            pairs = [["tuple", *pair] for pair in zip(rest[::2], rest[1::2], strict=True)]
            return dict(self._each(pairs, lenient))
        if tag in ("list", "description"):
            entries = self._each(rest, lenient)
            return entries if tag == "list" else Described(entries.__contains__, lambda: entries)
        parts = [self.decode(part, lenient) for part in rest]
        match tag:
            case "tuple":
                return tuple(parts)
            case "action":
                return StoredAction(*parts)
            case "live description":
                return self.description(*parts)
            case "real":
                return float(*parts)
            case "topic":
                return Topic(())
            case "relation":
                return self._made_relations.setdefault(parts[0], Relation(*parts[1:]))
            case "phrase":
                return self._phrase(*parts)
            case "kind":
                return Constructed(parts[0], tuple(parts[1:]))
        raise ValueError(tag)

    def description(self, name: str, *values: Any) -> Described:
        code = self._names.descriptions.get(name)
        if code is None or len(free_locals(code)) != len(values):
            raise Missing(f"a description in '{name.rpartition(' #')[0]}'")
        return description_again(self._g, code, values)

    def _phrase(self, name: str, kind: Kind) -> Any:
        """A generic phrase as used with one kind, or else the default phrase of that kind."""
        world = self._g.world
        generic = world.find(name, PhraseValue)
        with READING:
            found = generic and generic.specialise and generic.specialise(kind)
            if not found and not name.startswith("default value of "):
                raise Missing(name)
            return found or world.default_value(kind)

    def _each(self, entries: list[Any], lenient: bool) -> list[Any]:
        decoded = []
        for entry in entries:
            try:
                decoded.append(self.decode(entry, lenient))
            except Missing:
                if not lenient:
                    raise
        return decoded
