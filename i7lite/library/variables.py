"""The built-in variables. Each is stored in the attribute of `Game` that its name suggests."""

from __future__ import annotations

from i7lite.library.declare import setup
from i7lite.model import kinds
from i7lite.model.entities import NO_OBJECT, Variable
from i7lite.model.kinds import NUMBER, OBJECT, SNIPPET, TEXT, TRUTH, Kind
from i7lite.model.standard import UNTITLED
from i7lite.model.world import World

_GLOBALS: dict[Kind, str] = {
    kinds.PERSON: "player, actor",
    OBJECT: "location, noun, second noun, item described, parameter-object, actor-location, "
    "item-pushed-between-rooms, current item from the multiple object list, "
    "pronoun reference object, prior named object",
    kinds.THING: "particular possession",
    NUMBER: "score, last notified score, maximum score, turn count, number understood, "
    "listing group size, locale paragraph count, release number, story creation year",
    kinds.TIME: "time of day, time understood",
    TRUTH: "darkness witnessed",
    SNIPPET: "player's command, matched text, topic understood",
    TEXT: "command prompt, left hand status line, right hand status line, story title, "
    "story author, story headline, story genre, story description",
    kinds.rule_on(): "reason the action failed",
    kinds.SCENE: "scene being changed",
    kinds.PARSER_ERROR: "latest parser error",
    kinds.TENSE: "story tense",
    kinds.VIEWPOINT: "story viewpoint",
    kinds.LANGUAGE: "language of play",
}

_INITIAL = {
    "turn count": 1,
    "release number": 1,
    "command prompt": ">",
    "story title": UNTITLED,
    "story headline": "An Interactive Fiction",
    "story genre": "Fiction",
    "left hand status line": "[the player's surroundings]",
    "right hand status line": "[if scoring option is active][score]/[turn count][end if]",
    "particular possession": NO_OBJECT,
}

_OTHER_NAMES = {
    "person asked": "actor",
    "person reaching": "actor",
    "container in question": "parameter_object",
    "supporter in question": "parameter_object",
}

# By action or rulebook: each variable's name, its kind, and its word in action patterns.
_SHARED: dict[str, list[tuple[str, Kind, str]]] = {
    "going": [
        ("room gone from", kinds.ROOM, "from"),
        ("room gone to", OBJECT, "to"),
        ("door gone through", OBJECT, "through"),
        ("vehicle gone by", OBJECT, "by"),
        ("thing gone with", OBJECT, "with"),
    ],
    "exiting": [("container exited from", OBJECT, "from")],
    "looking": [
        ("room-describing action", kinds.ACTION_NAME, ""),
        ("abbreviated form allowed", TRUTH, ""),
        ("visibility level count", NUMBER, ""),
        ("visibility ceiling", OBJECT, ""),
    ],
    "examining": [("examine text printed", TRUTH, "")],
    "specific action-processing": [
        ("action in world", TRUTH, ""),
        ("action keeping silent", TRUTH, ""),
        ("within the player's sight", TRUTH, ""),
        ("specific check rulebook", kinds.rulebook_on(), ""),
        ("specific carry out rulebook", kinds.rulebook_on(), ""),
        ("specific report rulebook", kinds.rulebook_on(), ""),
    ],
}


def _slot(name: str) -> str:
    return name.replace("'", "").replace("-", "_").replace(" ", "_")


@setup("model")
def _declare_globals(world: World) -> None:
    for kind, names in _GLOBALS.items():
        for name in names.split(", "):
            world.add_variable(name, kind, _slot(name)).initial = _INITIAL.get(name)
    for name, slot in _OTHER_NAMES.items():
        world.define(name, Variable(name, OBJECT, slot))
    world.add_variable("action", kinds.ACTION_NAME, "action", shared=True)
    world.add_variable("request", TRUTH, "request", shared=True)


@setup()
def _declare_shared(world: World) -> None:
    world.standard.story_viewpoint.initial = world.standard.second_person_singular
    for owner, variables in _SHARED.items():
        for name, kind, word in variables:
            variable = world.add_variable(name, kind, _slot(name), shared=True)
            variable.matched_as = word
            (world.actions.get(owner) or world.rulebooks[owner]).variables.append(variable)
