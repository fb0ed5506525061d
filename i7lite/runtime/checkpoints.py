"""The beginnings of the turns to which a session may have to go back."""

from collections import deque
from typing import NamedTuple

from i7lite.runtime.chance import Mark
from i7lite.runtime.game import Game
from i7lite.runtime.meter import Usage
from i7lite.runtime.store import Changes

_ALWAYS_KEPT = 8
_BULK = 4_000_000  # entries, past which older ones are dropped, and reached by replay instead
_STEPS_PER_ENTRY = 4  # work stands for the texts and lists that a turn may have made


class Checkpoint(NamedTuple):
    """The beginning of a turn."""

    game: Game
    changes: Changes  # made during the turn
    chance: Mark
    used: Usage
    position: int  # in the session's log of answers
    bulk: int  # of all the turns before it


class Checkpoints(deque[Checkpoint]):
    """Oldest first."""

    _rewound: Checkpoint | None = None  # the turn that is about to begin over again

    def add(self, g: Game, position: int, oldest_needed: int) -> None:
        if again := self._rewound:
            self._rewound = None
            self.append(Checkpoint(g, g.store.checkpoint(), *again[2:]))
            return
        used, bulk = g.meter.usage(), 0
        if self:
            latest = self[-1]
            copied, latest.game.store.copied = latest.game.store.copied, 0
            bulk = latest.bulk + copied + used.steps // _STEPS_PER_ENTRY
            if latest.position == position:
                self._merge_idle_turn()
        self.append(Checkpoint(g, g.store.checkpoint(), g.random.mark(), used, position, bulk))
        while len(self) > 1 and self[1].position <= oldest_needed:
            self.popleft()

    def is_too_bulky(self) -> bool:
        """Whether the oldest should be dropped, though UNDO may need it."""
        return self[-1].bulk - self[0].bulk > _BULK and len(self) > _ALWAYS_KEPT

    def _merge_idle_turn(self) -> None:
        """A turn that asked nothing is never returned to."""
        idle = self.pop()
        if self and self[-1].game is idle.game:
            for key, change in idle.changes.items():
                self[-1].changes.setdefault(key, change)

    def wind_back(self, position: int) -> Checkpoint:
        """Go back to the beginning of the turn that made the request at this position."""
        while True:
            checkpoint = self.pop()
            g = checkpoint.game
            g.store.roll_back(checkpoint.changes)
            if checkpoint.position <= position:
                g.cache.clear()
                g.store.copied = 0
                g.random.go_back_to(checkpoint.chance)
                g.refuel(checkpoint.used)
                self._rewound = checkpoint
                return checkpoint

    def latest_before(self, position: int) -> int | None:
        """The index of the turn that made the request at this position, if it has been kept."""
        earlier = (at for at in reversed(range(len(self))) if self[at].position <= position)
        return next(earlier, None)

    def renumber(self, cut: int) -> None:
        """The log has lost this many answers from its beginning."""
        for at in range(len(self)):
            self[at] = self[at]._replace(position=self[at].position - cut)

    def changes_since(self, index: int) -> Changes:
        """How each container that has changed was at one checkpoint. Nothing is wound back."""
        merged: Changes = {}
        for checkpoint in reversed(list(self)[index:]):
            merged.update(checkpoint.changes)
        return merged
