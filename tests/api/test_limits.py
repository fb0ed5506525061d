"""A story that runs away gets a run-time problem, and play goes on."""

from unittest.mock import patch

import pytest

import i7lite
from i7lite.runtime import limits
from i7lite.runtime.game import Game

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
        "WORK_PER_TURN": 3_000_000,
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
        (f'while true is true, append "{"x" * 20}" to the File of Junk', "read from files"),
        (f'if "{"a" * 40}" matches the regular expression "(a+)+b", stop', "steps"),
        (f'if T matches the regular expression "{"(" * 101}", stop', "regular expression"),
    ],
)
def test_a_turn_is_abandoned(body, what):
    game = i7lite.loads(f"{LAB}\nInstead of jumping: {body}.").start()
    turn = game.step("jump")
    (problem,) = turn.problems
    assert "limit" in problem and what in problem
    assert len(turn.text) < 3_000
    assert game.step("x me").text == "As good-looking as ever."


@pytest.mark.parametrize("listing", ["", "The ring rule substitutes for the chime rule."])
@pytest.mark.parametrize(("deepest", "what"), [(50, "steps"), (1_000_000, "depth")])
def test_short_rules_that_only_follow_one_another_are_stopped(listing, deepest, what):
    body = "increment N; follow the chime rule; follow the chime rule; decrement N"
    rules = [
        f"This is the {name} rule: if N is {deepest}, stop; {body}." for name in ("chime", "ring")
    ]
    source = [
        LAB,
        "N is initially 0.",
        *rules,
        listing,
        "Instead of jumping: follow the chime rule.",
    ]
    (problem,) = i7lite.loads("\n\n".join(source)).start().step("jump").problems
    assert what in problem


@pytest.mark.parametrize("line", ["take cup. jump. drop cup", "test all"])
def test_an_abandoned_turn_is_taken_back_and_the_next_is_played(line):
    game = i7lite.loads(
        f'{LAB} The cup is in the Lab. Test all with "take cup / jump / drop cup".\n\n'
        'Instead of jumping: now T is "y"; add 1 to L; now the cup is nowhere; recurse.'
    ).start()
    before, twin = game.evaluate("turn count"), game.copy()
    turn = game.step(line)
    assert len(turn.problems) == 1 and "Dropped." in turn.text
    assert [game.evaluate(each) for each in ("T", "L")] == ["x", []]
    assert game.evaluate("turn count") == before + 2
    assert twin.step(line) == turn and game.copy().step("undo") == game.step("undo")


def passes_made(body, setting=""):
    game = i7lite.loads(
        f"{LAB} N is initially 0. {setting}\n\nInstead of jumping:\n\textend L to 1000 entries;\n"
        f"\twhile true is true:\n\t\tincrement N;\n\t\t{body}."
    ).start()
    with patch.object(Game, "take_back_turn"):  # which would lose the count
        assert "steps" in game.step("jump").problems[0]
    return game.evaluate("N")


@pytest.mark.parametrize(
    ("body", "setting"),
    [
        ("sort L", ""),
        ("reverse L", ""),
        ("if 1 is listed in L, stop", ""),
        ("if every coin is lit or a coin is edible, stop", "A coin is a kind of thing. There are 100 coins."),
        ("let X be the number of lit coins", "A coin is a kind of thing. There are 100 coins."),
        ("if 1 is a cost listed in the Table of Costs, stop", "\n\nTable of Costs\ncost\n2\nwith 500 blank rows"),
        ('if W matches the regular expression "(a|aa)+b", stop', f'W is always "{"a" * 10}".'),
        ("let X be W in title case", f'W is always "{"a " * 500}".'),
        ("silently try waiting", ""),
        ("if the File of Junk exists, stop", ""),
        ('write "x" to the File of Junk', ""),
        ("wait for any key", "Include Basic Screen Effects by Emily Short."),
    ],
)  # fmt: skip
def test_slow_phrases_count_for_more(body, setting):
    assert passes_made(body, setting) < passes_made("do nothing") / 30


def test_a_long_search_through_a_relation_is_stopped_before_it_ends(monkeypatch):
    beads = " ".join(f"B{n} is a bead." for n in range(200))
    chain = " ".join(f"B{n} leads B{n + 1}." for n in range(199))
    game = i7lite.loads(
        f"{LAB} A bead is a kind of thing. Leading relates various beads to one bead (called the "
        f"follower). The verb to lead means the leading relation. {beads} {chain}\n\n"
        "Instead of jumping: say the number of steps via the leading relation from B0 to B199."
    ).start()
    assert game.step("jump").text == "199"
    monkeypatch.setattr(limits, "WORK_PER_TURN", 50_000)
    turn = game.step("jump")
    assert "steps" in turn.problems[0] and "199" not in turn.text


def test_phrases_that_are_quick_on_a_long_list_count_for_little():
    assert passes_made("now entry 5 of L is the number of entries in L") > 50_000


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
