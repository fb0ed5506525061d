"""The same source, seed and commands give the same text: anywhere, in any thread, after Ctrl-C."""

import random
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import i7lite
from i7lite.runtime import limits
from i7lite.runtime.chance import Chance, state_at
from i7lite.runtime.game import Game

DIVING = """The Lab is a room. N is initially 0.

To dive: increment N; dive.
To sink (D - number): if D > 0, sink D - 1.
Instead of jumping: dive.
Instead of thinking: sink 3000; say "Bottom."
Instead of sleeping: while true is true, increment N.
"""


@pytest.fixture
def busy_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(4) as pool:
        yield pool
    sys.setswitchinterval(usual)


@pytest.fixture
def counts_kept(monkeypatch):
    """An abandoned turn would take back the count that shows where it stopped."""
    monkeypatch.setattr(Game, "take_back_turn", lambda _: None)


def test_games_of_one_story_are_independent_across_threads(mill_source, busy_threads):
    def play(story):
        game = story.start(seed=1)
        turns = [game.step(line) for line in ("take all", "n", "think", "i", "x cat")]
        return turns, game.evaluate('"[list of things] [one of]a[or]b[cycling]"'), game.save()

    expected = play(i7lite.loads(mill_source))
    for _ in range(3):
        assert list(busy_threads.map(play, [i7lite.loads(mill_source)] * 4)) == [expected] * 4


def test_threads_leave_one_another_room_to_recurse(busy_threads):
    story, usual = i7lite.loads(DIVING), sys.getrecursionlimit()

    def play(_):
        game = story.start()
        return {game.step("think").text for _ in range(5)}

    assert list(busy_threads.map(play, range(4))) == [{"Bottom."}] * 4
    assert sys.getrecursionlimit() == usual


def test_recursion_stops_at_the_same_place_however_deep_the_caller_is(counts_kept):
    story = i7lite.loads(DIVING)

    def depth_reached(frames):
        if frames:
            return depth_reached(frames - 1)
        game = story.start()
        assert "depth" in game.step("jump").problems[0]
        return game.evaluate("N")

    assert depth_reached(0) == depth_reached(1) == depth_reached(700) > 9_000


def test_a_copy_abandons_a_turn_at_the_same_place(monkeypatch, counts_kept):
    monkeypatch.setattr(limits, "WORK_PER_TURN", 100_000)
    game = i7lite.loads(DIVING).start()
    game.step("sleep")
    twin = game.copy()
    assert twin.step("z. sleep") == game.step("z. sleep")
    assert twin.evaluate("N") == game.evaluate("N") > 0


def test_nothing_in_play_reads_a_clock():
    layers = [Path(i7lite.__file__).with_name(name) for name in ("runtime", "library", "codegen")]
    code = "".join(path.read_text("utf-8") for each in layers for path in each.rglob("*.py"))
    assert not re.search(r"(?m)^ *(import|from) (time|datetime|regex)\b", code)


def test_nested_loops_that_inform_finishes_are_finished():
    game = i7lite.loads(
        "The Lab is a room.\n\nInstead of jumping:\n\tlet N be 0;\n"
        "\trepeat with A running from 1 to 2500:\n\t\trepeat with B running from 1 to 2500:\n"
        "\t\t\tincrement N;\n\tsay N."
    ).start()
    assert game.step("jump").text == "6250000"


class Interrupter:
    """Stands in for Ctrl-C, at the chosen call of a Python function."""

    def __init__(self, calls):
        self.left = calls

    def __call__(self, frame, event, argument):
        self.left -= event == "call"
        if self.left == 0 and event == "call":
            raise KeyboardInterrupt

    def __enter__(self):
        sys.setprofile(self)

    def __exit__(self, sort, error, traceback):
        sys.setprofile(None)
        return sort is KeyboardInterrupt


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("command", ["take all", "undo", "n", "save", "restart"])
def test_an_interrupted_step_is_wound_back(mill_source, command):
    game, control = (i7lite.loads(mill_source).start(seed=1) for _ in range(2))
    for line in ("take red", "think"):
        game.step(line), control.step(line)
    calls = 2
    while True:
        with Interrupter(calls):
            game.step(command)
            break
        calls += 1 + calls // 3
        assert game.turn == control.turn or calls > 50  # it may just have finished
        if game.turn != control.turn:
            break
        assert game.world == control.world
    assert game.turn == control.step(command)
    for line in ("y", "think", "i", "undo", "undo", "look"):
        assert game.copy().step(line) == game.step(line) == control.step(line)


def test_a_seed_gives_what_it_gives_in_python():
    ours, pythons = Chance(5), random.Random(5)
    for draw in (lambda r: r.randint(1, 99), lambda r: r.uniform(0, 1), lambda r: r.seed(3)):
        before = ours.getstate()
        assert draw(ours) == draw(pythons)
        assert ours.getstate() == pythons.getstate() != before


def test_a_mark_stands_for_the_state_of_chance_when_it_was_made():
    chance, marked = Chance(5), []
    for bits in (0, 1, 32, 33, 700, 100_000, 64):
        chance.getrandbits(bits)
        chance.random()
        chance.shuffle([*range(9)])
        marked.append((chance.mark(), chance.getstate()))
    for mark, state in marked:
        chance.go_back_to(mark)
        assert chance.getstate() == state_at(mark) == state
