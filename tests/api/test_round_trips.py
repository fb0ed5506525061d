"""Undo, save and restore, copy and pickle never change what is printed next."""

import copy
import pickle

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import i7lite
from i7lite.runtime import checkpoints, limits, session

PLAIN = [
    "take red",
    "take blue",
    "take all",
    "drop all",
    "put red in sack",
    "n",
    "s",
    "d",
    "u",
    "look",
    "think",
    "sleep",
    "wave",
    "i",
    "z",
]
AWKWARD = "take ball/red/jump/y/no/undo/g/oops red/x it/z. z/save/restore/restart/test me/actions/"
commands = st.lists(st.sampled_from(PLAIN + AWKWARD.split("/")), max_size=16)
plain_commands = st.lists(st.sampled_from(PLAIN), min_size=1, max_size=8)
quick = settings(max_examples=20, deadline=None, derandomize=True, database=None)


def played(game, lines):
    return [game.step(each) for each in lines]


def restored(game, story):
    other = story.start(seed=99)
    assert other.restore(game.save()) == []
    return other


def looked_into(game, story):
    game.evaluate('"[description of the Yard] [a random number from 1 to 9]"')
    assert game.world.location
    game.save()
    return game


WAYS = {
    "copy": lambda game, story: game.copy(),
    "deepcopy": lambda game, story: copy.deepcopy(game),
    "pickle": lambda game, story: pickle.loads(pickle.dumps(game)),
    "save": restored,
    "looking": looked_into,
}


@pytest.mark.parametrize("way", WAYS)
@quick
@given(before=commands, after=commands)
@example(before=["take ball"], after=["red", "undo", "blue", "i"])
@example(before=["z", "jump", "y"], after=["y", "undo", "think"])
@example(before=["sleep", *["z"] * 10], after=["n", "x mist", "undo", "undo"])
@example(before=["wave", *["z"] * 10], after=["n", "x mist", "undo"])
@example(before=["take red", "restart", "y", "n", "z"], after=["undo", "undo", "undo"])
def test_a_twin_prints_the_same(mill, way, before, after):
    game, control = mill.start(seed=3), mill.start(seed=3)
    played(game, before), played(control, before)
    twin = WAYS[way](WAYS[way](game, mill), mill)
    assert twin.turn == control.turn
    assert played(twin, after) == played(control, after)


@quick
@given(before=commands, after=commands)
@example(before=["z"] * 12, after=["take ball", "red", *["undo"] * 9, "i"])
def test_cutting_the_log_short_changes_nothing(mill, before, after):
    control = mill.start(seed=3)
    expected = played(control, [*before, *after])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(session, "_LOG_LENGTH", 1)
        patch.setattr(session, "_LOG_SIZE", 0)
        patch.setattr(checkpoints, "_ALWAYS_KEPT", 1)
        patch.setattr(checkpoints, "_BULK", 0)
        game = mill.start(seed=3)
        assert played(game, before) + played(game.copy(), after) == expected


@pytest.mark.parametrize("first", ["wait", "wave", "actions"])
def test_the_log_of_a_long_game_stays_short(mill, monkeypatch, first):
    monkeypatch.setattr(session, "_LOG_LENGTH", 10)
    monkeypatch.setattr(session, "_LOG_SIZE", 0)
    monkeypatch.setattr(limits, "UNDO_STEPS", 5)
    game = mill.start()
    played(game, [first, *["wait"] * 50])
    assert len(game._session.answers) < 20
    for _ in range(50):
        game = game.copy()
        game.step("wait")
    assert len(game._session.answers) < 40
    assert game.copy().step("undo") == game.step("undo")


def test_the_log_is_cut_sooner_if_its_answers_are_long(mill, monkeypatch):
    monkeypatch.setattr(session, "_LOG_LENGTH", 10)
    monkeypatch.setattr(session, "_LOG_SIZE", 10_000)
    monkeypatch.setattr(limits, "UNDO_STEPS", 5)
    brief, padded = mill.start(), mill.start()
    played(brief, ["wait"] * 50), played(padded, ["wait" + " " * 1000] * 50)
    assert len(padded._session.answers) < 25 < len(brief._session.answers)


def test_the_log_is_cut_sooner_if_it_holds_many_undos(mill, monkeypatch):
    monkeypatch.setattr(session, "_LOG_LENGTH", 10)
    monkeypatch.setattr(limits, "UNDO_STEPS", 5)
    game = mill.start()
    played(game, ["wait", "wait", "undo"] * 100)
    assert len(game._session.answers) < 100


def test_relations_that_rules_have_done_with_are_not_kept(monkeypatch):
    monkeypatch.setattr(limits, "UNDO_STEPS", 2)
    game = i7lite.loads(
        "The Lab is a room.\n\nEvery turn: let R be a relation of numbers to numbers; now R relates 1 to 2."
    ).start()
    sizes = [len(game.save()) for _ in range(2) if played(game, ["wait"] * 30)]
    assert sizes[1] < sizes[0] + 100


COUNTING = """The Lab is a room. L is a list of numbers that varies.

Every turn: extend L to 2000 entries; now entry 1 of L is the turn count.
"""


@pytest.mark.parametrize("way", ["looking", "copy", "save"])
@pytest.mark.parametrize("bulk", [10**9, 0])
def test_undo_goes_back_100_commands(monkeypatch, way, bulk):
    monkeypatch.setattr(checkpoints, "_BULK", bulk)
    monkeypatch.setattr(session, "_LOG_LENGTH", 30)
    story = i7lite.loads(COUNTING.replace("Lab", "Yard"))
    game = story.start()
    played(game, ["wait"] * 150)
    assert len(game._session.checkpoints) <= (102 if bulk else 8)
    game = WAYS[way](game, story)
    assert all("undone" in turn.text for turn in played(game, ["undo"] * 100))
    assert game.evaluate("entry 1 of L") == 50
    assert "exhausted" in game.step("undo").text


@pytest.fixture(scope="module")
def still_mill(mill_source):
    """UNDO and RESTORE do not wind back chance, so here nothing depends on it."""
    source = mill_source.replace("chance of 1 in 2", "chance of 0 in 2")
    return i7lite.loads(source.replace("in random order", "in reverse bushels order"))


@quick
@given(
    before=plain_commands, mistake=st.sampled_from(PLAIN), after=plain_commands, asks=st.booleans()
)
def test_undo_leaves_no_trace(still_mill, before, mistake, after, asks):
    if asks:
        before, mistake, after = ["take ball"], "red", ["blue", *after]
    game, control = still_mill.start(), still_mill.start()
    played(game, [*before, mistake]), played(control, before)
    assert "undone" in game.step("undo").text
    assert played(game, after) == played(control, after)


@quick
@given(before=plain_commands, between=plain_commands, after=plain_commands)
@example(before=["sleep"], between=["z"], after=["n", "x mist"])
def test_the_restore_command_leaves_no_trace(still_mill, before, between, after):
    game, control = still_mill.start(), still_mill.start()
    played(game, [*before, "save", "a", *between, "restore"]), played(control, before)
    assert game.step("a").text == "Ok."
    assert played(game, after) == played(control, after)


def test_a_route_follows_the_map_back_through_undo():
    game = i7lite.loads(
        "The Hall is a room. The Yard is east of the Hall. The Barn is east of the Yard.\n\n"
        "After jumping, change the north exit of the Hall to the Barn.\n\n"
        'Every turn, say "[number of moves from the Hall to the Barn]."'
    ).start()
    turns = played(game, ["wait", "jump", "undo", "wait"])
    assert [turns[at].text[-2] for at in (0, 1, 3)] == ["2", "1", "2"]
