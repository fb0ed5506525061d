"""Real saves, written by each released version, still open. Never remake these files."""

import re
from pathlib import Path

import pytest

import i7lite
from tests.api.test_edits import AFTER, UNTOUCHED, played, story

BEFORE = [
    "take cup",
    "take two coins",
    "wear ring",
    "jump",
    "wave",
    "listen",
    "smell",
    "sleep",
    "close chest",
    "e",
    "jump",
    "w",
]
SCRIPTED = """The Lab is a room. The cup is in the Lab. Test me with "take cup / jump".
Instead of jumping: say a random number from 1 to 999.
Singing is an action applying to nothing. Understand "sing" as singing.
Instead of singing: say "Sure?"; if the player consents, say "La."
"""


def fixture(name):
    return Path(__file__).with_name(name).read_text("utf-8")


def without_chance(texts):
    return [re.sub(r"A draught, \d+\.", "", text).split() for text in texts]


def test_the_mill_of_format_1(game):
    assert game.restore(fixture("mill-version-1.sav")) == []
    assert game.world.location == "Loft"
    assert "A bell rings." in game.step("z").text + game.step("z").text
    thought = game.step("think").text
    assert "; 4; Jumped in the Loft.; wary; blue ball and red ball." in thought
    assert "The hatch has been open." in thought
    assert game.evaluate("Harvest is happening and the score is 2")


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize("saved_again", [False, True])
def test_one_from_the_save_command(number, saved_again):
    game, control = story().start(), story().start()
    assert game.restore(fixture(f"estate-format-{number}.sav")) == []
    played(game, ["save", "a", "restore", "a"] if saved_again else [])
    played(control, BEFORE)
    assert without_chance(played(game, AFTER)) == without_chance(played(control, AFTER))


@pytest.mark.parametrize("number", [1, 2])
def test_one_from_python_has_its_question_chance_and_undo(number):
    game, control = story().start(), story().start(1)
    assert game.restore(fixture(f"estate-format-{number}-python.sav")) == []
    played(control, [*BEFORE, "touch key", "z", "undo", "taste key"])
    after = ["y", "undo", "rub key", *AFTER, *["undo"] * 3]
    assert game.turn == control.turn
    assert played(game, after) == played(control, after)


def test_after_an_edit_format_1_says_what_went_by_position():
    edits = [UNTOUCHED[name] for name in ("a thing", "a timed event", "a title", "case")]
    game = story(*edits).start()
    misfits = game.restore(fixture("estate-format-1.sav"))
    assert "the Table of Stock may not follow the edit" in misfits
    assert not any("is gone" in each for each in misfits)
    assert "a box" in game.step("look").text
    assert "Dong." in "".join(played(game, ["z"] * 20))


def test_format_1_from_just_after_a_test_script():
    game, control = (i7lite.loads(SCRIPTED).start(seed) for seed in (2, 1))
    assert game.restore(fixture("scripted-format-1-python.sav")) == []
    played(control, ["z", "test me", "jump", "test me", "sing"])
    after = ["y", "jump", "undo", "i", "jump"]
    assert played(game, after) == played(control, after)


def test_format_1_of_another_story_is_refused(game):
    with pytest.raises(i7lite.SaveError, match="another story: The Estate"):
        game.restore(fixture("estate-format-1.sav"))
