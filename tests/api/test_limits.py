"""A story that runs away gets a run-time problem, and play goes on."""

import pytest

import i7lite
from i7lite.runtime import limits

LAB = """The Lab is a room. T is initially "x". L is a list of numbers that varies.
The File of Junk is called "junk".
To recurse: recurse.
To say forever: say "a[forever]".
To say plenty: repeat with N running from 1 to 9000 begin; say "[T]"; end repeat.
Test me with "test me".
"""


@pytest.fixture(autouse=True)
def low_limits(monkeypatch):
    for name, value in {
        "WORK_PER_TURN": 50_000,
        "LIST_LENGTH": 1_000,
        "TEXT_LENGTH": 5_000,
        "OUTPUT_PER_TURN": 50_000,
        "READING_PER_TURN": 50_000,
        "SCRIPT_LINES": 50,
        "TURNS_WITHOUT_INPUT": 200,
    }.items():
        monkeypatch.setattr(limits, name, value)


@pytest.mark.parametrize(
    ("body", "what"),
    [
        ("while true is true, do nothing", "steps"),
        ('while true is true, say "Flood."', "printed characters"),
        ("recurse", "depth"),
        ("try jumping", "depth"),
        ('say "[forever]"', "depth"),
        ('while true is true, now T is the substituted form of "[T][T]"', "A text grew"),
        ('now T is the substituted form of "[plenty]"', "A text grew"),
        ("while true is true, add 1 to L", "A list grew"),
        ('while true is true, append "x" to the File of Junk', "read from files"),
        ('if T matches the regular expression "((a{999}){999}){999}", stop', "regular expression"),
    ],
)
def test_a_turn_is_abandoned(body, what):
    game = i7lite.loads(f"{LAB}\nInstead of jumping: {body}.").start()
    turn = game.step("jump")
    (problem,) = turn.problems
    assert "limit" in problem and what in problem
    assert len(turn.text) < 3_000
    assert game.step("x me").text == "As good-looking as ever."


def test_a_slow_turn_is_abandoned(monkeypatch):
    game = i7lite.loads(f"{LAB}\nInstead of jumping: while true is true, do nothing.").start()
    clock = iter(range(10**6))
    monkeypatch.setattr("i7lite.runtime.meter.thread_time", lambda: next(clock))
    assert "seconds" in game.step("jump").problems[0]


@pytest.mark.parametrize(
    "body",
    [
        "extend L to 99 entries; remove L from L",
        "extend L to 99 entries; add L to L, if absent",
        "; ".join(['if T matches the regular expression "y", stop'] * 10),
    ],
)
def test_the_clock_is_watched_during_slow_phrases(body, monkeypatch):
    game = i7lite.loads(f"{LAB}\nInstead of jumping: {body}.").start()
    clock = iter(range(10**6))
    monkeypatch.setattr("i7lite.runtime.meter.thread_time", lambda: next(clock))
    assert "seconds" in game.step("jump").problems[0]


def test_an_endless_line_of_input_is_refused():
    game = i7lite.loads(LAB).start()
    assert "limit" in game.step("z. " * 5_000).problems[0]
    assert game.step("x me").text == "As good-looking as ever."


def test_a_test_that_calls_itself_is_stopped():
    game = i7lite.loads(LAB).start()
    assert "limit" in game.step("test me").problems[0]
    assert game.step("x me").text == "As good-looking as ever."


@pytest.mark.parametrize(
    "rule",
    [
        "Before reading a command: recurse.",
        "When play begins: follow the immediately restart the VM rule.",
        "The parse command rule does nothing. The generate action rule does nothing.",
    ],
)
def test_a_story_that_never_prompts_is_ended(rule):
    turn = i7lite.loads(f"{LAB}\n{rule}").start().turn
    assert turn.quit and "limit" in turn.problems[-1]
