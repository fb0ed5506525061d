"""Playing a story from Python."""

from __future__ import annotations

from typing import Any, NamedTuple, Protocol

from i7lite.api.evaluating import evaluate
from i7lite.api.turns import Turn, turn_of
from i7lite.api.world import World, world_of
from i7lite.runtime import snapshots
from i7lite.runtime.host import Host
from i7lite.runtime.program import Program
from i7lite.runtime.session import Session


class Playable(Protocol):
    """A `Story`. A game is pickled with it, since compiled code cannot be."""

    @property
    def _program(self) -> Program: ...


class _Kept(NamedTuple):
    """All that a twin is made from."""

    snapshot: snapshots.Snapshot
    files: dict[tuple[str, str], str]
    transcript: str | None


class _Now(NamedTuple):
    session: Session
    turn: Turn
    unfinished: _Kept | None = None  # how things stood before a step that has not returned


class Game:
    """One play of a story, from `Story.start`. It never touches the disk."""

    _now: _Now

    def __init__(self, story: Playable, seed: int | None) -> None:
        self._story = story
        session = Session(story._program, Host(), seed)
        session.run()
        self._arrive(session)

    @property
    def turn(self) -> Turn:
        """The latest turn, which at first is the story's opening."""
        return self._now.turn

    @property
    def world(self) -> World:
        """The rooms, things and variables as they are now."""
        self._world: World | None = self._world or world_of(self._session)
        return self._world

    def step(self, command: str) -> Turn:
        """Type one line. Raises `ValueError` if it is more than one, or the game has quit.

        If it is interrupted, as by Ctrl-C, the game is left as it was before.
        """
        line = command.rstrip("\r\n")
        if "\n" in line or "\r" in line:
            raise ValueError("A step is one line. Divide several commands with full stops.")
        if self._session.finished:
            raise ValueError("The game has quit, and reads no more commands.")
        session = self._session
        self._now = self._now._replace(unfinished=self._kept(snapshots.mark(session)))
        session.host.typed.append(line)
        session.run()
        self._arrive(session)
        return self._now.turn

    def evaluate(self, phrase: str) -> Any:
        """An Inform value or condition, as plain Python. The game is left as it was.

        Raises `StoryError` if the phrase cannot be read, or meets a run-time problem.
        """
        return evaluate(self._session, phrase)[0]

    def copy(self) -> Game:
        """An independent game that would print the same for the same commands."""
        twin = Game.__new__(Game)
        twin._story = self._story
        twin._resume(self._kept(snapshots.for_copying(self._session)), self.turn)
        return twin

    def save(self) -> str:
        """The game as JSON text, for `restore` or for the player's RESTORE command."""
        from i7lite.api import saving

        return saving.save(self._session, self._now.turn)

    def restore(self, saved: str) -> list[str]:
        """Go back to a save, and list whatever in it no longer fits the story.

        Raises `SaveError`, leaving this game as it was, if it is damaged or another story's.
        """
        from i7lite.api import saving

        session, misfits, turn = saving.restored(self._session, saved)
        self._arrive(session, turn)
        return misfits

    @property
    def _session(self) -> Session:
        """First winds back any step that was interrupted."""
        session, turn, unfinished = self._now
        if unfinished:
            snapshot = snapshots.before_interruption(session, unfinished.snapshot)
            self._resume(unfinished._replace(snapshot=snapshot), turn)
        return self._now.session

    def _arrive(self, session: Session, turn: Turn | None = None) -> None:
        pieces, session.host.shown = session.host.shown, []
        turn = turn or turn_of(session, pieces)
        self._world = None
        self._now = _Now(session, turn)  # all at once, in case of Ctrl-C

    def _kept(self, snapshot: snapshots.Snapshot) -> _Kept:
        host = self._session.host
        return _Kept(snapshot, dict(host.files), host.transcript)

    def _resume(self, kept: _Kept, turn: Turn) -> None:
        host = Host()
        host.files, host.transcript = dict(kept.files), kept.transcript
        session = snapshots.resume(self._story._program, host, kept.snapshot)
        session.run()
        self._arrive(session, turn)

    def __getstate__(self) -> tuple[Any, ...]:
        return self._story, self._kept(snapshots.take(self._session)), self._now.turn

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._story, kept, turn = state
        self._resume(kept, turn)
