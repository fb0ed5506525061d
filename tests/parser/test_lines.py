"""Whole lines of input: chains, orders, corrections, rewriting and values."""

import pytest

from tests.playing import play, replies

HALL = """
    The Hall is a room. The lamp is in the Hall. Bob is a man in the Hall.
    Persuasion rule for asking Bob to try jumping: persuasion succeeds.
"""


def test_a_parser_error_discards_the_rest_of_a_chain():
    assert replies(HALL, "z. x ghost. z") == ["Time passes.\n\nYou can't see any such thing."]


def test_again_repeats_the_last_command():
    assert replies(HALL, "g", "z", "g") == ["You can hardly repeat that.", *["Time passes."] * 2]


def test_oops_replaces_the_word_that_failed():
    assert replies(HALL, "take lmap", "oops lamp")[1] == "Taken."


def test_undo_takes_back_a_line():
    assert replies(HALL, "take lamp", "undo", "i")[1:] == [
        "Hall\n[Previous turn undone.]",
        "You are carrying nothing.",
    ]


def test_an_order_that_is_not_a_command_is_speech():
    assert replies(HALL, "bob, jump", "bob, hello") == [
        "Bob jumps on the spot.",
        "There is no reply.",
    ]


def test_a_rule_can_rewrite_the_command():
    rule = 'After reading a command when the player\'s command includes "please": cut the matched text.'
    assert replies(f"{HALL}\n    {rule}\n", "please take lamp") == ["Taken."]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("9:05 pm", "9:05 pm"), ("quarter to ten", "9:45 am"), ("noon", "12:00 pm")],
)
def test_times(typed, meant):
    source = """
        The Hall is a room. Timing is an action applying to one time.
        Understand "time [time]" as timing. Report timing: say "[time understood]."
    """
    assert replies(source, f"time {typed}") == [f"{meant}."]


def test_a_script_supplies_commands():
    transcript = play(HALL + '\n    Test me with "take lamp / z".\n', ["test me"])
    assert ">[1] take lamp\nTaken.\n\n>[2] z\nTime passes." in transcript


def test_testing_commands_give_way_to_the_story():
    source = HALL + '\n    Understand "purloin [something]" as examining.\n'
    assert replies(source, "purloin lamp", "!purloin lamp") == [
        "You see nothing special about the lamp.",
        "[Purloined.]",
    ]


def test_punctuation_removal():
    source = f"""
    Include Punctuation Removal by Emily Short.
    {HALL}
    After reading a command: remove stray punctuation.
    """
    assert replies(source, "take lamp!") == ["Taken."]


def test_undo_takes_back_the_last_command_of_a_test_script():
    source = 'The Cell is a room. A mug and a spoon are here. Test me with "take mug / take spoon".'
    assert replies(source, "test me", "undo", "i")[-1] == "You are carrying:\n  a mug"
