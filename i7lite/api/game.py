"""Playing a story from Python."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from i7lite.api.evaluating import evaluate
from i7lite.api.turns import Turn, turn_of
from i7lite.api.world import World, world_of
from i7lite.runtime import saves, snapshots
from i7lite.runtime.host import Host
from i7lite.runtime.session import Session

if TYPE_CHECKING:
    from i7lite.api.story import Story


class Game:
    """One play of a story, from `Story.start`. It never touches the disk."""

    def __init__(self, story: Story, seed: int | None) -> None:
        self._story = story
        self._go_on(Session(story._program, Host(), seed))

    @property
    def turn(self) -> Turn:
        """The latest turn, which at first is the story's opening."""
        return self._turn

    @property
    def world(self) -> World:
        """The rooms, things and variables as they are now."""
        self._world: World | None = self._world or world_of(self._session)
        return self._world

    def step(self, command: str) -> Turn:
        """Type one line. Raises `ValueError` if it is more than one, or the game has quit."""
        line = command.rstrip("\r\n")
        if "\n" in line or "\r" in line:
            raise ValueError("A step is one line. Divide several commands with full stops.")
        if self._session.finished:
            raise ValueError("The game has quit, and reads no more commands.")
        self._session.host.typed.append(line)
        self._go_on(self._session)
        return self._turn

    def evaluate(self, phrase: str) -> Any:
        """An Inform value or condition, as plain Python. The game is left as it was.

        Raises `StoryError` if the phrase cannot be read, or meets a run-time problem.
        """
        return evaluate(self._session, phrase)[0]

    def copy(self) -> Game:
        """An independent game that would print the same for the same commands."""
        twin = Game.__new__(Game)
        twin.__setstate__(self.__getstate__())
        return twin

    def save(self) -> str:
        """The game as JSON text, for `restore` or for the player's RESTORE command."""
        session = self._session
        resume = {**snapshots.take(session), "turn": asdict(self._turn)}
        changes = snapshots.state_as_turn_began(session)
        return saves.write(session.program, session.game, changes, resume)

    def restore(self, saved: str) -> list[str]:
        """Go back to a save, and list whatever in it no longer fits the story.

        Raises `SaveError`, leaving this game as it was, if it is damaged or another story's.
        """
        program, host = self._session.program, self._new_host(self._session.host.files)
        fields = saves.read(program, self._session.game, saved)
        with saves.refusing_damage():
            if fields["resume"] and not fields["edited"]:
                parts = fields["resume"]["turn"]
                turn = Turn(**parts | {"problems": tuple(parts["problems"])})
                self._go_on(snapshots.resume(program, host, fields["resume"]), turn)
                return []
        session = Session(program, host)
        session.random.setstate(self._session.random.getstate())
        misfits = saves.apply(program, session.game, fields)
        self._go_on(snapshots.starting_from(session))
        return misfits

    def _go_on(self, session: Session, turn: Turn | None = None) -> None:
        session.run()
        pieces, session.host.shown = session.host.shown, []
        self._session, self._turn, self._world = session, turn or turn_of(session, pieces), None

    @staticmethod
    def _new_host(files: dict[tuple[str, str], str], transcript: str | None = None) -> Host:
        host = Host()
        host.files, host.transcript = dict(files), transcript
        return host

    def __getstate__(self) -> tuple[Any, ...]:
        host = self._session.host
        return self._story, snapshots.take(self._session), self._turn, host.files, host.transcript

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._story, snapshot, turn, *kept = state
        self._go_on(snapshots.resume(self._story._program, self._new_host(*kept), snapshot), turn)
