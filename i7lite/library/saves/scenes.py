"""Scenes that an edit has added or altered. The records of the rest are among `memories`."""

from __future__ import annotations

from i7lite.library.play.scenes import Scenes
from i7lite.library.saves.history import holds_now
from i7lite.library.saves.values import Reader
from i7lite.model.rules import Scene, SceneEnd


def settle(r: Reader) -> None:
    g, records = r.g, r.g.memory(Scenes)
    first_began = next(iter(records.began_at.values()), g.time_of_day)
    reached = {end for scene in g.world.scenes.values() for end in _ends_reached(r, scene)}
    for scene in g.world.scenes.values():
        named, beginning = g.realise(scene.instance), scene.beginning
        if named not in records.happening and beginning.with_play:
            records.happening[named], records.began_at[named] = True, first_began
            records.ending[named] = None
            if beginning.rules.rules:
                r.misfits.append(f"the rules for when {named} begins have not been run")
        is_happening = records.happening.get(named)
        awaited = scene.endings if is_happening else [beginning] if is_happening is None else []
        for end in awaited:
            was_tied = not (is_happening and named.recurring) and reached & set(end.anchors)
            if was_tied or (end.condition and holds_now(g, end.condition.run)):
                change = "ended" if is_happening else "begun"
                r.misfits.append(f"{named} might already have {change}")


def _ends_reached(r: Reader, scene: Scene) -> list[SceneEnd]:
    records, named = r.g.memory(Scenes), r.g.realise(scene.instance)
    reached = [scene.beginning] if named in records.began_at else []
    if named in records.ended_at:
        reached.append(scene.endings[0])
    if name := records.ending.get(named):
        end = next((e for e in scene.endings if e.name.casefold() == name.casefold()), None)
        if end is None:
            r.misfits.append(f"{named} can no longer end {name}")
        records.ending[named] = end.name if end else ""
        reached += [end] if end else []
    return reached
