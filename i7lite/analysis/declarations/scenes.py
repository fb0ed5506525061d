"""`The Chase begins when ...` and `The Chase ends happily when ...`."""

from __future__ import annotations

from itertools import pairwise

from i7lite.analysis.declarations.common import new_name, unknown
from i7lite.analysis.phrases import fragments
from i7lite.model.kinds import SCENE
from i7lite.model.rules import Scene, SceneEnd
from i7lite.model.world import World
from i7lite.problems import Mistake, quoted
from i7lite.source import Words, spelling, without_article
from i7lite.syntax.declaration_nodes import SceneChange
from i7lite.wording import before, fits, matches

_INSTEAD_OF_PLAY = "Tie it to another scene, or to a condition that comes true during play."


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
    if change.begins and not scene.instance.where:
        message = f"{quoted(change.scene)} is built in, and always begins with play."
        raise Mistake("bad-scene", change.words, message, "Declare a scene of your own.")
    if change.begins and change.ending:
        message = f"A scene has only one way to begin, so {quoted(change.ending)} is out of place."
        raise Mistake("bad-scene", change.ending, message, "Write just 'begins when'.")
    return scene.beginning if change.begins else _ending(world, scene, change.ending)


def _find_ending(scene: Scene, words: Words) -> SceneEnd | None:
    return next((each for each in scene.endings if each.name == " ".join(words)), None)


def _ending(world: World, scene: Scene, words: Words) -> SceneEnd:
    ending = _find_ending(scene, words)
    if ending is None:
        new_name(words, "an ending")
        ending = world.add_scene_end(scene.instance, "ends", " ".join(words))
        scene.endings.append(ending)
    return ending


def _add_cause(
    world: World, end: SceneEnd, change: SceneChange, conditions: dict[SceneEnd, Words]
) -> None:
    words = change.condition
    if fits("play begins", words):
        end.with_play = True
        if not change.begins:
            message = "No scene is happening yet when play begins, so this never ends one."
            world.problems.warning("bad-scene", words, message, _INSTEAD_OF_PLAY)
    elif fits("play ends", words):
        message = f"A scene cannot {'begin' if change.begins else 'end'} when play ends."
        raise Mistake("bad-scene", words, message, _INSTEAD_OF_PLAY)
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
        end.condition = fragments.condition(world, words)
        conditions[end] = words
        if any(pair == ("(", "called") for pair in pairwise(words)):
            world.problems.inform_refuses(words, "Leave out the '(called ...)'.")


def _anchor(world: World, words: Words) -> SceneEnd | None:
    """The end meant by `the Chase begins` or `the Chase ends happily`."""
    if scene := _find_scene(world, before("begins", words)):
        return scene.beginning
    if scene := _find_scene(world, before("ends", words)):
        return scene.endings[0]
    for name, manner in matches("(scene) ends (manner)", words):
        if (scene := _find_scene(world, name)) and {"and", "or"}.isdisjoint(manner):
            if ending := _find_ending(scene, manner):
                return ending
            known = (each.name for each in scene.endings)
            hint = f"Declare it: '{spelling(words)} when ...'."
            raise unknown(world, manner, f"an ending of {quoted(name)}", known, hint)
    return None
