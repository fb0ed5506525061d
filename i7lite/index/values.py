"""Variables, tables, relations, scenes and test scripts."""

from __future__ import annotations

from i7lite.index.entries import Entry, details
from i7lite.model.entities import Relation, Table
from i7lite.model.rules import Scene
from i7lite.model.world import World
from i7lite.source import spelling


def values(world: World) -> list[Entry]:
    groups = {
        "Variables": [
            Entry(each.name, details(each.kind, each.constant and "constant"), each.where)
            for each in world.variables
            if not each.shared
        ],
        "Tables": [table_entry(table) for table in world.tables],
        "Relations": [
            relation_entry(each) for each in world.relations.values() if not each.direction
        ],
        "Scenes": [_scene(scene) for scene in world.scenes.values()],
        "Tests": [Entry(test.name, " / ".join(test.commands), test.where) for test in world.tests],
    }
    return [Entry(title, children=entries) for title, entries in groups.items() if entries]


def table_entry(table: Table) -> Entry:
    rows = max(map(len, table.columns.values()), default=0)
    columns = (f"{column.name} ({column.kind})" for column in table.columns)
    return Entry(
        table.name, details(f"{rows} row{'' if rows == 1 else 's'}", *columns), table.where
    )


def relation_entry(relation: Relation) -> Entry:
    left, right = (
        f"one {kind}" if single else kind.plural
        for kind, single in (
            (relation.left, relation.one_left),
            (relation.right, relation.one_right),
        )
    )
    return Entry(relation.name, f"{left} to {right}", relation.where)


def _scene(scene: Scene) -> Entry:
    ends = [("begins", scene.beginning), *((f"ends {end.name}", end) for end in scene.endings)]
    causes = [
        Entry(f"{verb.strip()} when {spelling(words)}", where=words)
        for verb, end in ends
        for words in end.causes
    ]
    return Entry(scene.instance.name, "", scene.instance.where, causes, whole=True)
