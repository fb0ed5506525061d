"""`The Chase begins when ...` and `The Chase ends happily when ...`."""

from __future__ import annotations

from itertools import pairwise

from i7lite.analysis.declarations.common import new_name, unknown
from i7lite.analysis.phrases import fragments
from i7lite.analysis.state import Analysis
from i7lite.model.kinds import SCENE
from i7lite.model.rules import Scene, SceneEnd
from i7lite.model.world import World
from i7lite.problems import Mistake, quoted
from i7lite.source import Words, spelling, without_article
from i7lite.syntax.declaration_nodes import SceneChange
from i7lite.wording import before, fits, matches

_INSTEAD_OF_PLAY = "Tie it to another scene, or to a condition that comes true during play."


def settle_scenes(analysis: Analysis, changes: list[SceneChange]) -> None:
    """Give every scene its ends, and each end whatever brings it about."""
    world = analysis.world
    for instance in world.instances:
        if instance.kind is SCENE and instance not in world.scenes:
            world.add_scene(instance)
    ends = []
    for change in changes:
        with analysis.problems:
            ends.append((_changed_end(analysis, change), change))
    conditions: dict[SceneEnd, Words] = {}
    for end, change in ends:
        with analysis.problems:
            _add_cause(analysis, end, change, conditions)


def _find_scene(world: World, words: Words) -> Scene | None:
    meanings = (*world.names.get(without_article(words), ()), *world.names.get(words, ()))
    return next((scene for each, scene in world.scenes.items() if each in meanings), None)


def _changed_end(analysis: Analysis, change: SceneChange) -> SceneEnd:
    world = analysis.world
    scene = _find_scene(world, change.scene)
    if scene is None:
        hint = "Only scenes begin and end. Declare one with a sentence like 'The Chase is a scene'."
        raise unknown(analysis, change.scene, "a scene", (each.name for each in world.scenes), hint)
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
    analysis: Analysis, end: SceneEnd, change: SceneChange, conditions: dict[SceneEnd, Words]
) -> None:
    words = change.condition
    if fits("play begins", words):
        end.with_play = True
        if not change.begins:
            message = "No scene is happening yet when play begins, so this never ends one."
            analysis.problems.warning("bad-scene", words, message, _INSTEAD_OF_PLAY)
    elif fits("play ends", words):
        message = f"A scene cannot {'begin' if change.begins else 'end'} when play ends."
        raise Mistake("bad-scene", words, message, _INSTEAD_OF_PLAY)
    elif anchor := _anchor(analysis, words):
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
        end.condition = fragments.condition(analysis, words)
        conditions[end] = words
        if any(pair == ("(", "called") for pair in pairwise(words)):
            analysis.problems.inform_refuses(words, "Leave out the '(called ...)'.")


def _anchor(analysis: Analysis, words: Words) -> SceneEnd | None:
    """The end meant by `the Chase begins` or `the Chase ends happily`."""
    world = analysis.world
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
            raise unknown(analysis, manner, f"an ending of {quoted(name)}", known, hint)
    return None
