"""Each older spelling runs as it once did, and is warned about with the modern wording."""

import pytest

from tests.playing import problem_names, problems, replies, says

LAB = "The Lab is a room. The rope and the post are in the Lab.\n\n"
WORLD = """
    The tally is a number that varies. A thing has a number called weight.
    The box is an open container in the Lab. The pea is in the box.
    This is the greeting rule: say "hello".
"""


def helps(source):
    return [each.help for each in problems(source) if each.name == "old-spelling"]


@pytest.mark.parametrize(
    ("phrases", "printed", "modern"),
    [
        ("change the tally to 3; say tally", "3", "now the tally is 3"),
        ('change the box to closed; if the box is closed, say "shut"', "shut", "now the box is"),
        ("consider the greeting rule", "hello", "follow"),
        ('if the tally is 0 then say "none"', "none", "if"),
        ("while the tally < 2 repeatedly increment the tally; say tally", "2", "while"),
        ('if in the Lab, say "here"', "here", "the location is"),
        ('if it is after 8 AM, say "late"', "late", "time of day"),
        ('unless using the serial comma option, say "plain"', "plain", "is active"),
        ('if the box has a weight, say "it has"', "it has", "provides"),
        ('say "[contents of the box]"', "pea", "list of things in"),
        ('if the game is in progress, say "on"', "on", "story has not ended"),
    ],
)
def test_phrases(phrases, printed, modern):
    assert says(phrases, WORLD) == printed
    source = f"The Lab is a room.\n{WORLD}\nEvery turn: {phrases}."
    assert modern in helps(source)[0]


def test_tieing_is_tying():
    source = LAB + 'Instead of tieing the rope to something, say "Done tieing."'
    assert replies(source, "tie rope to post") == ["Done tieing."]
    assert helps(source) == ["Write 'tying'."]


def test_a_story_may_declare_its_own_tieing():
    source = LAB + 'Tieing is an action applying to nothing. Instead of tieing, say "Mine."'
    assert helps(source) == []


def test_publically_named():
    source = LAB + "The rope is publically-named."
    assert helps(source) == ["Write 'publicly-named'."]


def test_an_inventory_listing_replaces_the_entry():
    source = LAB + 'The player carries a lamp. The inventory listing of the lamp is "one [lamp]".'
    assert replies(source, "i") == ["You are carrying:\n  one lamp"]
    assert "while taking inventory" in helps(source)[0]


POTIONS = LAB + "A strength potion is a kind of thing. A potion has a number called dose.\n"


def test_a_kind_is_abbreviated_when_the_story_needs_it():
    source = POTIONS + (
        "The vial is a potion in the Lab. The dose of the vial is 3.\n"
        'Instead of taking a potion, say "[dose of the noun] drops."'
    )
    assert replies(source, "take vial") == ["3 drops."]
    assert helps(source) == ["Write 'strength potion'."]


def test_otherwise_the_short_name_makes_an_object():
    assert "old-spelling" not in problem_names(POTIONS)


def test_other_errors_are_still_reported_at_their_lines():
    source = LAB + 'Instead of tieing the rope to the post, say "No."\n\nEvery turn: frobnicate.'
    assert [each.line for each in problems(source) if each.severity == "error"] == [5]


@pytest.mark.parametrize(
    ("source", "modern"),
    [
        ('Definition: a thing is named if its printed name is not "".', "of it is not"),
        ("Instead of tying in the presence of the post: stop.", "tying to"),
        (
            "The jar is a container in the Lab.\n\nEvery turn when the container is open: stop.",
            "the noun",
        ),
        (
            "This is the calm rule: stop.\n\nThe calm rule substitutes for the block thinking rule.",
            "listed instead of",
        ),
        (
            "A spot is a kind of value. <9,9> specifies a spot with parts x and y.\n\n"
            "Every turn: say the spot with x part 1 y part 2.",
            "<0,1> multiplied by ((1 * 10) + 2)",
        ),
        (
            "A top is a kind of thing. Some tops in the Lab are defined by Table 1.\n\n"
            "Table 1\nname\tsize\nred one\t3",
            "sentence of its own",
        ),
    ],
)
def test_what_inform_10_refuses_or_gets_wrong_is_warned_about(source, modern):
    (help,) = helps(LAB + source)
    assert modern in help
