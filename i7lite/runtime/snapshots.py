"""A session as JSON data, from which an exact twin can be made, UNDO and chance included.

A snapshot is the state at the session's oldest checkpoint, and the answers given since.
"""

from __future__ import annotations

import struct
from base64 import b64decode, b64encode
from typing import Any

from i7lite.runtime.host import Host
from i7lite.runtime.program import Program
from i7lite.runtime.restoring import Restorer
from i7lite.runtime.session import Session, TakenBack
from i7lite.runtime.state import State, baseline_of

Snapshot = dict[str, Any]

_GENERATOR = "<625I"  # the state of a Mersenne Twister


def _packed(chance: tuple[Any, ...]) -> str:
    return b64encode(struct.pack(_GENERATOR, *chance[1])).decode()


def _unpacked(text: str) -> tuple[Any, ...]:
    return 3, struct.unpack(_GENERATOR, b64decode(text)), None


def state_as_turn_began(session: Session) -> State | None:
    """None during start-up. May raise `SaveError`."""
    g = session.checkpoints[-1].game
    baseline = baseline_of(session.program, g)
    encoder = baseline.encoder(session.checkpoints.changes_since(-1))
    if encoder.as_it_was(vars(g))["stage"] == "starting":
        return None
    with g.trial():
        return baseline.changes(g, encoder)


def take(session: Session, from_origin: bool = False) -> Snapshot:
    """The session must be waiting for its host, or finished."""
    oldest = session.checkpoints[0]
    state, chance, start = session.oldest_state(), oldest.chance, oldest.position
    if state is None or from_origin:
        (state, chance), start = session.origin, 0
    return {
        "state": state,
        "chance": _packed(chance),
        "answers": [
            {"undone": _packed(each.chance)} if isinstance(each, TakenBack) else each
            for each in session.answers[start:]
        ],
        "undo": [position - start for position in session.undo_points],
    }


def resume(program: Program, host: Host, snapshot: Snapshot) -> Session:
    """A session that, once it is run, catches up without showing anything."""
    session = Session(program, host, 0)
    chance = _unpacked(snapshot["chance"])
    session.random.setstate(chance)
    session.origin = snapshot["state"], chance
    if snapshot["state"] is not None:
        g = session.game
        Restorer(baseline_of(program, g), g, edited=False).restore(snapshot["state"])
    session.answers = [
        TakenBack(_unpacked(each["undone"])) if isinstance(each, dict) else each
        for each in snapshot["answers"]
    ]
    session.undo_points.extend(snapshot["undo"])
    session.shown = len(session.answers)
    return session


def starting_from(session: Session) -> Session:
    """Make a session, not yet run, take its game's present state for its origin."""
    g = session.game
    baseline = baseline_of(session.program, g)
    state = baseline.changes(g, baseline.encoder({}), exact=True)
    session.origin = state, session.random.getstate()
    return session
