"""The built-in objects and named values."""

from __future__ import annotations

from typing import Any

from i7lite.library.declare import setup
from i7lite.model import kinds
from i7lite.model.entities import Instance, Property
from i7lite.model.kinds import Kind
from i7lite.model.routines import Routine
from i7lite.model.world import World

_OPPOSITES = {
    "north": "south",
    "northeast": "southwest",
    "northwest": "southeast",
    "south": "north",
    "southeast": "northwest",
    "southwest": "northeast",
    "east": "west",
    "west": "east",
    "up": "down",
    "down": "up",
    "inside": "outside",
    "outside": "inside",
}

_PARSER_ERRORS = (
    "didn't understand",
    "only understood as far as",
    "didn't understand that number",
    "can only do that to something animate",
    "can't see any such thing",
    "said too little",
    "aren't holding that",
    "can't use multiple objects",
    "can only use multiple objects",
    "not sure what it refers to",
    "excepted something not included",
    "not a verb I recognise",
    "not something you need to refer to",
    "can't see it at the moment",
    "didn't understand the way that finished",
    "not enough of those available",
    "nothing to do",
    "referred to a determination of scope",
    "noun did not make sense in that context",
    "I beg your pardon",
    "can't again the addressee",
    "comma can't begin",
    "can't see whom to talk to",
    "can't talk to inanimate things",
    "didn't understand addressee's last name",
)

_NAMED_VALUES: dict[Kind, list[str]] = {
    kinds.LANGUAGE: ["English language"],
    kinds.TENSE: [
        f"{tense} tense" for tense in ("present", "past", "perfect", "past perfect", "future")
    ],
    kinds.VIEWPOINT: [
        f"{person} person {number}"
        for number in ("singular", "plural")
        for person in ("first", "second", "third")
    ],
    kinds.CASE: ["nominative", "accusative"],
    kinds.GENDER: ["neuter gender", "masculine gender", "feminine gender"],
    kinds.PARSER_ERROR: [f"{error} error" for error in _PARSER_ERRORS],
    kinds.FIGURE: ["Figure of cover"],
    kinds.SCENE: ["Entire Game"],
}


def add_named_values(world: World, kind: Kind, names: list[str]) -> None:
    for rank, name in enumerate(names, 1):
        world.add_instance(Instance(name, kind)).rank = rank


def _give(world: World, name: str, values: dict[str, Any]) -> None:
    instance = world.get(name, Instance)
    for prop, value in values.items():
        instance.values[world.get(prop, Property)] = value


@setup("model")
def _declare_objects(world: World) -> None:
    for name in _OPPOSITES:
        world.add_instance(Instance(name, kinds.DIRECTION))
    for name, opposite in _OPPOSITES.items():
        _give(world, name, {"printed name": name, "opposite": world.get(opposite, Instance)})
    world.add_instance(Instance("yourself", kinds.PERSON))
    _give(
        world,
        "yourself",
        {
            "printed name": "yourself",
            "description": "As good-looking as ever.",
            "proper-named": True,
            "privately-named": True,
            "undescribed": True,
        },
    )


@setup("model")
def _declare_named_values(world: World) -> None:
    for kind, names in _NAMED_VALUES.items():
        add_named_values(world, kind, names)
    viewpoint = world.standard.first_person_plural
    _give(world, "English language", {"adaptive text viewpoint": viewpoint})
    _give(world, "Entire Game", {"recurring": True})
    entire_game = world.add_scene(world.standard.entire_game)
    entire_game.beginning.with_play = True
    entire_game.endings[0].condition = Routine.native(lambda g: g.ended)
