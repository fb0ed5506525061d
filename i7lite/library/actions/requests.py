"""Asking other people to do things."""

from __future__ import annotations

from i7lite.library.attempts import attempt
from i7lite.library.declare import rule
from i7lite.runtime.game import Game
from i7lite.runtime.responses import respond
from i7lite.runtime.rulebooks import Decision, fail, follow, succeed


@rule(None, "requested actions require persuasion rule", A="[The noun] [have] better things to do.")
def _(g: Game) -> Decision:
    if not g.request:
        return None
    was_pending, g.out.pending = g.out.pending, False
    decider = follow(g, g.standard.persuasion)
    if g.succeeded:
        g.out.pending = was_pending
        return None
    if not g.ended and not g.out.pending:
        _reply(g, "requested actions require persuasion rule")
    g.reason_the_action_failed = decider or g.reason_the_action_failed
    return fail(g)


@rule(None, "carry out requested actions rule", A="[The noun] [are] unable to do that.")
def _(g: Game) -> Decision:
    if not g.request:
        return None
    g.request = False
    obeyed = attempt(g, g.action, g.noun, g.second_noun, actor=g.actor)
    if not obeyed and not g.ended and not follow(g, g.standard.unsuccessful_attempt_by):
        _reply(g, "carry out requested actions rule")
    g.request = True
    follow(g, g.standard.after)
    return succeed(g)


def _reply(g: Game, rule_name: str) -> None:
    respond(g, rule_name, "A", noun=g.actor)
    g.out.write("\n")
