"""A release build has nothing that is only for the author."""

import pickle

import pytest

import i7lite

SOURCE = """The Hall is a room. The lamp is in the Hall.

Test me with "take lamp" holding the wand.

Chapter 1 - Cheats - not for release

The wand is in the Hall.

Section 1 - More cheats

Instead of jumping, say "You fly."

Chapter 2 (for release only)

Instead of sleeping, say "Enjoy the game."
"""


@pytest.fixture(scope="module")
def story():
    return i7lite.loads(SOURCE)


@pytest.mark.parametrize("command", ["test me", "showme lamp", "purloin lamp", "!rules", "random"])
def test_it_has_no_testing_commands(story, command):
    assert story.start(release=True).step(command).text == "That's not a verb I recognise."


def test_headings_choose_their_builds(story):
    testing, release = story.start(), story.start(release=True)
    assert "wand" in testing.world.things and "wand" not in release.world.things
    assert testing.step("jump").text == "You fly." != release.step("jump").text
    assert release.step("sleep").text == "Enjoy the game." != testing.step("sleep").text


def test_a_pickle_stays_a_release(story):
    twin = pickle.loads(pickle.dumps(story.start(release=True)))
    assert twin.step("sleep").text == "Enjoy the game."


def test_a_save_goes_from_one_build_to_the_other(story):
    testing, release = story.start(), story.start(release=True)
    release.step("take lamp")
    assert testing.restore(release.save()) == []
    assert testing.evaluate("the player carries the lamp")


def test_it_may_have_errors_of_its_own():
    story = i7lite.loads(f"{SOURCE}\nInstead of waiting, move the wand to the player.")
    with pytest.raises(i7lite.StoryError, match="wand"):
        story.start(release=True)
