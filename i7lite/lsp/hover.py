"""What is said of a name when the author points at it. It is plain text, never markup."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.analysis.mentions import Named
from i7lite.analysis.phrases.reading.signatures import Phrase
from i7lite.index.actions import actions
from i7lite.index.entries import Entry, details
from i7lite.index.phrases import phrase_entry
from i7lite.index.rules import rule_entry, rulebook_entry
from i7lite.index.values import relation_entry, table_entry
from i7lite.library.values.times import format_time
from i7lite.model.entities import (
    NO_OBJECT,
    Adjective,
    Column,
    Instance,
    Property,
    Relation,
    Table,
    Variable,
)
from i7lite.model.kinds import THING, TIME, Kind
from i7lite.model.routines import Template
from i7lite.model.rules import Action, Activity, KindOfAction, Rule, Rulebook
from i7lite.model.world import World
from i7lite.source import spelling

_PLACES = {"in": "in", "on": "on", "carried": "carried by", "worn": "worn by", "part": "part of"}
_LONGEST_VALUE = 70


def description(world: World, named: Named) -> str:
    return "\n".join(_lines(_entry(world, named), ""))


def _lines(entry: Entry, indent: str) -> Iterator[str]:
    yield f"{indent}{entry.name}{entry.detail and f'  ({entry.detail})'}"
    for child in entry.children:
        yield from _lines(child, indent + "  ")


def _entry(world: World, named: Named) -> Entry:
    match named:
        case Instance():
            facts = [*_whereabouts(named), *_properties(named)]
            return Entry(named.name, named.kind.name, children=[*map(Entry, facts)])
        case Kind():
            own = [
                Entry(each.name, each.kind.name)
                for each in world.properties
                if named in each.owners
            ]
            return Entry(named.name, f"kind of {named.parent or 'value'}", children=own)
        case Property():
            owners = " and ".join(map(_owner, named.owners))
            return Entry(named.name, details(named.kind, owners and f"a property of {owners}"))
        case Adjective():
            owners = " and ".join(dict.fromkeys(_owner(each.domain) for each in named.senses))
            return Entry(named.name, f"an adjective for {owners}")
        case Variable():
            first = named.initial is not None and f"at first {_shown(named.initial, named.kind)}"
            sort = "constant" if named.constant else "variable"
            return Entry(named.name, details(f"{named.kind} {sort}", first))
        case Action():
            return next(each for each in actions(world) if each.name == named.name)
        case KindOfAction():
            patterns = [Entry(spelling(each)) for each in named.patterns]
            return Entry(named.name, "kind of action", children=patterns)
        case Activity():
            stages = map(rulebook_entry, (named.before, named.during, named.after))
            return Entry(
                named.name, "activity", children=[each for each in stages if each.children]
            )
        case Rule():
            books = (each for each in world.rulebooks.values() if named in each.places)
            entry = rule_entry(named)
            entry.children = [
                Entry(
                    f"{each.rules.index(named) + 1} of {len(each.rules)} in the {each.name} rules"
                )
                for each in books
            ]
            return entry
        case Rulebook():
            return rulebook_entry(named)
        case Phrase():
            return phrase_entry(named)
        case Table():
            return table_entry(named)
        case Column():
            return Entry(named.name, f"a table column of {named.kind.plural}")
        case Relation():
            return relation_entry(named)
    return Entry(named.name)


def _owner(owner: Kind | Instance) -> str:
    return owner.plural if isinstance(owner, Kind) else repr(owner)


def _whereabouts(instance: Instance) -> Iterator[str]:
    if instance.everywhere:
        yield "everywhere"
    elif places := instance.found_in or instance.sides:
        yield f"in {details(*places)}"
    elif instance.holder:
        yield f"{_PLACES[instance.attachment]} {instance.holder}"
    elif instance.kind.is_a(THING) and instance.where:
        yield "out of play"
    yield from (f"{way} to {target}" for way, target in instance.exits.items())


def _properties(instance: Instance) -> Iterator[str]:
    """The states that hold or that the source gives, and then the values that are not blank."""
    if states := details(
        *(
            prop.name if value else prop.opposite or f"not {prop.name}"
            for prop, value in instance.values.items()
            if prop.either_or
            and (value or prop in instance.stated or (prop.where and prop.opposite))
        )
    ):
        yield states
    for prop, value in instance.values.items():
        if not prop.either_or and value not in ("", NO_OBJECT, instance.name):
            yield f"{prop.name}: {_shown(value, prop.kind)}"


def _shown(value: object, kind: Kind) -> str:
    match value:
        case Template():
            text = str(value.source)
        case str():
            text = f'"{value}"'
        case bool():
            text = str(value).lower()
        case list():
            text = "{" + ", ".join(_shown(each, kind.parts[0]) for each in value) + "}"
        case int() if kind is TIME:
            text = format_time(value)
        case int() | float():
            text = kind.unit.format(value) if kind.unit else f"{value:.10g}"
        case _:
            text = getattr(value, "name", "...")
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."
