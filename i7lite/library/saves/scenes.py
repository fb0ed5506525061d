"""Scenes that an edit has added or altered. The records of the rest are among `memories`."""

from __future__ import annotations

from collections.abc import Collection

from i7lite.library.play.scenes import Scenes
from i7lite.library.saves.catalogue import digest
from i7lite.library.saves.history import holds_now
from i7lite.library.saves.values import Reader, Writer
from i7lite.model.rules import Scene, SceneEnd
from i7lite.runtime.game import Game


def _awaited(g: Game, scene: Scene) -> list[SceneEnd]:
    is_happening = g.memory[Scenes].happening.get(g.realise(scene.instance))
    return scene.endings if is_happening else [scene.beginning] if is_happening is None else []


def _digest(end: SceneEnd) -> str:
    causes = [each.rules.name.casefold() for each in end.anchors]
    return digest(
        end.rules.name.casefold(), *causes, *(end.condition.where if end.condition else ())
    )


def write(w: Writer) -> list[str]:
    """What the scenes are waiting for. Play has kept watch for these, whatever holds now."""
    scenes = w.g.world.scenes.values()
    return [_digest(end) for scene in scenes for end in _awaited(w.g, scene)]


def read(r: Reader, watched: Collection[str]) -> None:
    if not r.is_edited:
        return
    g, records = r.g, r.g.memory[Scenes]
    first_began = next(iter(records.began_at.values()), g.time_of_day)
    reached = {end for scene in g.world.scenes.values() for end in _ends_reached(r, scene)}
    for scene in g.world.scenes.values():
        named = g.realise(scene.instance)
        if named not in records.happening and scene.beginning.with_play:
            records.happening[named], records.began_at[named] = True, first_began
            records.ending[named] = None
            if scene.beginning.rules.rules:
                r.misfits.append(f"the rules for when {named} begins have not been run")
        for end in _awaited(g, scene):
            if _digest(end) in watched or g.ended:
                continue
            if reached & set(end.anchors) or (end.condition and holds_now(g, end.condition.run)):
                change = "begun" if end is scene.beginning else "ended"
                r.misfits.append(f"{named} might already have {change}")


def _ends_reached(r: Reader, scene: Scene) -> list[SceneEnd]:
    records, named = r.g.memory[Scenes], r.g.realise(scene.instance)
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
