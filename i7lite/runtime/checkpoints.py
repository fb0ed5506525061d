"""The beginnings of the turns to which a session may have to go back."""

from __future__ import annotations

from collections import deque
from typing import Any, NamedTuple

from i7lite.runtime.game import Game
from i7lite.runtime.store import Changes


class Checkpoint(NamedTuple):
    """The beginning of a turn."""

    game: Game
    changes: Changes  # made during the turn
    chance: tuple[Any, ...]  # the generator's state
    position: int  # in the session's log of answers


class Checkpoints(deque[Checkpoint]):
    """Oldest first."""

    def add(self, g: Game, position: int, oldest_needed: int) -> None:
        if self and self[-1].position == position:  # a turn that asked nothing is never returned to
            idle = self.pop()
            if self and self[-1].game is idle.game:
                for key, change in idle.changes.items():
                    self[-1].changes.setdefault(key, change)
        self.append(Checkpoint(g, g.store.checkpoint(), g.random.getstate(), position))
        while len(self) > 1 and self[1].position <= oldest_needed:
            self.popleft()

    def wind_back(self, position: int) -> Checkpoint:
        """Go back to the beginning of the turn that made the request at this position."""
        while True:
            checkpoint = self.pop()
            g = checkpoint.game
            g.store.roll_back(checkpoint.changes)
            if checkpoint.position <= position:
                g.cache.clear()
                g.random.setstate(checkpoint.chance)
                return checkpoint

    def count_from_oldest(self) -> int:
        """Make the oldest one's position 0, and give what it was."""
        cut = self[0].position
        for at in range(len(self)):
            self[at] = self[at]._replace(position=self[at].position - cut)
        return cut

    def changes_since(self, index: int) -> Changes:
        """How each container that has changed was at one checkpoint. Nothing is wound back."""
        merged: Changes = {}
        for checkpoint in reversed(list(self)[index:]):
            merged.update(checkpoint.changes)
        return merged
