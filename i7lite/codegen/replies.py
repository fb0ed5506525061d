"""Many rules only print some words and stop. They need not be compiled."""

from __future__ import annotations

from i7lite.model import ir, primitives
from i7lite.model.routines import Native
from i7lite.runtime.game import Game


def plain_reply(body: list[ir.Statement]) -> Native | None:
    """A function that does what the body does, if that is no more than `say "Sorry." instead`."""
    match body:
        case [ir.Print(text, opening=True)]:
            return _replying(text, None, None)
        case [ir.Print(text, opening=True), ir.Return(ir.Const(bool(decides))), *_]:
            return _replying(text, None, decides)
        case [
            ir.Print(text, opening=True),
            ir.Do(ir.Call(outcome, [], primitive=primitives.SUCCEED | primitives.FAIL)),
            ir.Return(ir.TRUE),
            *_,
        ]:
            return _replying(text, outcome, True)
    return None


def _replying(text: str, outcome: Native | None, decides: bool | None) -> Native:
    def reply(g: Game, *unused: object) -> bool | None:
        g.out.say(text)
        if outcome:
            outcome(g)
        return decides

    return reply
