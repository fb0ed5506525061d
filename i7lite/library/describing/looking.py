"""The looking action, and the room description that follows a journey."""

from __future__ import annotations

from typing import Literal

from i7lite.library.attempts import describe_as_looking
from i7lite.library.declare import (
    action,
    activity,
    condition,
    phrase,
    responses_only,
    rule,
    substitution,
    value,
)
from i7lite.library.describing.locale import describe_locale
from i7lite.library.describing.object_names import print_name, print_the
from i7lite.library.world.marks import forget_mentions
from i7lite.library.world.object_tree import outer_holder, visibility_holder
from i7lite.model.entities import Instance
from i7lite.model.kinds import OBJECT
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.output import effect
from i7lite.runtime.responses import respond, say
from i7lite.runtime.texts import print_text_of

Mode = Literal["verbose", "brief", "superbrief"]

_CARRY_OUT = "carry out looking"
_BOLD, _ROMAN = effect("style", "", "bold"), effect("style", "", "roman")

action("looking")
activity("printing the name of a dark room")
activity("printing the description of a dark room")
responses_only("darkness name internal rule", A="Darkness")


class Descriptions(Memory):
    """The mode that the player has asked for, if any."""

    mode: Mode | None = None


def set_description_mode(g: Game, mode: Mode) -> None:
    g.memory[Descriptions].mode = mode


def description_mode(g: Game) -> Mode:
    modes: dict[Instance, Mode] = {
        g.standard.superbrief_room_descriptions_option: "superbrief",
        g.standard.abbreviated_room_descriptions_option: "superbrief",
        g.standard.brief_room_descriptions_option: "brief",
    }
    chosen = (mode for option, mode in modes.items() if g.world.uses(option))
    return g.memory[Descriptions].mode or next(chosen, "verbose")


condition("set to abbreviated room descriptions")(lambda g: description_mode(g) == "superbrief")
condition("set to sometimes abbreviated room descriptions")(
    lambda g: description_mode(g) == "brief"
)
condition("set to unabbreviated room descriptions")(lambda g: description_mode(g) == "verbose")


@phrase("produce a room description with going spacing conventions")
def describe_arrival(g: Game) -> None:
    if not g.out.done:
        g.out.write("\n")
    g.out.reset()
    describe_as_looking(g)


def _levels_around(g: Game, viewer: Obj) -> list[Obj]:
    """What the viewer is in or on, innermost first, for as far out as can be seen."""
    if g.in_darkness:
        return []
    levels = [outer_holder(viewer)]
    while outer := visibility_holder(g, levels[-1]):
        levels.append(outer)
    return levels


@value("visibility ceiling calculated", "object")
def _ceiling(g: Game) -> Obj:
    levels = _levels_around(g, g.player)
    return levels[-1] if levels else NOTHING


@value("visibility ceiling count calculated", "number")
def _level_count(g: Game) -> int:
    return len(_levels_around(g, g.player))


@phrase("calculate visibility ceiling at low level")
def _calculate_ceiling(g: Game) -> None:
    """Inform needs this before the two phrases above. Here they do their own calculating."""


def _print_ceiling(g: Game, ceiling: Obj) -> None:
    if ceiling is g.location:
        print_name(g, ceiling)
    else:
        print_the(g, ceiling, capital=True)


@substitution("the? player's surroundings")
def print_surroundings(g: Game) -> None:
    if g.in_darkness:
        activities.carry_out(
            g,
            g.standard.printing_the_name_of_a_dark_room,
            default=lambda: respond(g, "darkness name internal rule", "A"),
        )
    else:
        _print_ceiling(g, _ceiling(g))


@phrase("print the location's description")
def _print_description(g: Game) -> None:
    if g.location.description:
        out = g.out
        print_text_of(g, g.location, g.location.description)
        out.pending = True
        out.write("\n")
        out.divide()


def _visible_levels(g: Game) -> list[Obj]:
    """The actor's holders, as far out as the action's variables say, which a story may change."""
    levels: list[Obj] = []
    level = g.actor
    while len(levels) < g.visibility_level_count and (level := visibility_holder(g, level)):
        levels.append(level)
    return levels


@rule("setting action variables", "determine visibility ceiling rule", "looking")
def _determine_visibility_ceiling(g: Game) -> None:
    levels = _levels_around(g, g.player)
    g.visibility_level_count = len(levels)
    g.visibility_ceiling = levels[-1] if levels else NOTHING
    g.room_describing_action = g.action


@rule(_CARRY_OUT, "declare everything unmentioned rule", "looking")
def _declare_everything_unmentioned(g: Game) -> None:
    forget_mentions(g)


@rule(
    _CARRY_OUT,
    "room description heading rule",
    "looking",
    names={"intermediate level": OBJECT},
    A="Darkness",
    B=" (on [the intermediate level])",
    C=" (in [the intermediate level])",
)
def _heading(g: Game) -> None:
    out = g.out
    out.say()
    out.write(_BOLD)
    if g.visibility_level_count == 0:
        activities.carry_out(
            g, g.standard.printing_the_name_of_a_dark_room, default=lambda: say(g, "A")
        )
    else:
        _print_ceiling(g, g.visibility_ceiling)
    out.write(_ROMAN)
    for level in _visible_levels(g)[: g.visibility_level_count - 1]:
        letter = "B" if level.is_supporter or level.is_animal else "C"
        say(g, letter, **{"intermediate level": level})
    out.say("\n")
    out.look_spacing()


@rule(
    _CARRY_OUT,
    "room description body text rule",
    "looking",
    A="[It] [are] pitch dark, and [we] [can't see] a thing.",
)
def _body_text(g: Game) -> None:
    is_dark, mode = g.visibility_level_count == 0, description_mode(g)
    is_familiar = g.darkness_witnessed if is_dark else g.location.visited
    if mode == "superbrief" or (mode == "brief" and g.abbreviated_form_allowed and is_familiar):
        return
    if is_dark:
        activities.carry_out(
            g, g.standard.printing_the_description_of_a_dark_room, default=lambda: say(g, "A")
        )
    elif g.visibility_ceiling is g.location:
        _print_description(g)


@rule(_CARRY_OUT, "room description paragraphs about objects rule", "looking")
def _paragraphs_about_objects(g: Game) -> None:
    for level in reversed(_visible_levels(g)):
        describe_locale(g, level)


@rule(_CARRY_OUT, "check new arrival rule", "looking")
def _check_new_arrival(g: Game) -> None:
    if g.in_darkness:
        g.darkness_witnessed = True
    elif not g.location.visited:
        g.location.visited = True


@rule("report looking", "other people looking rule", A="[The actor] [look] around.")
def _other_people_looking(g: Game) -> None:
    if g.actor is not g.player:
        say(g, "A")
