"""Saves from Python, which also keep chance, UNDO, files and any question that is waiting."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from i7lite.api.turns import Turn
from i7lite.library import saves as contents
from i7lite.library.saves import format_1, sites
from i7lite.runtime import saves, snapshots
from i7lite.runtime.host import Host, SaveError
from i7lite.runtime.origins import Origin
from i7lite.runtime.restoring import game_in_state
from i7lite.runtime.session import Session
from i7lite.runtime.state import baseline_of

Fields = dict[str, Any]
Follow = Callable[[Session], None] | None  # is given a session before it first runs


def save(session: Session, turn: Turn) -> str:
    program, host, snapshot = session.program, session.host, snapshots.take(session)
    as_turn_began = game_in_state(program, session.new_game(), snapshot.start.state)
    has_begun = as_turn_began.stage != "starting"
    resume = {
        "chance": snapshots.packed(snapshot.start.chance),
        "lines": snapshots.answers_as_data(session.this_turn),
        "files": [[*key, text] for key, text in host.files.items()],
        "transcript": host.transcript,
        "turn": asdict(turn),
        "exact": snapshots.as_data(snapshot),
    }
    changes = contents.changes_of(program, as_turn_began) if has_begun else None
    return saves.write(program, session.game, changes, resume)


def restored(old: Session, text: str) -> tuple[Session, list[str], Turn | None]:
    """A session that has been run, what no longer fits, and the saved turn if it still holds."""
    saved = saves.read(old.program, old.game, text)
    with saves.refusing_damage():
        session, misfits = _from_changes(old, saved)
        if saved["resume"] and not saved["edited"]:
            # The exact state is not kept in any one layout, so another version's may not do.
            with suppress(SaveError), saves.refusing_damage():
                turn = saved["resume"]["turn"]
                turn["problems"] = tuple(turn["problems"])
                return _exactly(old, saved, session), [], Turn(**turn)
    return session, misfits, None


def restored_as_if_edited(old: Session, text: str, follow: Follow) -> tuple[Session, list[str]]:
    """With no UNDO, and showing the turn so far again, even if the story is the same."""
    saved = saves.read(old.program, old.game, text)
    with saves.refusing_damage():
        return _from_changes(old, saved, follow)


def _host(old: Session, saved: Fields) -> Host:
    host, resume = type(old.host)(), saved["resume"] or {}
    if "files" in resume:
        host.files = {(sort, name): str(text) for sort, name, text in resume["files"]}
        host.transcript = resume["transcript"]
    else:
        host.files = dict(old.host.files)
    return host


def _from_changes(old: Session, saved: Fields, follow: Follow = None) -> tuple[Session, list[str]]:
    program, resume = old.program, saved["resume"] or {}
    session = Session(program, _host(old, saved))
    g = session.game
    misfits = contents.restore(program, g, saved)
    has_turn = "lines" in resume
    chance = snapshots.unpacked(resume["chance"]) if has_turn else old.random.getstate()
    session.origins = [Origin(0, baseline_of(program, g).state_of(g, {}), chance)]
    session.random.setstate(chance)
    g.refuel()
    session.retyped.extend(snapshots.answers_from_data(resume.get("lines", [])))
    if follow:
        follow(session)
    session.run()
    session.host.files = _host(old, saved).files  # what the turn so far wrote is there already
    return session, misfits


def _exactly(old: Session, saved: Fields, roughly: Session) -> Session:
    """Raises `ValueError` unless the replay ends where the save says that it should."""
    resume = saved["resume"]
    is_format_1 = saved[saves.MARK] == 1
    snapshot = format_1.snapshot(resume) if is_format_1 else snapshots.from_data(resume["exact"])
    for origin in (snapshot.start, *snapshot.origins):
        sites.update_keys(old.program.world, origin.state)
    if is_format_1:
        snapshot = format_1.with_script_lines(old.program, _host(old, saved), snapshot)
    session = snapshots.resume(old.program, _host(old, saved), snapshot)
    session.run()
    began = (each.origin_at(-1).state or {} for each in (session, roughly))
    one, other = (_gist(each) for each in began)
    if one != other or not session.is_caught_up or len(session.answers) != len(snapshot.answers):
        raise ValueError
    return session


def _gist(state: dict[str, Any]) -> list[Any]:
    variables = state["globals"].get("variables", {})
    return [variables.get(name) for name in ("turn count", "location", "score")]
