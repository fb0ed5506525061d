"""What a save refuses, and what it survives."""

import json
from pathlib import Path

import pytest

import i7lite


@pytest.fixture(scope="module")
def saved(mill):
    game = mill.start(seed=1)
    for line in ("take red", "jump", "y", "n", "n", "think"):
        game.step(line)
    return game.save()


def test_a_version_1_save_still_opens(game):
    assert game.restore(Path(__file__).with_name("mill-version-1.sav").read_text("utf-8")) == []
    assert game.world.location == "Loft"
    assert "A bell rings." in game.step("z").text + game.step("z").text
    thought = game.step("think").text
    assert "; 4; Jumped in the Loft.; wary; blue ball and red ball." in thought
    assert "The hatch has been open." in thought
    assert game.evaluate("Harvest is happening and the score is 2")


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: "", "not an i7lite"),
        (lambda text: text[:-50], "damaged"),
        (lambda text: text.replace('"score": 1', '"score": 9'), "damaged"),
        (lambda text: '["i7lite-save"]', "damaged"),
        (lambda text: "[" * 100_000 + text, "damaged"),
        (lambda text: text.replace('"i7lite-save": 1', '"i7lite-save": 2'), "later version"),
    ],
)
def test_a_damaged_save_changes_nothing(game, saved, damage, reason):
    twin = game.copy()
    with pytest.raises(i7lite.SaveError, match=reason):
        game.restore(damage(saved))
    assert game.step("look") == twin.step("look")


def test_layout_does_not_matter(game, saved):
    game.restore(json.dumps(json.loads(saved), indent=2, sort_keys=True))
    assert game.world.location == "Loft"


def test_another_story_is_refused(saved):
    hall, cave = (i7lite.loads(f"The {name} is a room.").start() for name in ("Hall", "Cave"))
    with pytest.raises(i7lite.SaveError, match="another story: The Mill"):
        hall.restore(saved)
    with pytest.raises(i7lite.SaveError, match="another story"):
        hall.restore(cave.save())


def test_additions_are_found_after_a_restore(mill_source, saved):
    source = mill_source.replace(
        "Use scoring.", "Use scoring. The age is initially 4. A thing can be wet."
    )
    source = source.replace('"oats"\t5', '"oats"\t5\n"spelt"\t9') + "\n\nThe fork is in the Loft."
    game = i7lite.loads(source).start()
    assert game.restore(saved) == []
    assert game.step("take fork").text.startswith("Taken.")
    assert game.world.things["yourself"].contents == ("fork", "red ball")
    assert game.evaluate("bushels in row 3 of the Table of Sacks") == 9
    assert game.copy().step("think") == game.step("think")


def test_what_no_longer_fits_is_listed(mill_source, saved):
    source = mill_source.replace("red ball", "green ball").replace("Jumped in", "Leapt in")
    source = source.replace("list of numbers", "list of times").replace(
        "the turn count to", "9 AM to"
    )
    source = source.replace("list of times", "list of rooms").replace("9 AM to", "the location to")
    game = i7lite.loads(source).start()
    assert set(game.restore(saved)) == {
        "red ball is gone",
        "tally has changed its kind",
        '"Jumped in [the location]." is gone',
    }
    assert game.step("i").text.startswith("You are carrying nothing.")


def test_a_save_is_refused_if_the_players_room_is_gone(mill_source, saved):
    game = i7lite.loads(mill_source.replace("Loft", "Attic")).start()
    with pytest.raises(i7lite.SaveError, match="no longer has Loft"):
        game.restore(saved)


def test_a_relation_made_in_play_keeps_its_pairs():
    game = i7lite.loads(
        "The Lab is a room. R is a relation of numbers to texts that varies.\n\n"
        'Instead of jumping: now R relates 1 to "one".'
    ).start()
    for line in ("jump", "save", "a", "restore", "a"):
        game.step(line)
    assert game.evaluate('R relates 1 to "one"')


def test_a_property_may_share_its_name_with_part_of_the_format():
    game = i7lite.loads(
        "The Lab is a room. The jar is a container in the Lab. The jar has a number called contents."
        " The pea is in the Lab.\n\nInstead of jumping: now the contents of the jar is 3."
    ).start()
    for line in ("jump", "put pea in jar", "save", "a", "restore", "a"):
        game.step(line)
    jar = game.world.things["jar"]
    assert (jar.contents, jar.properties["contents"]) == (("pea",), 3)
