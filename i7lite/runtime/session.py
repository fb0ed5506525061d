"""Driving a game turn by turn, and winding it back.

Every prompt falls in the middle of a turn, where Python's stack cannot be saved. So the session
takes a checkpoint as each turn begins, and logs every answer that the host gives. To get back to
a prompt, it rolls back to the checkpoint and replays the log, without showing the output again.
UNDO, resuming a suspended game and copying one all work that way.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple, NoReturn

from i7lite.runtime import limits
from i7lite.runtime.checkpoints import Checkpoints
from i7lite.runtime.file_requests import FileRequests
from i7lite.runtime.game import Game, innermost_story_frame
from i7lite.runtime.host import Host, Suspend
from i7lite.runtime.input import SaveError, Undone
from i7lite.runtime.limits import LIMITS, limit_message, room_to_recurse
from i7lite.runtime.output import effect
from i7lite.runtime.program import Program
from i7lite.runtime.tracing import Tracer

_FAILURES_WITHOUT_PROMPT = 3
_COST_OF_A_RESTART = 1_000  # in turns without input
_LOG_LENGTH = 1_000  # answers, after which the log is cut short


class TakenBack(NamedTuple):
    """Stands in the log for a line that was undone. UNDO does not wind back chance."""

    chance: tuple[Any, ...]


class _Jump(BaseException):
    """Unwinds the turn. Once it has, the session calls `then`."""

    def __init__(self, then: Callable[[], None]) -> None:
        self.then = then


class Session:
    """One player's time with a story. To the game it is the `Input`."""

    def __init__(self, program: Program, host: Host, seed: int | None = None) -> None:
        self.program = program
        self.host = host
        self.files = FileRequests(host, self._ask)
        self.random = Random(seed)
        self.origin: tuple[Any, tuple[Any, ...]] = None, self.random.getstate()  # see snapshots
        self.tracers: tuple[Tracer, ...] = ()
        self.game = self.new_game()
        self.finished = False  # the player or the story has quit
        self.checkpoints = Checkpoints()
        self.answers: list[Any] = []
        self.undo_points: deque[int] = deque(maxlen=limits.UNDO_STEPS)  # positions in `answers`
        self.shown = -1  # output has been shown up to the request at this position
        self.last_line = -1  # the position of the latest line
        self._position = 0
        self._fresh_line: int | None = None  # the position of the last line, unless replayed
        self._suspended = False
        self._idle_turns = self._failures = 0
        self._longest_log = _LOG_LENGTH

    def trace(self, tracer: Tracer) -> None:
        """Watch this game, and any that RESTART or RESTORE makes. Call before the first `run`."""
        self.game.tracers = self.tracers = (*self.tracers, tracer)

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
        oldest_needed = min([self.last_line, *self.undo_points])
        self.checkpoints.add(g, self._position, oldest_needed)
        if self._position == len(self.answers) > self._longest_log:
            self._shorten_log()
        stuck = self._failures >= _FAILURES_WITHOUT_PROMPT
        if stuck or self._idle_turns > limits.TURNS_WITHOUT_INPUT:
            self._give_up()
        self._idle_turns += 1
        try:
            self.program.turns[g.stage](g)
        except LIMITS as error:
            self._abandon_turn(error)
        if g.stage == "starting":
            g.stage = "playing"

    def oldest_state(self) -> dict[str, Any] | None:
        """The state at the oldest checkpoint, as data. None if it holds code, which data cannot."""
        from i7lite.runtime.state import baseline_of

        g = self.checkpoints[0].game
        baseline = baseline_of(self.program, g)
        encoder = baseline.encoder(self.checkpoints.changes_since(0))
        if encoder.as_it_was(vars(g))["tracers"] == self.tracers:
            with suppress(SaveError), g.trial():
                state = baseline.changes(g, encoder, exact=True)
                return state if encoder.is_exact else None
        return None

    def _shorten_log(self) -> None:
        """Make the oldest checkpoint the origin, so that a long game takes no more memory."""
        if (state := self.oldest_state()) is not None:
            self.origin = state, self.checkpoints[0].chance
            cut = self.checkpoints.count_from_oldest()
            del self.answers[:cut]
            self.undo_points = deque((at - cut for at in self.undo_points), limits.UNDO_STEPS)
            self._position -= cut
            self.shown -= cut
            self.last_line -= cut
            self._fresh_line = None
        self._longest_log = len(self.answers) + _LOG_LENGTH

    def _give_up(self) -> NoReturn:
        g = self.game
        g.meter.cut_output_short()
        g.prompt_reached()
        g.problem("The story reached the limit of turns without asking for a command.")
        self.quit()

    def _abandon_turn(self, error: BaseException) -> None:
        g = self.game
        self._failures += 1
        g.meter.cut_output_short()
        g.refuel()
        g.reset_calls()
        g.problem_since_prompt = False
        g.problem(limit_message(error), innermost_story_frame(error))
        g.out.reset()

    def _rewind(self, position: int) -> None:
        checkpoint = self.checkpoints.wind_back(position)
        self.game, self._position = checkpoint.game, checkpoint.position
        self.game.refuel()

    def _show(self) -> None:
        self.game.meter.output_taken()
        pieces = self.game.out.take()
        if self._position > self.shown:
            self.shown = self._position
            self.host.show(pieces)
            self.files.copy_to_transcript("".join(pieces))

    def _ask(self, request: Callable[[], Any]) -> Any:
        """The host's answer, which on a replay comes from the log."""
        self._show()
        if self._position == len(self.answers):
            self.answers.append(request())
        self._position += 1
        answer = self.answers[self._position - 1]
        if isinstance(answer, str):
            self.game.meter.file_read(len(answer))
        return answer

    def _read_fresh_line(self) -> str:
        line = self.host.read_line()
        self._fresh_line = self._position
        self.files.copy_to_transcript(line + "\n")
        return line

    def read_line(self) -> str:
        self._fresh_line = None
        line: str | TakenBack = self._ask(self._read_fresh_line)
        self.last_line = self._position - 1
        self._idle_turns = self._failures = 0
        self.game.prompt_reached()
        line = self._unless_undone(line)
        if len(line) > limits.COMMAND_LENGTH:
            most = f"{limits.COMMAND_LENGTH:,}"
            raise limits.LimitReached(f"That line is longer than the limit of {most} characters.")
        return line

    def supply_line(self, line: str) -> None:
        self._fresh_line = self._position if self._position == len(self.answers) else None
        self._unless_undone(self._ask(lambda: line))

    def _unless_undone(self, line: str | TakenBack) -> str:
        if isinstance(line, TakenBack):
            self.random.setstate(line.chance)
            raise Undone
        return line

    def read_key(self) -> int:
        key: int = self._ask(self.host.read_key)
        if self.screen_size():  # someone pressed it, so the story is not running away
            self.game.refuel()
        return key

    def screen_size(self) -> tuple[int, int] | None:
        return self.host.screen_size()

    def save(self, name: str) -> None:
        from i7lite.runtime import saves

        self.files.write_save(name, lambda: saves.write_now(self.program, self.game))

    def load(self, name: str) -> tuple[Game, list[str]]:
        from i7lite.runtime import saves

        text = self.files.read_save(name)
        if text is None:
            raise SaveError
        saved, fresh = saves.read(self.program, self.game, text), self.new_game()
        return fresh, saves.apply(self.program, fresh, saved)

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
        made = Game(self.program.world, self.program.compile, self, self.random)
        made.tracers = self.tracers
        return made

    def switch_to(self, game: Game) -> NoReturn:
        def switch() -> None:
            game.out.screen += self.game.out.take()
            self.game = game
            game.refuel()
            self._idle_turns += _COST_OF_A_RESTART

        raise _Jump(switch)

    def restart(self) -> NoReturn:
        self.game.out.screen.append(effect("clear", "\n" * 24))
        while self.undo_points and self.undo_points[0] < self._position:  # a replay has later ones
            self.undo_points.popleft()
        self.switch_to(self.new_game())

    def quit(self) -> NoReturn:
        def finish() -> None:
            self.finished = True

        self._show()
        raise _Jump(finish)
