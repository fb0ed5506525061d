"""Loading, stepping, evaluating, and the world as data."""

import dataclasses
import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from operator import methodcaller

import pytest

import i7lite


def test_a_story_with_errors_raises_them():
    with pytest.raises(i7lite.StoryError) as raised:
        i7lite.loads("The Hall is a room.\n\nInstead of jumping: frobnicate.")
    assert [(each.line, each.severity) for each in raised.value.problems] == [(3, "error")]
    assert pickle.loads(pickle.dumps(raised.value)).problems == raised.value.problems


def test_an_inform_project_is_loaded_by_its_folder(tmp_path):
    (tmp_path / "A.inform/Source").mkdir(parents=True)
    (tmp_path / "A.inform/Source/story.ni").write_text("The Hall is a room.")
    assert i7lite.load(tmp_path / "A.inform").start().world.location == "Hall"


def test_a_turn_keeps_its_prompt_apart(game):
    turn = game.step("x me")
    assert turn.text.startswith("As good-looking as ever.")
    assert (turn.prompt, turn.ended, turn.quit) == (">", False, False)
    assert (game.step("jump").text, game.turn.prompt) == ("Really?", "")


def test_an_ending_and_then_quitting(game):
    turn = [game.step(each) for each in ("jump", "y", "y")][-1]
    assert (turn.ended, turn.ending, turn.final, turn.quit) == (True, "You fly", True, False)
    assert game.step("quit").quit
    assert game.copy().turn.quit
    with pytest.raises(ValueError, match="quit"):
        game.step("look")


def test_a_step_is_one_line(game):
    with pytest.raises(ValueError, match="one line"):
        game.step("look\nlook")


@pytest.mark.parametrize(
    ("phrase", "value"),
    [
        ("weight of the sack + 1", 8),
        ("1.5 * 3", 4.5),
        ("the hatch is closed", True),
        ("the cat is in the Yard", False),
        ("best route from the Yard to the Loft, using doors", "north"),
        ("best route from the Yard to the Loft", None),
        ("list of rooms in the Mill Buildings", ["Loft", "Cellar"]),
        ("open containers", ["sack"]),
        ("mood of the cat", "calm"),
        ("mood understood", "calm"),
        ("time of day", "9:00 am"),
        ('"I see [the cat]."', "I see the cat."),
    ],
)
def test_evaluate(game, phrase, value):
    found = game.evaluate(phrase)
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    "phrase", ["", "the dgo", "1 / 0", "the sack was closed", "the player consents", '"open', "(("]
)
def test_a_bad_phrase_raises_and_does_no_harm(game, phrase):
    twin = game.copy()
    with pytest.raises(i7lite.StoryError):
        game.evaluate(phrase)
    assert game.step("look") == twin.step("look")


def test_the_world_by_name(game):
    before = game.world
    game.step("take red")
    yard = before.rooms["Yard"]
    assert (dict(yard.exits), dict(yard.doors)) == (
        {"north": "Loft", "down": "Cellar"},
        {"north": "hatch"},
    )
    assert before.rooms["Cellar"].properties["dark"]
    assert before.things["sack"].properties["weight"] == 7
    assert before.things["cat"].kinds[:2] == ("animal", "person")
    assert "red ball" in yard.contents
    assert game.world.things["red ball"].holder == game.world.player
    assert (before.variables["score"], game.world.variables["score"]) == (0, 1)


def test_the_world_is_read_only_and_can_be_pickled(game):
    with pytest.raises(TypeError):
        game.world.rooms["Yard"].exits["west"] = "Loft"
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.world.location = "Loft"
    assert pickle.loads(pickle.dumps(game.world)) == game.world


def test_games_of_one_story_are_independent(mill, game):
    game.step("take all")
    assert mill.start().evaluate("number of things carried by the player") == 0


def test_games_work_in_a_process_pool(game):
    game.step("take ball")
    twins = [game.copy(), game.copy()]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        futures = [pool.submit(methodcaller("step", each), game) for each in ("red", "blue")]
        turns = [each.result() for each in futures]
    assert turns == [twins[0].step("red"), twins[1].step("blue")]
    assert turns[0].text.startswith("Taken.")
