"""The tree of kinds, with their properties and instances."""

from __future__ import annotations

from collections import defaultdict

from i7lite.index.entries import Entry, details
from i7lite.model.entities import Instance, Property
from i7lite.model.kinds import Kind
from i7lite.model.world import World


def kinds(world: World) -> list[Entry]:
    narrower: defaultdict[Kind | None, list[Kind]] = defaultdict(list)
    for kind in world.kinds:
        narrower[kind.parent].append(kind)
    instances: defaultdict[Kind, list[Instance]] = defaultdict(list)
    for instance in world.instances:
        instances[instance.kind].append(instance)

    def entry(kind: Kind) -> Entry:
        children = [_property(each) for each in world.properties if kind in each.owners]
        children += _instances(instances[kind])
        children += map(entry, narrower[kind])
        about = "kind" if kind.is_object else "kind of value"
        return Entry(kind.name, about, kind.where, children)

    return [entry(kind) for kind in narrower[None]]


def _property(prop: Property) -> Entry:
    if prop.either_or:
        return Entry(
            f"can be {prop.name}" + (prop.opposite and f" or {prop.opposite}"), "", prop.where
        )
    return Entry(f"has {prop.name}", prop.kind.name, prop.where)


def _instances(instances: list[Instance]) -> list[Entry]:
    """One entry for the lot: the rooms topic has each thing's line."""
    if not instances:
        return []
    nameless = sum(not each.name for each in instances)
    names = details(*(each.name for each in instances), nameless and f"{nameless} with no name")
    return [Entry(f"= {names}", changed=any(each.where for each in instances))]
