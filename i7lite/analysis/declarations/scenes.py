"""`The Chase begins when ...` and `The Chase ends happily when ...`."""

from __future__ import annotations

from i7lite.analysis import phrases
from i7lite.analysis.declarations.common import new_name, unknown
from i7lite.model.kinds import SCENE
from i7lite.model.rules import Scene, SceneEnd
from i7lite.model.world import World
from i7lite.problems import Mistake, quoted
from i7lite.source import Words, without_article
from i7lite.syntax.declaration_nodes import SceneChange


def settle_scenes(world: World, changes: list[SceneChange]) -> None:
    """Give every scene its ends, and each end whatever brings it about."""
    for instance in world.instances:
        if instance.kind is SCENE and instance not in world.scenes:
            world.add_scene(instance)
    ends = []
    for change in changes:
        with world.problems:
            ends.append((_changed_end(world, change), change))
    conditions: dict[SceneEnd, Words] = {}
    for end, change in ends:
        with world.problems:
            _add_cause(world, end, change, conditions)


def _find_scene(world: World, words: Words) -> Scene | None:
    meanings = (*world.names.get(without_article(words), ()), *world.names.get(words, ()))
    return next((scene for each, scene in world.scenes.items() if each in meanings), None)


def _changed_end(world: World, change: SceneChange) -> SceneEnd:
    scene = _find_scene(world, change.scene)
    if scene is None:
        hint = "Only scenes begin and end. Declare one with a sentence like 'The Chase is a scene'."
        raise unknown(world, change.scene, "a scene", (each.name for each in world.scenes), hint)
    if change.begins and change.ending:
        message = f"A scene has only one way to begin, so {quoted(change.ending)} is out of place."
        raise Mistake("bad-scene", change.ending, message, "Write just 'begins when'.")
    return scene.beginning if change.begins else _ending(world, scene, change.ending)


def _ending(world: World, scene: Scene, words: Words) -> SceneEnd:
    name = " ".join(words)
    ending = next((each for each in scene.endings if each.name == name), None)
    if ending is None:
        new_name(words, "an ending")
        ending = world.add_scene_end(scene.instance, "ends", name)
        scene.endings.append(ending)
    return ending


def _add_cause(
    world: World, end: SceneEnd, change: SceneChange, conditions: dict[SceneEnd, Words]
) -> None:
    words = change.condition
    if words == ("play", "begins") and change.begins:
        end.with_play = True
    elif words in (("play", "begins"), ("play", "ends")):
        message = f"A scene cannot {'begin' if change.begins else 'end'} when {' '.join(words)}."
        hint = "Tie it to another scene, or to a condition that comes true during play."
        raise Mistake("bad-scene", words, message, hint)
    elif anchor := _anchor(world, words):
        end.anchors.append(anchor)
    elif end.condition:
        raise Mistake(
            "bad-scene",
            change.words,
            f"{quoted(change.scene)} already has a condition for this.",
            "Join the two conditions with 'or'.",
            (conditions.get(end, ()), "This is the other condition."),
        )
    else:
        end.condition = phrases.condition(world, words)
        conditions[end] = words


def _anchor(world: World, words: Words) -> SceneEnd | None:
    """The end meant by `the Chase begins` or `the Chase ends happily`."""
    for at, word in enumerate(words):
        if at and word in ("begins", "ends") and (scene := _find_scene(world, words[:at])):
            if word == "ends" and {"and", "or"}.isdisjoint(words[at:]):
                return _ending(world, scene, words[at + 1 :])
            if at == len(words) - 1:
                return scene.beginning
    return None
