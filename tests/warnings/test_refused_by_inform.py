"""Wordings with a plain meaning that Inform refuses: they run, with a warning that gives its way."""

import pytest

from tests.playing import problems

SETTING = """
The Hall is a room. The box is a container in the Hall. Bob is a man in the Hall.
The alarm is a truth state that varies. A thing has a number called weight.

"""
WAVING = (
    "Waving back to is an action applying to one thing. "
    'Understand "greet [someone]" as waving back to. '
)


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("Every turn when the box isn't open: stop.", "is not"),
        ("Every turn when the player can't see Bob: stop.", "cannot see"),
        ("Every turn when the alarm: stop.", "the alarm is true"),
        ("The Hall is in the Manor. The Manor is a region.", "before"),
        ("Every turn when Bob jumping: stop.", "trying"),
        ("Every turn when Bob is the box: stop.", "never"),
        ("Every turn when we have taken something: stop.", "property"),
        ("Instead of taking every container: stop.", "a container"),
        ("Instead of giving it to Bob: stop.", "something"),
        ("Instead of doing anything but looking: stop.", "except"),
        ("Instead of taking the box (called the prize): stop.", "own name"),
        ("The player has a mop.", "carries"),
        ("The player is a woman.", "female"),
        ("The box is usually closed.", "for kinds"),
        ("All containers are lit.", "A container is usually"),
        ("The mop is in the Hall. Its weight is 3.", "The weight of"),
        ("The box has a weight of 3.", "Leave out 'of'"),
        ("The weight of the box and Bob is 3.", "each owner"),
        ("Scenery called the mural is in the Hall.", "a thing called"),
        ("Weight is a number that varies.", "another name"),
        ("The gate is a door east of the Hall and west of the Lane.", "'and'"),
        ("Bob wears a hat. The hat is scenery.", "undescribed"),
        ("Instead of taking the box which is open: stop.", "after 'when'"),
        ("Rule for printing the name of the box in the Hall: stop.", "after 'when'"),
        ("Instead of going to nowhere: stop.", "going nowhere"),
        ("Every turn: move the box to nowhere.", "'nothing'"),
        ("The block giving rule and the block showing rule do nothing.", "does nothing"),
        ("A jar is the kind of container.", "a kind of"),
        ("Every turn: showme {1, 2,}.", "one comma"),
        ('The box has weight 3 and description "Oak."', "its own"),
        ("The weight of the box is (3).", "brackets"),
        ("Lit is a truth state that varies.", "another name"),
        ("Taking Bob is a truth state that varies.", "another name"),
        ("In debt is a truth state that varies.", "preposition"),
        (WAVING + "Check waving back: stop.", "'waving back to'"),
    ],
)
def test_it_runs_with_one_warning(source, advice):
    (found,) = problems(SETTING + source)
    assert (found.name, found.severity) == ("inform-refuses", "warning")
    assert advice in found.help


def test_a_reading_that_is_dropped_gives_no_warning():
    phrase = "To decide whether (who - a person) jumping about: yes."
    assert problems(f"{SETTING}{phrase}\n\nEvery turn when Bob jumping about: stop.") == []


def test_a_title_needs_a_space_after_it():
    (found,) = problems('"Mud"by Ann\n' + SETTING)
    assert found.name == "inform-refuses"


@pytest.mark.parametrize(
    "source",
    [
        "Mood is a kind of value. The moods are sad and glad. A person has a mood.\n\n"
        "Every turn: let mood be sad; showme mood.",
        'The list of names is in the Hall. Every turn: say "[list of names]".',
        "Instead of taking something which is in the box: stop.",
        "The taking Bob is a truth state that varies.",
        "Every turn: change the north exit of the Hall to nowhere.",
        WAVING.replace("thing.", "thing and abbreviable.") + "Check waving back: stop.",
    ],
)
def test_what_inform_accepts_gets_no_warning(source):
    assert problems(SETTING + source) == []
