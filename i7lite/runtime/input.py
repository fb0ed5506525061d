"""What a game asks of the outside world. `runtime.session` answers, replayably."""

from __future__ import annotations

from typing import NoReturn, Protocol, TypeVar

from i7lite.runtime.file_requests import FileRequests
from i7lite.runtime.limits import LimitReached
from i7lite.runtime.program import Program

G = TypeVar("G")  # the game


class Undone(Exception):
    """Raised by `read_line` in place of a line that the player has since taken back."""


class Input(Protocol[G]):
    """The only way in which rules may read, wait, use files, or leave the game."""

    files: FileRequests
    program: Program
    key_was_pressed: bool  # the latest, by someone at a keyboard

    def read_line(self) -> str:
        """Show what has been printed, and wait for a line. May raise `Undone`."""

    def supply_line(self, line: str) -> None:
        """Pass off the story's own line as the player's, for UNDO's sake. May raise `Undone`."""

    def read_key(self) -> int:
        """Wait for a key. With no terminal it is a space, at once."""

    def screen_size(self) -> tuple[int, int] | None:
        """Columns and rows. None if there is no terminal, and so no status line."""

    def mark_undo_point(self) -> None:
        """UNDO may come back to the line that has just been read or supplied."""

    def undo(self) -> None:
        """Go back to the latest undo point. It returns only if there is none."""

    def new_game(self) -> G:
        """Another game of this story, not yet begun."""

    def switch_to(self, game: G) -> NoReturn:
        """Abandon this turn, and go on with a game that came from `new_game`."""

    def restart(self) -> NoReturn:
        """Clear the screen and begin the story again."""

    def quit(self) -> NoReturn:
        """Stop for good."""


class NoPlayer:
    """Stands in for the `Input` outside play, when the log of answers must not grow."""

    def screen_size(self) -> None:
        return None

    def __getattr__(self, request: str) -> NoReturn:
        raise LimitReached("Only a rule in play can read input, use files or leave the game.")
