"""What the story remembers of the past: `we have taken`, `has been`, `for the second time`."""

from __future__ import annotations

from i7lite.library.declare import implements
from i7lite.model import primitives
from i7lite.model.rules import Action, PastCondition
from i7lite.model.verbs import Tense
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.shortlists import actions_allowed

_HIGHEST_COUNT = 127  # where Inform stops counting a state's spells and turns

State = tuple[bool, int, int]  # true now; how many spells of truth; turn ends in this spell
Tally = tuple[int, int, int]  # attempts; turns in a row; the turn count at the latest attempt

_NEVER_TRUE: State = (False, 0, 0)
_NEVER_TRIED: Tally = (0, 0, -1)


class History(Memory):
    """Records by `PastCondition.key`. The states are replaced whole, so a snapshot is free."""

    states: dict[str, State] = {}
    snapshot: dict[str, State] = {}
    tallies: dict[str, Tally] = {}
    attempted_on: dict[tuple[Action, Obj], bool] = {}
    successes: dict[tuple[Action, Obj], bool] = {}


def take_snapshot(g: Game) -> None:
    """Fix the moment that `was` and `had been` refer to."""
    history = g.memory[History]
    history.snapshot = history.states


def end_turn(g: Game) -> None:
    history = g.memory[History]
    history.states = history.snapshot = {
        condition.key: _observe(g, condition, turn_ends=True)
        for condition in g.world.past_conditions
        if not condition.is_action
    }


def _observe(g: Game, condition: PastCondition, turn_ends: bool) -> State:
    was_true, spells, turns = g.memory[History].states.get(condition.key, _NEVER_TRUE)
    if not condition.test.run(g):
        return False, spells, 0
    spells += not was_true
    return True, min(spells, _HIGHEST_COUNT), min(turns + turn_ends, _HIGHEST_COUNT)


def record_since_the_start(g: Game, condition: PastCondition, turns: int) -> None:
    """Begin the record of a state that holds, and is taken to have held for so many turns."""
    history, state = g.memory[History], (True, 1, min(turns, _HIGHEST_COUNT))
    history.states = {**history.states, condition.key: state}
    history.snapshot = {**history.snapshot, condition.key: state}


@implements(primitives.HISTORY)
def _ask_about_state(
    g: Game, condition: PastCondition, tense: Tense, counting: str | None
) -> bool | int:
    history = g.memory[History]
    if tense in ("past", "past perfect"):
        state = history.snapshot.get(condition.key, _NEVER_TRUE)
    else:
        state = _observe(g, condition, turn_ends=False)
        if state != history.states.get(condition.key):
            history.states = {**history.states, condition.key: state}
    is_true, spells, turns = state
    if tense in ("perfect", "past perfect"):
        return {None: spells > 0, "times": spells, "turns": turns}[counting]
    return {None: True, "times": spells, "turns": turns + 1}[counting] if is_true else False


def _tallied(g: Game) -> list[PastCondition]:
    """The patterns that the story keeps a tally of, and that the current action could match."""
    conditions = g.world.past_conditions
    found: list[PastCondition] | None
    known, allowed, by_action = g.indexes.get(_tallied, (0, [], {}))
    if known != len(conditions):  # a phrase that is typed in play can add one
        allowed = [(each, actions_allowed(each.test)) for each in conditions if each.is_action]
        g.indexes[_tallied] = len(conditions), allowed, (by_action := {})
    found = by_action.get(g.action)
    if found is None:
        found = [each for each, actions in allowed if actions is None or g.action in actions]
        by_action[g.action] = found
    return found


def count_attempt(g: Game) -> None:
    """Count the action that is beginning against each pattern that the story keeps a tally of."""
    history = g.memory[History]
    attempted = history.attempted_on
    if (g.action, g.noun) not in attempted:
        g.store.touch(attempted).update({(g.action, NOTHING): True, (g.action, g.noun): True})
    if not g.world.past_conditions:
        return
    matched = []
    for condition in _tallied(g):
        if condition.test.run(g):
            tallies = g.store.touch(history.tallies)
            attempts, turns, latest = tallies.get(condition.key, _NEVER_TRIED)
            turns += latest != g.turn_count and not g.silent
            tallies[condition.key] = attempts + 1, turns, g.turn_count
            matched.append(condition.key)
    for key in _runs(history):
        if key not in matched:
            _break_run(g, key)


def resume_counting(g: Game) -> None:
    """An action has ended. Only the one around it keeps its run of turns."""
    if runs := _runs(g.memory[History]):
        for condition in g.world.past_conditions:
            if condition.key in runs and not condition.test.run(g):
                _break_run(g, condition.key)


def _runs(history: History) -> list[str]:
    """The keys of the patterns that have a run of turns."""
    return [key for key, tally in history.tallies.items() if tally[1]]


def _break_run(g: Game, key: str) -> None:
    if not g.silent and not g.action.out_of_world:
        tallies = g.store.touch(g.memory[History].tallies)
        attempts, _, latest = tallies[key]
        tallies[key] = attempts, 0, latest


@implements(primitives.ACTION_COUNT)
def _ask_about_action(g: Game, condition: PastCondition, counting: str) -> int:
    if not condition.test.run(g):
        return 0
    attempts, turns, _ = g.memory[History].tallies.get(condition.key, _NEVER_TRIED)
    return attempts if counting == "times" else turns


def record_success(g: Game) -> None:
    successes = g.memory[History].successes
    if (g.action, g.noun) not in successes:
        g.store.touch(successes).update({(g.action, NOTHING): True, (g.action, g.noun): True})


@implements(primitives.ACTION_HAS_HAPPENED)
def _has_happened(g: Game, action: Action, noun: Obj) -> bool:
    return (action, noun) in g.memory[History].successes
