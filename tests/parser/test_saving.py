"""SAVE and RESTORE."""

from tests.playing import replies

HALL = """
    The Hall is a room. The lamp is in the Hall. The tally is a list of numbers that varies.
    Instead of jumping: add the turn count to the tally; say "[tally]."
"""


def test_a_restored_game_goes_on_from_the_save():
    commands = "take lamp", "jump", "save", "one", "drop it", "jump", "restore", "one"
    assert replies(HALL, *commands, "jump", "drop it")[-3:] == ["Ok.", "2 and 3.", "Dropped."]


def test_a_missing_file_changes_nothing():
    assert replies(HALL, "take lamp", "restore", "one", "drop it")[-2:] == [
        "Restore failed.",
        "Dropped.",
    ]
