"""Playing a story from Python."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from i7lite.runtime.host import Host
from i7lite.runtime.session import Session
from i7lite.runtime.texts import peek

if TYPE_CHECKING:
    from i7lite.api.story import Story


@dataclass(frozen=True)
class Turn:
    """What a story printed between two prompts, and where that left it."""

    text: str  # without the prompt or the blank lines around it
    prompt: str
    ended: bool
    ending: str | None  # the words of `end the story saying`
    finally_: bool


class Game:
    """One play of a story."""

    def __init__(self, story: Story, seed: int | None) -> None:
        self._session = Session(story._program, Host(), seed)
        self.turn = self._run()

    def step(self, command: str) -> Turn:
        """Type one line."""
        self._session.host.typed.append(command)
        self.turn = self._run()
        return self.turn

    def _run(self) -> Turn:
        session = self._session
        session.run()
        text = "".join(session.host.shown)
        session.host.shown.clear()
        g = session.game
        return Turn(text, "", g.ended, peek(g, g.ending), g.ended_finally)
