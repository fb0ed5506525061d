"""What a game asks of the outside world. `runtime.session` answers, replayably."""

from __future__ import annotations

from typing import Protocol


class Undone(Exception):
    """Raised by `read_line` in place of a line that the player has since taken back."""


class Input(Protocol):
    """The only way in which rules may read, wait, or leave the game."""

    def read_line(self) -> str:
        """Show what has been printed, and wait for a line. May raise `Undone`."""

    def read_key(self) -> int:
        """Wait for a key. With no terminal it is a space, at once."""

    def mark_undo_point(self) -> None:
        """UNDO may come back to the `read_line` that has just returned."""

    def undo(self) -> None:
        """Go back to the latest undo point. It returns only if there is none."""

    def restart(self) -> None:
        """Begin the story again. It does not return."""

    def quit(self) -> None:
        """Stop for good. It does not return."""
