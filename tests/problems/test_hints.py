"""A hint works where it is given, and an error points to its real cause."""

import pytest

from i7lite.edit_distance import neighbours
from tests.playing import problems

SETTING = """\
The Hall is a room. The Yard is north of the Hall. The Farm is a region. The Yard is in the Farm.
The box is a container in the Hall. The lamp is in the Hall. Bob is a man in the Hall.
Bob has a number called temper. Storm is a scene. Storm begins when play begins.

"""
FIRST_LINE = SETTING.count("\n") + 1


def only(source):
    (problem,) = problems(SETTING + source)
    return problem


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("Every turn: move Bob onto the box.", "move Bob to the box"),
        ("Every turn: move Bob north.", "try Bob going north"),
        ("Every turn: stop action.", "stop the action"),
        ("Every turn: try take the lamp.", "try taking the lamp"),
        ("Every turn: let N be number things.", "number of things"),
        ("Every turn: let N = 3; say N.", "let N be 3"),
        ("Every turn: now Bob's temper is 1.", "now the temper of Bob is 1"),
        ("Every turn when Storm is over, stop.", "Storm has ended"),
        ("Every turn when Bob is not in the box or the Yard, stop.", "and Bob is not in the Yard"),
        ('Every turn: say "[bold]".', "[bold type]"),
        ('Every turn: say "[linebreak]".', "[line break]"),
        ('Every turn: say "[The noun] [blushes]".', "To blush is a verb."),
        ("Before asking Bob to wait, stop.", "asking Bob to try waiting"),
        ("Before taking anything but the box, stop.", "taking something which is not the box"),
        ("Every turn:\n\tforeach thing in the box:\n\t\tstop.", "things in the box"),
        ("Every turn:\n\tif 2 is more than 1 then:\n\t\tstop.", "2 is greater than 1"),
        ("After Bob takes the lamp, stop.", "Bob taking the lamp"),
        ("When the player takes the lamp: stop.", "After taking the lamp"),
        ("Every turn: the bell rings in 2 turns from now.", "At the time when the bell rings:"),
        ("The lamp sits in the Hall.", "The lamp is in the Hall"),
    ],
)
def test_the_hint_is_the_wording_that_works(written, wanted):
    assert f"{wanted}'" in only(written).help


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("Before attacking Bob with the lamp, stop.", "'attacking Bob' is understood, but not"),
        ("Every turn: increase the turn count by 5 points.", "but not 'points'"),
        ("Every turn when Bob is with the player, stop.", "but 'with the player'"),
        ("Every turn: move the lamp.", "Some phrases begin with 'move'"),
    ],
)
def test_the_part_that_was_not_understood_is_named(written, message):
    assert message in only(written).message


@pytest.mark.parametrize(
    ("word", "meant"),
    [("lmap", "lamp"), ("desription", "description"), ("suporrter", "supporter"), ("rom", "room")],
)
def test_a_slip_is_near_its_word(word, meant):
    assert neighbours(word, [meant]) == [meant]


@pytest.mark.parametrize(
    ("word", "other"),
    [("probable", "portable"), ("broom", "room"), ("cap", "cup"), ("leaving", "eating")],
)
def test_another_word_is_no_slip(word, other):
    assert neighbours(word, [other]) == []


def test_a_respelling_that_would_mean_nothing_there_is_not_offered():
    assert "Did you mean" not in only("Every turn: move Bob to the tempers.").help


@pytest.mark.parametrize(
    ("cause", "effect", "advice"),
    [
        ("The gate is east of the Hall.", "The gate is locked. It is lockable.", "is a door"),
        ("The radio is in the Hall.", "The radio is switched on.", "The radio is a device"),
        ("Mary is in the Hall.", "Before kissing Mary, stop.", "'Mary is a person"),
        ("The cart is in the Hall.", "Every turn: now Bob is on the cart.", "is a supporter"),
        ("Deep humming is an activity.", "Before humming: stop.", "'deep humming'"),
    ],
)
def test_a_cause_in_an_earlier_sentence_is_pointed_to(cause, effect, advice):
    problem = only(f"{cause}\n\n{effect}")
    assert (problem.note.line, problem.line) == (FIRST_LINE, FIRST_LINE + 2)
    assert advice in problem.help


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("The mirror is above the mantelpiece.", "accidental-room"),
        ("The key which opens the box is in the Hall.", "name-swallows-clause"),
        ("You are in the Hall.", "similar-name"),
        ("Every turn when the location is the Farm, stop.", "used-as-another-kind"),
        ("Every turn: say the number of moves from Bob to the Yard.", "used-as-another-kind"),
        ("Before pushing the Yard, stop.", "rule-never-runs"),
        ('Understand "x [something]" as touching.', "command-never-matches"),
        ("The lamp can be odd. Before taking the odd lamp, stop.", "inform-refuses"),
        ("Use no deprecated features. Every turn: remove Bob from play.", "inform-refuses"),
        ("Table of Ups (continued)\nstep\n1\n\nTable of Ups\nstep\n2", "bad-table"),
    ],
)
def test_one_mistake_is_one_problem(written, name):
    assert only(written).name == name
