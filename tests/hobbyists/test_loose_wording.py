"""Loose wording that Inform accepts, and what it makes of it."""

import pytest

from i7lite import loads
from tests.playing import problem_names, replies

HALL = "The Hall is a room. The box is a container in the Hall. The pen is in the Hall.\n"


@pytest.mark.parametrize(
    ("sentence", "it"),
    [
        ("The box can be dirty.", "pen"),
        ("A thing can be dirty.", "pen"),
        ("The box has a number called size.", "box"),
        ("The cup and the mug are in the Hall.", "pen"),
        ("The hat is in the Hall. The matching key of the box is the pen.", "pen"),
        ("The target is a thing that varies. The target is the box.", "box"),
    ],
)
def test_what_it_means_after_a_sentence(sentence, it):
    things = loads(f"{HALL}{sentence} It is edible.").start().world.things
    assert [name for name, thing in things.items() if thing.properties["edible"]] == [it]


def test_now_outside_a_rule_is_part_of_a_name():
    source = HALL + "Now the cup is in the Hall."
    assert "a pen and Now the cup here" in replies(source, "look")[0]
    assert problem_names(source) == ["phrase-outside-rule"]


def test_now_outside_a_rule_is_never_dropped():
    with pytest.raises(Exception, match="not inside any rule"):
        loads(HALL + "The tally is initially 0. Now the tally is 1.")


def test_having_visited_a_room_is_read_as_holding_it():
    rule = '\nInstead of jumping when the player has visited the Hall: say "Been here."'
    assert replies(HALL + rule, "jump") == ["You jump on the spot."]


def test_an_action_on_an_object_needs_no_touch():
    source = (
        f"{HALL}The box is closed. The gem is in the box.\n"
        'Recalling is an action applying to one object. Understand "recall [any thing]" as '
        'recalling.\n\nReport recalling: say "Ah, [the noun]."'
    )
    assert replies(source, "recall gem") == ["Ah, the gem."]


def test_a_property_is_not_given_to_a_thing_in_a_place():
    source = HALL + 'The description of the pen in the Hall is "Blue."'
    assert problem_names(source) == ["cannot-assert"]


def test_text_after_here_is_describes_the_room():
    assert "Dusty." in replies('The Hall is a room. Here is a cup. "Dusty."', "take cup", "l")[1]


def test_an_article_cannot_name_what_everyone_has():
    assert problem_names(HALL + "Every person wears a thing (called the).") == ["bad-name"]
