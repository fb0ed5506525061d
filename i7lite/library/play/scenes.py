"""Scenes: beginning and ending them, and what a story may ask about them."""

from __future__ import annotations

from i7lite.library.declare import adjective, condition, implements, rule, value
from i7lite.library.parser.testing.declaring import command
from i7lite.library.play.clock import DAY
from i7lite.model import primitives
from i7lite.model.kinds import SCENE
from i7lite.model.rules import Place, Rulebook, Scene, SceneEnd
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import Obj
from i7lite.runtime.rulebooks import Decision, follow
from i7lite.runtime.texts import peek, print_text_of

_MOST_CHANGES = 22  # in one check, after which the scenes are taken to be going round in circles


class Scenes(Memory):
    """Each record is keyed by the scene, and lacks it until there is something to say."""

    happening: dict[Obj, bool] = {}
    began_at: dict[Obj, int] = {}
    ended_at: dict[Obj, int] = {}
    # The latest one's name; None if begun since.
    ending: dict[Obj, str | None] = {}
    monitored: bool = False


@rule("scene changing", "scene change machinery rule", place=Place.LISTED_LAST)
def _(g: Game) -> Decision:
    for _change in range(_MOST_CHANGES):
        if not _change_one(g):
            return None
    g.out.write(">--> The scene change machinery is stuck.\n")


def _change_one(g: Game) -> bool:
    """Make the first change whose condition holds. True if there was one."""
    records, objects = g.memory[Scenes], g.objects
    for scene in g.world.scenes.values():
        named = objects[scene.instance.index]
        happening = records.happening.get(named)
        if happening is None and scene.beginning.with_play:
            _bring_about(g, scene, scene.beginning)
            continue  # it is not asked whether it ends until some later search
        for end in _possible_ends(scene, named, happening):
            if end.condition and end.condition.run(g):
                _bring_about(g, scene, end)
                return True
    return False


def _possible_ends(scene: Scene, named: Obj, happening: bool | None) -> list[SceneEnd]:
    if happening:
        return scene.endings[::-1]
    return [scene.beginning] if happening is None or named.recurring else []


def _bring_about(g: Game, scene: Scene, end: SceneEnd) -> None:
    g.meter.spend(100)  # scenes can be tied to one another in a ring
    named = g.objects[scene.instance.index]
    if end is scene.beginning:
        _begin(g, scene, named)
    else:
        _finish(g, scene, named, end)


def _begin(g: Game, scene: Scene, named: Obj) -> None:
    records, touch = g.memory[Scenes], g.store.touch
    _trace(g, scene, "begins")
    touch(records.happening)[named] = True
    _follow_general_rules(g, g.standard.when_scene_begins, named)
    follow(g, scene.beginning.rules)
    touch(records.began_at)[named] = g.time_of_day
    touch(records.ending)[named] = None
    _follow_ties(g, scene.beginning)


def _finish(g: Game, scene: Scene, named: Obj, end: SceneEnd) -> None:
    plain = scene.endings[0]
    _trace(g, scene, "ends")
    g.store.touch(g.memory[Scenes].happening)[named] = False
    if end is not plain:
        _record_ending(g, named, plain)
        _trace(g, scene, f"ends {end.name}")
        follow(g, end.rules)
        _record_ending(g, named, end)
        _follow_ties(g, end)
    follow(g, plain.rules)
    _follow_general_rules(g, g.standard.when_scene_ends, named)
    if end is plain:
        _record_ending(g, named, plain)
    _follow_ties(g, plain)


def _record_ending(g: Game, named: Obj, end: SceneEnd) -> None:
    records = g.memory[Scenes]
    g.store.touch(records.ended_at)[named] = g.time_of_day
    g.store.touch(records.ending)[named] = end.name


def _follow_general_rules(g: Game, book: Rulebook, named: Obj) -> None:
    g.scene_being_changed = named
    follow(g, book, named)


def _follow_ties(g: Game, cause: SceneEnd) -> None:
    records = g.memory[Scenes]
    for scene in g.world.scenes.values():
        named = g.objects[scene.instance.index]
        for end in (scene.beginning, *scene.endings):
            if cause not in end.anchors:
                continue
            if end in _possible_ends(scene, named, records.happening.get(named)):
                _bring_about(g, scene, end)


def _trace(g: Game, scene: Scene, change: str) -> None:
    if g.memory[Scenes].monitored:
        g.out.write(f"[Scene '{scene.instance.name}' {change}]\n")


@command("scenes", "scenes on")
def _(g: Game) -> None:
    """List the scenes so far, and trace their changes from now on."""
    records = g.memory[Scenes]
    records.monitored = True
    for scene in g.all(SCENE):
        if _is_happening(g, scene):
            status = f"playing (for {_since_beginning(g, scene)} mins now)"
        elif scene in records.ended_at:
            status = f"ended {records.ending[scene]}".strip()
        else:
            continue
        g.out.write(f"Scene '{scene.instance.name}' {status}\n")
    g.out.say('(Scene monitoring now switched on. Type "scenes off" to switch it off again.)\n')


@command("scenes off")
def _(g: Game) -> None:
    g.memory[Scenes].monitored = False
    g.out.say('(Scene monitoring now switched off. Type "scenes" to switch it on again.)\n')


@rule("when scene begins", "scene description text rule", "a scene")
def _(g: Game) -> Decision:
    scene = g.parameter
    if peek(g, scene.description):
        g.out.say()
        print_text_of(g, scene, scene.description)
        g.out.term()
        g.out.paragraph_break()


@adjective("happening", SCENE)
def _is_happening(g: Game, scene: Obj) -> bool:
    return g.memory[Scenes].happening.get(scene, False)


condition("(scene) has happened")(lambda g, scene: scene in g.memory[Scenes].began_at)
condition("(scene) has not happened")(lambda g, scene: scene not in g.memory[Scenes].began_at)
condition("(scene) has ended")(lambda g, scene: scene in g.memory[Scenes].ended_at)
condition("(scene) has not ended")(lambda g, scene: scene not in g.memory[Scenes].ended_at)


@implements(primitives.SCENE_ENDING)
def _latest_ending(g: Game, scene: Obj) -> str | None:
    """The name of the scene's ending: "" for the plain one, and None unless it is over."""
    return g.memory[Scenes].ending.get(scene)


def _time_of(g: Game, scene: Obj, times: dict[Obj, int], done: str) -> int:
    if scene not in times:
        g.problem(f"The scene {scene} has not {done}, so there is no time when it did.")
    return times.get(scene, g.time_of_day)


@value("time when (scene) began", "time")
def _when_begun(g: Game, scene: Obj) -> int:
    return _time_of(g, scene, g.memory[Scenes].began_at, "begun")


@value("time when (scene) ended", "time")
def _when_ended(g: Game, scene: Obj) -> int:
    return _time_of(g, scene, g.memory[Scenes].ended_at, "ended")


@value("time since (scene) began", "time")
def _since_beginning(g: Game, scene: Obj) -> int:
    return (g.time_of_day - _when_begun(g, scene)) % DAY


@value("time since (scene) ended", "time")
def _since_ending(g: Game, scene: Obj) -> int:
    return (g.time_of_day - _when_ended(g, scene)) % DAY
