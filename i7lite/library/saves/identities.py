"""How the things in a story are recognised after an edit: by a name, and by a place.

Either may be edited, so long as the other is not. Neither is ever a position in the source.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from i7lite.model import ir, kinds
from i7lite.model.entities import Instance, Table
from i7lite.model.grammar import Topic
from i7lite.model.routines import Template
from i7lite.model.rules import Rule, StoredAction
from i7lite.model.world import World
from i7lite.runtime.encoding import story_routines
from i7lite.source import ARTICLES, Word, Words, span_of, spelling

_HOLDERS_NAMED = 5  # of a coin in a purse in a sack, when none of them has a name of its own
_ORDINARY_WORDS = 60  # of a rule, which are enough to tell it from another with the same preamble


class Identity(NamedTuple):
    name: str
    place: str


Listing = Iterator[tuple[Identity, Any]]


def family_of(instance: Instance) -> str:
    for kind in (kinds.ROOM, kinds.THING, kinds.OBJECT):
        if instance.kind.is_a(kind):
            return kind.name
    return "value"


def rule_name(rule: Rule) -> str:
    built_in = f"{rule.home.name} {rule.pattern}" if rule.home else ""
    return rule.name or spelling(rule.where) or built_in


def _wording(value: Any) -> str:
    """Of a constant in a table."""
    match value:
        case None:
            return ""
        case Template():
            return str(value.source)[1:-1]
        case Topic():
            return " ".join(value.texts)
        case list() | StoredAction():
            return f"{{{', '.join(map(_wording, value))}}}"
        case str() | int() | float():
            return str(value)
    return (repr(value) if isinstance(value, Instance) else getattr(value, "name", "")).casefold()


def rows(table: Table) -> Listing:
    """A row's name is its first entry, and its place is the rest. It stands for its index."""
    for index, entries in enumerate(zip(*table.columns.values(), strict=True)):
        first, *rest = map(_wording, entries)
        yield Identity(first, "\t".join(rest).rstrip("\t")), index


class Identities:
    """Each public method lists one family, in source order."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._namesakes = Counter(repr(each).casefold() for each in world.instances)

    def instances(self, family: str) -> Listing:
        for each in self._world.instances:
            if family_of(each) == family:
                place = self._whereabouts(each) if each.kind.is_object else each.kind.name
                yield Identity(repr(each).casefold(), place.casefold()), each

    def _whereabouts(self, instance: Instance) -> str:
        """`red coin in purse carried Ann`."""
        plain = ((prop, instance.values.get(prop)) for prop in instance.stated)
        stated = (
            repr(value) if isinstance(value, Instance) else f"{prop.name}={value}"
            for prop, value in plain
            if isinstance(value, Instance | int)
        )
        words = [*sorted(stated), instance.kind.name]
        for _ in range(_HOLDERS_NAMED):
            if not instance.holder:
                break
            words += instance.attachment, repr(instance.holder)
            instance = instance.holder
            if self._namesakes[repr(instance).casefold()] == 1:
                break
        return " ".join(words)

    def rules(self) -> Listing:
        for rule in self._world.rules:
            words = [word for each in rule.body.body if rule.where for word in each.where]
            yield Identity(rule_name(rule).casefold(), " ".join(words[:_ORDINARY_WORDS])), rule

    def texts(self) -> Listing:
        """Those with substitutions, and the plain ones that play might copy."""
        for each in self._world.templates:
            source = each.source
            place = self._owner((source,)) if isinstance(source, Word) else ""
            yield Identity(str(source), place), each
        for text, place in self._plain_texts():
            if isinstance(text, str) and text:
                yield Identity(f'"{text}"', place), text

    def _plain_texts(self) -> Iterator[tuple[Any, str]]:
        for node, where in self._code():
            if isinstance(node, ir.Const):
                yield node.value, self._owner(where)
        for table in self._world.tables:
            for entries in table.columns.values():
                yield from ((each, table.name.casefold()) for each in entries)

    def alternatives(self) -> Listing:
        for key, (words, _, _) in self._world.alternatives.items():
            file, start, end = span_of(words)
            yield Identity(f"[{file.text[start:end]}]", self._owner(words)), key

    def past_conditions(self) -> Listing:
        for each in self._world.past_conditions:
            words = (word for word in each.wording.split() if word not in ARTICLES)
            yield Identity(" ".join(words), self._owner(each.test.where)), each

    def descriptions(self) -> Listing:
        """Each goes by the phrase that it is in."""
        for node, where in self._code():
            if isinstance(node, ir.Description):
                yield Identity(" ".join(where), self._owner(where)), node

    def _code(self) -> Iterator[tuple[ir.Node, Words]]:
        for routine in story_routines(self._world):
            where = routine.where
            for node in (node for statement in routine.body for node in statement.walk()):
                if isinstance(node, ir.Statement) and node.where:
                    where = node.where
                yield node, where

    def _owner(self, words: Words) -> str:
        """The rule, phrase, table, property or variable that these words belong to."""
        if not words:
            return ""
        starts, names = self._owners.get(words[0].file, ((), ()))
        at = bisect_right(starts, words[0].start)
        return names[at - 1].casefold() if at else ""

    @cached_property
    def _owners(self) -> dict[object, tuple[tuple[int, ...], tuple[str, ...]]]:
        by_file: dict[object, dict[int, str]] = {}
        for start, name in self._beginnings():
            if isinstance(start, Word):
                by_file.setdefault(start.file, {}).setdefault(start.start, name)
        return {
            file: (starts := tuple(sorted(names)), tuple(names[each] for each in starts))
            for file, names in by_file.items()
        }

    def _beginnings(self) -> Iterator[tuple[object, str]]:
        world = self._world
        texts = {each.routine for each in world.templates}
        yield from ((each.where[0], rule_name(each)) for each in world.rules if each.where)
        yield from ((each.where[0], each.name) for each in world.tables if each.where)
        for routine in world.routines:
            if routine.where and routine not in texts:
                yield routine.where[0], spelling(routine.where)
        for value, name in self._held_values():
            if isinstance(value, Template):
                yield value.source, name

    def _held_values(self) -> Iterator[tuple[object, str]]:
        world = self._world
        yield from ((each.initial, each.name) for each in world.variables)
        for prop in world.properties:
            yield from ((d.value, f"{prop.name} of {k.name}") for k, d in prop.defaults.items())
        for owner in world.instances:
            yield from ((owner.values.get(p), f"{p.name} of {owner}") for p in owner.stated)
        for rule in (each for each in world.rules if not each.where):
            yield from ((r.text, f"{rule.name} ({r.letter})") for r in rule.responses.values())
