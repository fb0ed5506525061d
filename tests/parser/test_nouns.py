"""Names, guesses, questions and lists."""

from tests.playing import replies

SHED = """
    The Shed is a room. The red ball and the blue ball are in the Shed.
    The crate is an open container in the Shed. The anvil is a fixed in place thing in the Shed.
    A coin is a kind of thing. Three coins are in the crate. Bob is a man in the Shed.
"""


def test_an_ambiguous_name_is_asked_about():
    assert replies(SHED, "take ball", "red") == [
        "Which do you mean, the red ball or the blue ball?",
        "Taken.",
    ]


def test_a_command_in_reply_replaces_the_question():
    assert replies(SHED, "take ball", "wait")[1] == "Time passes."


def test_a_missing_noun_is_guessed_or_asked_for():
    assert replies(SHED, "take red ball", "drop", "examine") == [
        "Taken.",
        "(the red ball)\nDropped.",
        "What do you want to examine?",
    ]


def test_identical_things_are_counted_without_a_question():
    assert replies(SHED, "take two coins", "take coin") == ["coin: Taken.\ncoin: Taken.", "Taken."]


def test_all_leaves_out_people_fixtures_and_exceptions():
    assert replies(SHED, "take all except coins and crate") == [
        "red ball: Taken.\nblue ball: Taken."
    ]


def test_a_pronoun_follows_the_last_noun():
    assert replies(SHED, "x red", "take it", "x them")[1:] == [
        "Taken.",
        "I'm not sure what 'them' refers to.",
    ]


def test_a_rule_can_settle_a_tie():
    source = SHED + "\n    Does the player mean taking the blue ball: it is likely.\n"
    assert replies(source, "take ball") == ["(the blue ball)\nTaken."]


def test_a_property_can_be_part_of_a_name():
    source = """
        The Shed is a room. A pot is a kind of thing. A pot can be broken or whole.
        Understand the broken property as describing a pot. The urn is a broken pot in the Shed.
    """
    assert replies(source, "take whole urn", "take broken") == [
        "You can't see any such thing.",
        "Taken.",
    ]
