"""The rules that decide whether one thing in a locale gets a paragraph to itself."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.library.declare import RuleBody, activity, adjective, rule
from i7lite.library.describing.list_style import Style
from i7lite.library.describing.list_writer import list_contents
from i7lite.library.describing.locale import PARAGRAPH, end_paragraph, set_priority
from i7lite.library.world.marks import mention, set_marked
from i7lite.library.world.object_tree import encloses
from i7lite.library.world.pronouns import set_pronouns
from i7lite.model.kinds import OBJECT, THING
from i7lite.model.rules import Place
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import say
from i7lite.runtime.texts import peek, print_text_of

_ON_THE_ITEM = "On [the item] "

activity("writing a paragraph about", OBJECT)


def _paragraph_rule(
    name: str, about: str = "a thing", **responses: str
) -> Callable[[RuleBody], RuleBody]:
    return rule(f"for {PARAGRAPH}", name, about, Place.SORTED, {"item": THING}, **responses)


@adjective("locale-supportable", THING)
def _is_worth_listing(g: Game, thing: Obj) -> bool:
    return not (thing.scenery or thing.mentioned or thing.undescribed)


def _has_initial_appearance(g: Game, thing: Obj) -> bool:
    return not thing.handled and bool(peek(g, thing.initial_appearance))


def _print_initial_appearance(g: Game, thing: Obj) -> None:
    g.out.say()
    print_text_of(g, thing, thing.initial_appearance)
    end_paragraph(g)


def _supports_anything_new(g: Game, item: Obj) -> bool:
    return item.is_supporter and any(_is_worth_listing(g, thing) for thing in item.contents)


def _say_what_is_on(g: Game, item: Obj) -> None:
    for thing in item.contents:
        set_marked(g, thing, not thing.mentioned)
    say(g, "A", item=item)
    list_contents(g, item, Style.AS_IN_ROOM | Style.IS_ARE | Style.MARKED_ONLY)
    end_paragraph(g, ".")


@_paragraph_rule("initial appearance on supporters rule", "a supporter")
def _initial_appearance_on_supporters(g: Game) -> None:
    for thing in g.parameter.contents:
        if _has_initial_appearance(g, thing) and not (thing.is_person or thing.undescribed):
            mention(g, thing)
            _print_initial_appearance(g, thing)


@_paragraph_rule("don't mention player's supporter in room descriptions rule")
def _dont_mention_players_supporter(g: Game) -> None:
    if encloses(g.parameter, g.player):
        set_priority(g, g.parameter, 0)


@_paragraph_rule("don't mention scenery in room descriptions rule")
def _dont_mention_scenery(g: Game) -> None:
    if g.parameter.scenery:
        set_priority(g, g.parameter, 0)


@_paragraph_rule("don't mention undescribed items in room descriptions rule")
def _dont_mention_undescribed(g: Game) -> None:
    if g.parameter.undescribed:
        set_priority(g, g.parameter, 0)


@_paragraph_rule("set pronouns from items in room descriptions rule")
def _set_pronouns(g: Game) -> None:
    if not g.parameter.mentioned:
        set_pronouns(g, g.parameter)


@_paragraph_rule("offer items to writing a paragraph about rule")
def _offer_to_writing(g: Game) -> None:
    item, out = g.parameter, g.out
    if item.mentioned:
        return
    out.soft_divide()
    activities.carry_out(g, g.standard.writing_a_paragraph_about, item)
    if out.pending:
        g.locale_paragraph_count += 1
        mention(g, item)
        out.divide()


@_paragraph_rule("use initial appearance in room descriptions rule", A=_ON_THE_ITEM)
def _use_initial_appearance(g: Game) -> None:
    item = g.parameter
    if not item.mentioned and _has_initial_appearance(g, item):
        g.locale_paragraph_count += 1
        _print_initial_appearance(g, item)
        if _supports_anything_new(g, item):
            _say_what_is_on(g, item)
        mention(g, item)


def _describe_what_is_on(g: Game, item: Obj) -> None:
    if _supports_anything_new(g, item) and not encloses(item, g.player):
        set_pronouns(g, item)
        g.locale_paragraph_count += 1
        _say_what_is_on(g, item)


@_paragraph_rule("describe what's on scenery supporters in room descriptions rule", A=_ON_THE_ITEM)
def _describe_scenery_supporters(g: Game) -> None:
    if g.parameter.scenery:
        _describe_what_is_on(g, g.parameter)


@_paragraph_rule(
    "describe what's on mentioned supporters in room descriptions rule", A=_ON_THE_ITEM
)
def _describe_mentioned_supporters(g: Game) -> None:
    item = g.parameter
    if item.mentioned and not (item.scenery or item.undescribed):
        _describe_what_is_on(g, item)
