"""`The Chase begins when ...` and `The Chase ends happily when ...`."""

from __future__ import annotations

from itertools import pairwise

from i7lite.analysis.declarations.common import new_name, unknown
from i7lite.analysis.phrases import fragments
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Instance
from i7lite.model.kinds import SCENE
from i7lite.model.rules import Scene, SceneEnd
from i7lite.model.world import World
from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Words, spelling, without_article
from i7lite.syntax.declaration_nodes import SceneChange
from i7lite.wording import before, fits, matches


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
    named = (each for each in meanings if isinstance(each, Instance))
    return next(filter(None, map(world.scenes.get, named)), None)


def _changed_end(analysis: Analysis, change: SceneChange) -> SceneEnd:
    world = analysis.world
    scene = _find_scene(world, change.scene)
    if scene is None:
        hint = messages.DECLARE_SCENE
        raise unknown(analysis, change.scene, "a scene", (each.name for each in world.scenes), hint)
    analysis.mentions.note(change.scene, scene.instance)
    if change.begins and not scene.instance.where:
        raise Mistake(messages.BUILT_IN_SCENE_BEGUN.at(change.words, scene=quoted(change.scene)))
    if change.begins and change.ending:
        raise Mistake(messages.BEGINNING_NAMED.at(change.ending))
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
    end.causes.append(words)
    if fits("play begins", words):
        end.with_play = True
        if not change.begins:
            analysis.problems.add(messages.SCENE_ENDS_AS_PLAY_BEGINS.at(words))
    elif fits("play ends", words):
        raise Mistake(
            messages.SCENE_TIED_TO_END_OF_PLAY.at(words, change="begin" if change.begins else "end")
        )
    elif anchor := _anchor(analysis, words):
        end.anchors.append(anchor)
        analysis.mentions.note(words, anchor.rules)
    elif end.condition:
        raise Mistake(
            messages.SECOND_SCENE_CONDITION.at(
                change.words, scene=quoted(change.scene), note=conditions.get(end, ())
            )
        )
    else:
        end.condition = fragments.condition(analysis, words)
        conditions[end] = words
        if any(pair == ("(", "called") for pair in pairwise(words)):
            analysis.problems.add(messages.CALLED_IN_SCENE_CONDITION.at(words))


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
            hint = messages.DECLARE_ENDING.format(ending=spelling(words))
            raise unknown(analysis, manner, f"an ending of {quoted(name)}", known, hint)
    return None
