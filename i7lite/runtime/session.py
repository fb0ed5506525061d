"""Driving a game turn by turn, and winding it back.

Every prompt falls in the middle of a turn, where Python's stack cannot be saved. So the session
takes a checkpoint as each turn begins, and logs every answer that the host gives. To get back to
a prompt, it rolls back to the checkpoint and replays the log, without showing the output again.
UNDO, resuming a suspended game and copying one all work that way. To go back further than
the checkpoints do, it replays the log from an origin, which is a turn's beginning kept as data.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn

from i7lite.runtime import limits
from i7lite.runtime.chance import Chance, state_at
from i7lite.runtime.checkpoints import Checkpoints
from i7lite.runtime.depth import at_depth_zero, room_to_recurse
from i7lite.runtime.file_requests import FileRequests
from i7lite.runtime.game import Game, innermost_story_frame
from i7lite.runtime.host import Host, SaveError, Suspend
from i7lite.runtime.input import Undone
from i7lite.runtime.limits import LIMITS, limit_message
from i7lite.runtime.origins import Origin, origin_before, renumbered
from i7lite.runtime.output import effect
from i7lite.runtime.program import Program
from i7lite.runtime.tracing import Tracer

_FAILURES_WITHOUT_PROMPT = 3
_COST_OF_A_RESTART = 1_000  # in turns without input
_STEPS_PER_SUPPLIED_KEY = 5_000  # a story may wait for ever for another key than the space
_LOG_LENGTH = 250  # answers between one origin and the next, at the least
_LOG_SIZE = 1_000_000  # bytes or so, to which it may grow while UNDO has no need to replay it
_ANSWER_SIZE = 100  # of any answer, apart from its characters
_CHANCE_SIZE = 25_000  # of the state of the random generator, which each UNDO logs
_OBJECTS = 500  # an origin takes longer to make for each so many, and so is made less often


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
        self.random = Chance(seed)
        self.origins = [Origin(0, None, self.random.getstate())]  # the first is at position 0
        self.tracers: tuple[Tracer, ...] = ()
        self.game = self.new_game()
        self.finished = False  # the player or the story has quit
        self.checkpoints = Checkpoints()
        self.answers: list[Any] = []
        self.undo_points: deque[int] = deque(maxlen=limits.UNDO_STEPS)  # positions in `answers`
        self.shown = -1  # output has been shown up to the request at this position
        self.last_line = -1  # the position of the latest line
        self.this_turn: list[str | TakenBack] = []  # the lines read since it began
        self.retyped: deque[str | TakenBack] = deque()  # lines to read before asking the host
        self.is_in_turn = False  # and so not in the middle of changing its own records
        self.key_was_pressed = False
        self._position = 0
        self._log_size = 0  # of the answers since the latest origin was made
        self._fresh_line: int | None = None  # the position of the last line, unless replayed
        self._suspended = False
        self._idle_turns = self._failures = 0

    def trace(self, tracer: Tracer) -> None:
        """Watch this game, and any that RESTART or RESTORE makes. Call before the first `run`."""
        self.tracers += (tracer,)
        self.game.tracers += (tracer,)

    @property
    def is_caught_up(self) -> bool:
        """Whether the whole log has been replayed."""
        return self._position == len(self.answers)

    def run(self) -> None:
        """Play until the host suspends or the game is finished."""
        if self._suspended:
            self._suspended = self.is_in_turn = False
            self._rewind(self._position)
        with room_to_recurse():
            while not (self.finished or self._suspended):
                try:
                    self._take_turn()
                except _Jump as jump:
                    self.is_in_turn = False
                    jump.then()
                except Suspend:
                    self._suspended = True

    def _take_turn(self) -> None:
        g = self.game
        g.fuel.discard_leftovers()
        self.checkpoints.add(g, self._position, self._oldest_needed())
        if self._log_size > _LOG_SIZE or self.checkpoints.is_too_bulky():
            self._economise()
        self.this_turn = []
        stuck = self._failures >= _FAILURES_WITHOUT_PROMPT
        if stuck or self._idle_turns > limits.TURNS_WITHOUT_INPUT:
            self._give_up()
        self._idle_turns += 1
        try:
            self.is_in_turn = True
            at_depth_zero(self.program.turns[g.stage], g)
        except LIMITS as error:
            self._abandon_turn(error)
        self.is_in_turn = False
        if g.stage == "starting":
            g.stage = "playing"

    def _oldest_needed(self) -> int:
        return min(self.last_line, self.undo_points[0]) if self.undo_points else self.last_line

    def _economise(self) -> None:
        """Drop checkpoints, and cut the log, if they have come to take much memory."""
        since_origin = self.checkpoints[0].position - self.origins[-1].position
        least = _LOG_LENGTH * (1 + len(self.game.objects) // _OBJECTS)
        if self.is_caught_up and since_origin > least:
            self._log_size = 0
            with suppress(SaveError):  # a state that cannot be kept can still be replayed
                self._add_origin()
        while self.checkpoints.is_too_bulky():
            self.checkpoints.popleft()

    def origin_at(self, index: int) -> Origin:
        """One of the checkpoints, as data. May raise `SaveError`."""
        from i7lite.runtime.state import baseline_of

        g, _, chance, used, position, _ = self.checkpoints[index]
        state = baseline_of(self.program, g).state_of(g, self.checkpoints.changes_since(index))
        return Origin(position, state, state_at(chance), used)

    def _add_origin(self) -> None:
        """Cut the log at the latest origin that will do, so a long game takes no more memory."""
        self.origins.append(self.origin_at(0))
        cut = origin_before(self.origins, self._oldest_needed()).position
        self.origins = renumbered(self.origins, cut)
        self.checkpoints.renumber(cut)
        del self.answers[:cut]
        self.undo_points = deque((at - cut for at in self.undo_points), limits.UNDO_STEPS)
        self._position -= cut
        self.shown -= cut
        self.last_line -= cut
        self._fresh_line = None

    def start_from(self, origin: Origin) -> None:
        """Replay from there, when next run."""
        from i7lite.runtime.restoring import game_in_state

        self.game = game_in_state(self.program, self.new_game(), origin.state)
        self.game.refuel(origin.used)
        self.random.setstate(origin.chance)
        self.checkpoints.clear()
        self._position = origin.position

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
        if g.stage != "starting":  # before which there is no game to go back to
            g.take_back_turn()
        g.refuel()
        g.reset_calls()
        g.problem_since_prompt = False
        g.problem(limit_message(error), frame=innermost_story_frame(error))
        g.out.reset()

    def _rewind(self, position: int) -> None:
        while self.origins[-1].position > position:
            self.origins.pop()
        if self.checkpoints[0].position > position:
            self.start_from(self.origins[-1])
        else:
            checkpoint = self.checkpoints.wind_back(position)
            self.game, self._position = checkpoint.game, checkpoint.position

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
            self.answers.append(fresh := request())
            self._log_size += _ANSWER_SIZE + (len(fresh) if isinstance(fresh, str) else 0)
        self._position += 1
        answer = self.answers[self._position - 1]
        if isinstance(answer, str):
            self.game.meter.file_read(len(answer))
        return answer

    def _read_fresh_line(self) -> str | TakenBack:
        if self.retyped:
            self._fresh_line = self._position
            return self.retyped.popleft()
        line = self.host.read_line()
        self._fresh_line = self._position
        self.files.copy_to_transcript(line + "\n")
        return line

    def read_line(self) -> str:
        self._fresh_line = None
        line: str | TakenBack = self._ask(self._read_fresh_line)
        self.last_line = self._position - 1
        self.this_turn.append(line)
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
        key: int | None = self._ask(self.host.read_key)
        self.key_was_pressed = key is not None and bool(self.screen_size())
        if self.key_was_pressed:  # so the story is not running away
            self.game.refuel()
        else:
            self.game.meter.spend(_STEPS_PER_SUPPLIED_KEY)
        return ord(" ") if key is None else key

    def screen_size(self) -> tuple[int, int] | None:
        return self.host.screen_size()

    def mark_undo_point(self) -> None:
        if self._fresh_line is not None:
            self.undo_points.append(self._fresh_line)
            self._fresh_line = None

    def undo(self) -> None:
        def go_back() -> None:
            self.shown = position = self.undo_points.pop()
            self.answers[position:] = [TakenBack(self.random.getstate())]
            self._log_size += _CHANCE_SIZE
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
