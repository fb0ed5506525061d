"""The stages that every action goes through, from Before to Report."""

from __future__ import annotations

from i7lite.library.actions.implicit import take_implicitly
from i7lite.library.actions.shorthand import by_player, holds
from i7lite.library.attempts import follow_specific_rules
from i7lite.library.attempts.rulebooks import INSUFFICIENT_LIGHT
from i7lite.library.declare import activity, listed, rule
from i7lite.library.world import can_reach, can_see
from i7lite.library.world.pronouns import set_pronouns
from i7lite.model.rules import Place, Rule
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import refuse, say
from i7lite.runtime.rulebooks import Decision, decide, fail, follow, succeed

GENERAL = "action-processing"
SPECIFIC = "specific action-processing"
AWARENESS = "player's action awareness"

activity("printing a refusal to act in the dark")


def _nouns_needing(g: Game, *accesses: str) -> list[Obj]:
    slots, nouns = g.action.slots, []
    if slots and slots[0].access in accesses and g.noun:
        nouns.append(g.noun)
    if len(slots) > 1 and slots[1].access in accesses and g.second_noun:
        nouns.append(g.second_noun)
    return nouns


def _blame(g: Game, culprit: Rule | None) -> bool:
    if culprit:
        g.reason_the_action_failed = culprit
    return fail(g)


@rule(
    GENERAL,
    "announce items from multiple object lists rule",
    place=Place.LISTED_FIRST,
    A="[current item from the multiple object list]: [run paragraph on]",
)
def _(g: Game) -> Decision:
    if g.current_item_from_the_multiple_object_list:
        say(g, "A")


@rule(GENERAL, "set pronouns from items from multiple object lists rule", place=Place.LISTED_FIRST)
def _(g: Game) -> Decision:
    set_pronouns(g, g.current_item_from_the_multiple_object_list)


@rule(GENERAL, "before stage rule", place=Place.LISTED_FIRST)
def _(g: Game) -> Decision:
    return follow(g, g.standard.before) is not None


@rule(
    GENERAL,
    "basic visibility rule",
    place=Place.LISTED,
    A="[It] [are] pitch dark, and [we] [can't see] a thing.",
)
def _(g: Game) -> Decision:
    if g.action.needs_light and by_player(g) and follow(g, g.standard.visibility) and g.succeeded:
        activities.carry_out(
            g, g.standard.printing_a_refusal_to_act_in_the_dark, default=lambda: say(g, "A")
        )
        return _blame(g, g.rule)


@rule("visibility", "can't act in the dark rule", place=Place.LISTED_LAST)
def _(g: Game) -> Decision:
    return g.in_darkness and decide(g, INSUFFICIENT_LIGHT)


@rule(
    GENERAL,
    "basic accessibility rule",
    place=Place.LISTED,
    A="You must name something more substantial.",
)
def _(g: Game) -> Decision:
    if g.request:
        return None
    for noun in _nouns_needing(g, "touchable", "carried"):
        if noun.is_direction:
            refuse(g)
            return _blame(g, g.rule)
        if not can_reach(g, g.actor, noun, silent=not by_player(g)):
            return _blame(g, g.rule)


@rule(GENERAL, "carrying requirements rule", place=Place.LISTED)
def _(g: Game) -> Decision:
    for noun in _nouns_needing(g, "carried"):
        if not holds(g.actor, noun) and not take_implicitly(g, noun):
            return _blame(g, g.rule)


@rule(GENERAL, "instead stage rule", place=Place.LISTED_LAST)
def _(g: Game) -> Decision:
    return follow(g, g.standard.instead) is not None


listed(GENERAL, "requested actions require persuasion rule", Place.LISTED_LAST)
listed(GENERAL, "carry out requested actions rule", Place.LISTED_LAST)


@rule(GENERAL, "descend to specific action-processing rule", place=Place.LISTED_LAST)
def _(g: Game) -> Decision:
    follow_specific_rules(g)
    return True


rule(GENERAL, "end action-processing in success rule", place=Place.LISTED_LAST)(succeed)


@rule(SPECIFIC, "work out details of specific action rule", place=Place.LISTED_FIRST)
def _(g: Game) -> Decision:
    g.action_in_world = not g.action.out_of_world
    g.action_keeping_silent = g.silent
    g.specific_check_rulebook = g.action.check
    g.specific_carry_out_rulebook = g.action.carry_out
    g.specific_report_rulebook = g.action.report


@rule(SPECIFIC, "investigate player's awareness before action rule")
def _investigate_awareness(g: Game) -> Decision:
    follow(g, g.standard.players_action_awareness)
    g.within_the_players_sight = bool(g.succeeded)


@rule(SPECIFIC, "check stage rule")
def _(g: Game) -> Decision:
    g.succeeded = None  # or a rule that just stops would inherit the awareness rules' success
    if decider := follow(g, g.specific_check_rulebook):
        g.reason_the_action_failed = decider
        return g.succeeded or fail(g)


@rule(SPECIFIC, "carry out stage rule")
def _(g: Game) -> Decision:
    follow(g, g.specific_carry_out_rulebook)


@rule(SPECIFIC, "after stage rule")
def _(g: Game) -> Decision:
    return g.action_in_world and follow(g, g.standard.after) is not None


@rule(SPECIFIC, "investigate player's awareness after action rule")
def _(g: Game) -> Decision:
    if not g.within_the_players_sight:
        _investigate_awareness(g)


@rule(SPECIFIC, "report stage rule")
def _(g: Game) -> Decision:
    if g.within_the_players_sight and not g.action_keeping_silent:
        follow(g, g.specific_report_rulebook)


rule(SPECIFIC, "last specific action-processing rule", place=Place.LAST)(succeed)


@rule(AWARENESS, "player aware of his own actions rule")
def _(g: Game) -> Decision:
    return by_player(g) and succeed(g)


@rule(AWARENESS, "player aware of actions by visible actors rule")
def _(g: Game) -> Decision:
    return not by_player(g) and can_see(g, g.player, g.actor) and succeed(g)


@rule(AWARENESS, "player aware of actions on visible nouns rule")
def _(g: Game) -> Decision:
    return g.noun.is_thing and can_see(g, g.player, g.noun) and succeed(g)


@rule(AWARENESS, "player aware of actions on visible second nouns rule")
def _(g: Game) -> Decision:
    return g.second_noun.is_thing and can_see(g, g.player, g.second_noun) and succeed(g)
