"""Printing rules' lettered responses."""

from __future__ import annotations

from typing import Any

from i7lite.model.rules import Response
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Text
from i7lite.runtime.texts import print_text


def text_of(g: Game, response: Response) -> Text:
    return g.responses.get(response, response.text)


def issue(g: Game, response: Response, names: dict[str, Any]) -> None:
    """Print a response, with no newline after it. `names` are the locals that it may mention."""
    outer = g.response_names, g.prior_named_object, g.prior_named_count
    g.response_names, g.prior_named_object, g.prior_named_count = names, NOTHING, 0
    activity = g.standard.issuing_the_response_text
    if activity.customised or g.tracers:
        activities.carry_out(g, activity, response)
    else:
        g.out.pending = True
        print_text(g, g.responses.get(response, response.text))
        g.succeeded = g.result = None  # as running the activity would leave them
    g.response_names, g.prior_named_object, g.prior_named_count = outer


def print_current_text(g: Game, response: Response) -> None:
    g.out.pending = True
    print_text(g, text_of(g, response))


def say(g: Game, letter: str, **names: Any) -> None:
    """`say "..." (A)` in the running rule: a newline follows if the original ends a sentence."""
    assert g.rule is not None
    response = g.rule.responses[letter]
    g.out.say()
    issue(g, response, names)
    if response.ends_sentence:
        g.out.write("\n")


def refuse(g: Game, letter: str = "A", **names: Any) -> bool:
    """Stop the action. Only the player is told why."""
    if g.actor is g.player:
        say(g, letter, **names)
    g.succeeded = g.result = None
    return True


def respond(g: Game, rule: str, letter: str, **variables: Any) -> None:
    """Print any rule's response, with no newline, while variables such as `noun` are rebound."""
    outer = g.rebind(variables)
    issue(g, g.world.named_rules[rule].responses[letter], {})
    g.restore(outer)
