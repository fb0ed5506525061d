"""Driving a game turn by turn, and winding it back.

Every prompt falls in the middle of a turn, where Python's stack cannot be saved. So the session
takes a checkpoint as each turn begins, and logs every answer that the host gives. To get back to
a prompt, it rolls back to the checkpoint and replays the log, without showing the output again.
UNDO, resuming a suspended game and copying one all work that way.
"""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple, NoReturn

from i7lite.model.routines import Native, Routine
from i7lite.model.world import World
from i7lite.runtime import limits
from i7lite.runtime.game import Game, innermost_story_frame
from i7lite.runtime.host import Host, Suspend
from i7lite.runtime.input import Undone
from i7lite.runtime.output import effect
from i7lite.runtime.store import Changes

_TURNS_WITHOUT_INPUT = 100_000
_FAILURES_WITHOUT_PROMPT = 3


class Program(NamedTuple):
    """A story that is ready to play. Any number of sessions may share it."""

    world: World
    compile: Callable[[Routine], Native]
    turns: Mapping[str, Callable[[Game], object]]  # what a turn does, by the game's stage


class Checkpoint(NamedTuple):
    """The beginning of a turn."""

    game: Game
    changes: Changes  # made during the turn
    chance: tuple[Any, ...]  # the generator's state
    position: int  # in the log of answers


class TakenBack(NamedTuple):
    """Stands in the log for a line that was undone. UNDO does not wind back chance."""

    chance: tuple[Any, ...]


class _Jump(BaseException):
    """Unwinds the turn. Once it has, the session calls `then`."""

    def __init__(self, then: Callable[[], None]) -> None:
        self.then = then


@contextmanager
def room_to_recurse() -> Iterator[None]:
    outer = sys.getrecursionlimit()
    sys.setrecursionlimit(max(outer, limits.CALL_DEPTH))
    try:
        yield
    finally:
        sys.setrecursionlimit(outer)


def limit_message(error: BaseException) -> str:
    if isinstance(error, RecursionError):
        return "Rules or phrases called one another past the limit on depth, perhaps endlessly."
    if isinstance(error, MemoryError):
        return "The story went past the limit of this machine's memory."
    return str(error)


LIMITS = (limits.LimitReached, RecursionError, MemoryError)


class Session:
    """One player's time with a story. To the game it is the `Input`."""

    def __init__(self, program: Program, host: Host, seed: int | None = None) -> None:
        self.program = program
        self.host = host
        self.random = Random(seed)
        self.game = self.new_game()
        self.finished = False  # the player or the story has quit
        self.checkpoints: deque[Checkpoint] = deque()
        self.answers: list[Any] = []
        self.undo_points: deque[int] = deque(maxlen=limits.UNDO_STEPS)  # positions in `answers`
        self.shown = -1  # output has been shown up to the request at this position
        self._position = 0
        self._fresh_line: int | None = None  # the position of the last line, unless replayed
        self._suspended = False
        self._idle_turns = self._failures = 0

    def run(self) -> None:
        """Play until the host suspends or the game is finished."""
        if self._suspended:
            self._suspended = False
            self._rewind(self._position)
        with room_to_recurse():
            while not (self.finished or self._suspended):
                try:
                    self._take_turn()
                except _Jump as jump:
                    jump.then()
                except Suspend:
                    self._suspended = True

    def _take_turn(self) -> None:
        g = self.game
        self._checkpoint()
        g.refuel()
        self._idle_turns += 1
        try:
            self.program.turns[g.stage](g)
        except LIMITS as error:
            self._abandon_turn(error)
        if g.stage == "starting":
            g.stage = "playing"
        if self._idle_turns > _TURNS_WITHOUT_INPUT or self._failures >= _FAILURES_WITHOUT_PROMPT:
            g.problem_since_prompt = False
            g.problem("The story reached the limit of turns without asking for a command.")
            self.quit()

    def _abandon_turn(self, error: BaseException) -> None:
        g = self.game
        self._failures += 1
        g.reset_calls()
        g.problem_since_prompt = False
        g.problem(limit_message(error), innermost_story_frame(error))
        g.out.reset()

    def _checkpoint(self) -> None:
        g, checkpoints = self.game, self.checkpoints
        checkpoints.append(
            Checkpoint(g, g.store.checkpoint(), self.random.getstate(), self._position)
        )
        oldest_needed = self.undo_points[0] if self.undo_points else self._position
        while len(checkpoints) > 1 and checkpoints[1].position <= oldest_needed:
            checkpoints.popleft()

    def _rewind(self, position: int) -> None:
        """Go back to the beginning of the turn that made the request at this position."""
        while True:
            checkpoint = self.checkpoints.pop()
            checkpoint.game.store.roll_back(checkpoint.changes)
            if checkpoint.position <= position:
                break
        self.game = checkpoint.game
        self.game.cache.clear()
        self.random.setstate(checkpoint.chance)
        self._position = checkpoint.position

    def _show(self) -> None:
        pieces = self.game.out.take()
        if self._position > self.shown:
            self.shown = self._position
            self.host.show(pieces)
            self._copy_to_transcript("".join(pieces))

    def _copy_to_transcript(self, text: str) -> None:
        if self.host.transcript and text:
            self.host.append_file(self.host.transcript, text)

    def _ask(self, request: Callable[[], Any]) -> Any:
        """The host's answer, which on a replay comes from the log."""
        self._show()
        if self._position == len(self.answers):
            self.answers.append(request())
        self._position += 1
        return self.answers[self._position - 1]

    def _read_fresh_line(self) -> str:
        line = self.host.read_line()
        self._fresh_line = self._position
        self._copy_to_transcript(line + "\n")
        return line

    def read_line(self) -> str:
        self._fresh_line = None
        self._idle_turns = self._failures = 0
        line: str | TakenBack = self._ask(self._read_fresh_line)
        self.game.prompt_reached()
        if isinstance(line, TakenBack):
            self.random.setstate(line.chance)
            raise Undone
        return line

    def read_key(self) -> int:
        return int(self._ask(self.host.read_key))

    def screen_size(self) -> tuple[int, int] | None:
        return self.host.screen_size()

    def read_file(self, name: str) -> str | None:
        text: str | None = self._ask(lambda: self.host.read_file(name))
        return text

    def write_file(self, name: str, text: str) -> bool:
        return bool(self._ask(lambda: self.host.write_file(name, text)))

    def is_transcribing(self) -> bool:
        return bool(self._ask(lambda: self.host.transcript is not None))

    def transcribe(self, name: str | None) -> bool:
        def switch() -> bool:
            worked = name is None or self.host.append_file(name, "")
            self.host.transcript = name if worked else None
            return worked

        return bool(self._ask(switch))

    def mark_undo_point(self) -> None:
        if self._fresh_line is not None:
            self.undo_points.append(self._fresh_line)
            self._fresh_line = None

    def undo(self) -> None:
        def go_back() -> None:
            self.shown = position = self.undo_points.pop()
            self.answers[position:] = [TakenBack(self.random.getstate())]
            self._rewind(position)

        # An UNDO that worked is never replayed, so one in the log must fail again.
        if self._ask(lambda: bool(self.undo_points)):
            raise _Jump(go_back)

    def new_game(self) -> Game:
        return Game(self.program.world, self.program.compile, self, self.random)

    def switch_to(self, game: Game) -> NoReturn:
        def switch() -> None:
            game.out.screen += self.game.out.take()
            self.game = game

        raise _Jump(switch)

    def restart(self) -> NoReturn:
        self.game.out.screen.append(effect("clear", "\n" * 24))
        self.undo_points.clear()
        self.switch_to(self.new_game())

    def quit(self) -> NoReturn:
        def finish() -> None:
            self.finished = True

        self._show()
        raise _Jump(finish)
