"""A session as data, from which an exact twin can be made, UNDO and chance included."""

import struct
from base64 import b64decode, b64encode
from contextlib import suppress
from typing import Any, NamedTuple

from i7lite.runtime.host import Host, SaveError
from i7lite.runtime.meter import Usage
from i7lite.runtime.origins import Origin, origin_before, renumbered
from i7lite.runtime.program import Program
from i7lite.runtime.saves import checksum
from i7lite.runtime.session import Session, TakenBack

_GENERATOR = "<625I"  # the state of a Mersenne Twister


class Snapshot(NamedTuple):
    """A twin replays the answers since `start`. It needs the origins only for a long UNDO."""

    start: Origin
    origins: list[Origin]
    answers: list[Any]
    undo_points: list[int]
    last_line: int

    def cut_at(self, origin: Origin) -> "Snapshot":
        cut = origin.position
        return Snapshot(
            self.start._replace(position=self.start.position - cut),
            renumbered(self.origins[self.origins.index(origin) :], cut),
            self.answers[cut:],
            [each - cut for each in self.undo_points if each >= cut],
            self.last_line - cut,
        )


def mark(session: Session) -> Snapshot:
    """A snapshot that is quick to take, though slow to resume."""
    origins, undo_points = session.origins[:], list(session.undo_points)
    return Snapshot(origins[-1], origins, session.answers[:], undo_points, session.last_line)


def for_retelling(session: Session) -> Snapshot:
    """One whose twin replays all that has happened since the last line, and little else."""
    index = session.checkpoints.latest_before(session.last_line)
    origin = origin_before(session.origins, session.last_line)
    if index is not None:
        with suppress(SaveError):  # a state that cannot be kept can still be replayed
            origin = session.origin_at(index)
    return mark(session)._replace(start=origin, origins=[origin]).cut_at(origin)


def for_copying(session: Session) -> Snapshot:
    """The session must be waiting for its host, or finished."""
    return mark(session)._replace(start=session.origin_at(-1))


def take(session: Session) -> Snapshot:
    """As `for_copying`, but with no more of the log than UNDO needs."""
    snapshot = for_copying(session)
    needed = min([snapshot.last_line, *snapshot.undo_points])
    if snapshot.origins[-1].position < session.checkpoints[0].position <= needed:
        snapshot.origins.append(session.origin_at(0))
    return snapshot.cut_at(origin_before(snapshot.origins, needed))


def before_interruption(session: Session, marked: Snapshot) -> Snapshot:
    """The marked snapshot, made quick to resume if what is left of the session can be trusted."""
    position = len(marked.answers)
    is_sound = session.is_in_turn and session.origins == marked.origins
    index = session.checkpoints.latest_before(position)
    if is_sound and session.answers[:position] == marked.answers and index is not None:
        return marked._replace(start=session.origin_at(index))
    return marked


def resume(
    program: Program, host: Host, snapshot: Snapshot, sort: type[Session] = Session
) -> Session:
    """A session that, once it is run, catches up without showing anything."""
    session = sort(program, host, 0)
    session.origins, session.answers = snapshot.origins[:], snapshot.answers[:]
    session.undo_points.extend(snapshot.undo_points)
    session.last_line, session.shown = snapshot.last_line, len(snapshot.answers)
    session.start_from(snapshot.start)
    return session


def packed(chance: tuple[Any, ...]) -> str:
    return b64encode(struct.pack(_GENERATOR, *chance[1])).decode()


def unpacked(text: str) -> tuple[Any, ...]:
    try:
        return 3, struct.unpack(_GENERATOR, b64decode(text)), None
    except struct.error as error:
        raise ValueError(text) from error


def answers_as_data(answers: list[Any]) -> list[Any]:
    return [{"undone": packed(a.chance)} if isinstance(a, TakenBack) else a for a in answers]


def answers_from_data(data: list[Any]) -> list[Any]:
    return [TakenBack(unpacked(a["undone"])) if isinstance(a, dict) else a for a in data]


def as_data(snapshot: Snapshot) -> dict[str, Any]:
    """For JSON. Only a replay could check it, so it has a checksum of its own."""
    data = {
        "origins": [
            [each.position, each.state, packed(each.chance), list(each.used)]
            for each in (snapshot.start, *snapshot.origins)
        ],
        "answers": answers_as_data(snapshot.answers),
        "undo": snapshot.undo_points,
        "last line": snapshot.last_line,
    }
    return data | {"checksum": checksum(data)}


def from_data(data: dict[str, Any]) -> Snapshot:
    if "checksum" in data and data["checksum"] != checksum(data):
        raise ValueError
    start, *origins = (
        Origin(position, state, unpacked(chance), Usage(*used))
        for position, state, chance, used in data["origins"]
    )
    answers = answers_from_data(data["answers"])
    return Snapshot(start, origins, answers, data["undo"], data["last line"])
