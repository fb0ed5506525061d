"""One slip is one error, at the slip, with a correction that works."""

import pytest

from i7lite import StoryError, loads
from i7lite.edit_distance import slips_between
from tests.playing import problems

STORY = """\
The Quay is a room. "Wet stone."
A crate is a kind of container. A crate has a number called load.
The tea chest is a closed openable crate in the Quay. The load of the chest is 2.
The printed name of the Quay is "Old Quay".
The tally is a number that varies. The tally is 3.
The lamp is a device in the Quay. The porter is a man in the Quay.

Table of Tides
hour	depth
1	"low"
2	"high"

Hailing is an action applying to nothing. Understand "hail" as hailing.

Definition: a crate is full if its load is greater than 3.

Carry out hailing (this is the ahoy rule):
	if the chest is full:
		increment the tally;
	otherwise:
		say "Nobody comes.";
	now the lamp is lit.

Report hailing:
	choose row 1 in the Table of Tides;
	say "It is [depth entry] water."

The ahoy rule is listed last in the carry out hailing rules.
"""


def errors(source):
    return [each for each in problems(source) if each.severity == "error"]


def test_the_story_is_sound():
    assert problems(STORY) == []


@pytest.mark.parametrize(
    ("right", "wrong", "line", "advice"),
    [
        ("a kind of", "a kidn of", 2, "'kind'"),
        ("A crate has", "A craet has", 2, "'crate'"),
        ("called load", "calld load", 2, "'called'"),
        ("closed openable", "closde openable", 3, "'closed'"),
        ("that varies", "that vraies", 5, "'varies'"),
        ("Hailing is", "Hailnig is", 13, "declared as 'Hailnig'"),
        ("Definition:", "Defintion:", 15, "'Definition'"),
        ("greater than", "greater then", 15, "'than'"),
        ("listed last", "lsited last", 28, "'listed'"),
        ('"Wet stone."', 'Wet stone."', 1, "before 'Wet stone.'"),
        ('say "Nobody', "say Nobody", 21, "before 'Nobody comes.'"),
        ("of container.", "of container", 2, "full stop"),
        ('"Old Quay".', '"Old Quay"', 4, "full stop"),
        ("hour\tdepth", "hour depth", 9, "tab"),
        ('1\t"low"', '1 "low"', 10, "tab"),
        ("Definition:", "Definition;", 15, "Change the semicolon"),
        ("ahoy rule):", "ahoy rule:", 17, "')'"),
        ("ahoy rule):", "ahoy rule)", 17, "Add one"),
        ("Quay.\n\nTable", "Quay.\nTable", 7, "blank line"),
        ('water."\n\n', 'water.";\n', 26, "Change the semicolon"),
        ('"high"\n\n', '"high"\n', 12, "blank line"),
        ('"hail" as', '"hail as', 13, "where the text ends"),
        ("Report hailing:\n\t", "Report hailing; ", 24, "to a colon"),
        ("Report hailing:", "Report hailing.", 24, "colon"),
    ],
)
def test_a_slip_is_one_error(right, wrong, line, advice):
    (error,) = errors(STORY.replace(right, wrong, 1))
    assert error.line == line
    assert advice in error.help


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("The Shed is to the north of the Quay.", "The Shed is north of the Quay"),
        ("The Shed is North of the Quay.", "The Shed is north of the Quay"),
        ("The rope is located in the Quay.", "The rope is in the Quay"),
        ("A barrel is a Kind of container.", "A barrel is a kind of container"),
        ("Every turn: let R be the other side.", "the other side of the item described"),
        ("The lamp is off.", "The lamp is switched off"),
        ("The Dark Room is a room.", "There is a room called The Dark Room"),
        ("Mr. Finch is a man in the Quay.", "Mr Finch is a man in the Quay"),
        ('The lamp\'s description is "Tin."', 'The description of the lamp is "Tin."'),
        (
            "Every turn: if the chest is open or locked, stop.",
            "the chest is open or the chest is locked",
        ),
        (
            "The tide count is initially 1.\n\nEvery turn: increment the tide.",
            "increment the tide count",
        ),
        ("The mast a supporter in the Quay.", "The mast is a supporter in the Quay"),
        ("A barrel is a kind container.", "A barrel is a kind of container"),
        ("The depth gauge is a number varies.", "The depth gauge is a number that varies"),
        ('Every turn: now the lamp is lit say "On."', 'now the lamp is lit; say "On."'),
        ("Each turn: increment the tally.", "Every turn"),
        ("Instead of turning on the lamp: stop.", "Instead of switching on the lamp"),
        ("Before putting the lamp in the chest: stop.", "Before inserting the lamp into the chest"),
        ("Before unlocking the chest: stop.", "Before unlocking the chest with something"),
        ("Every turn: add 2 to the tally.", "increase the tally by 2"),
        ("Every turn: if the tally = 2, stop.", "the tally is 2"),
        ("Every turn: if the lamp has been taken, stop.", "we have taken the lamp"),
    ],
)
def test_a_natural_wording_is_given_the_one_that_works(written, wanted):
    (error,) = errors(f"{STORY}\n{written}\n")
    assert error.help == f"Write '{wanted}'."


def test_an_unopened_text_is_mended_before_the_words_in_it(monkeypatch):
    trials = iter([True])
    monkeypatch.setattr("i7lite.budget.Budget.can_repair", lambda *_: next(trials, False))
    (error,) = errors(
        f'{STORY}\nInstead of jumping: say You hop, but the lump hits the porters."\n'
    )
    assert "before 'You hop" in error.help


def test_a_sound_block_with_begin_and_end_is_not_mended():
    rule = "To rest:\n\tif the tally is 1 begin;\n\t\tstop;\n\totherwise;\n\t\tsay the zebra;\n\tend if."
    (error,) = errors(f"{STORY}\n{rule}\n")
    assert "zebra" in error.message


def test_errors_after_a_repair_keep_their_places():
    source = STORY.replace("a kind of", "a knd of").replace("The tally is 3", 'The tally is "3"')
    found = [(each.line, each.column, each.end_column) for each in errors(source)]
    assert found == [(2, 14, 17), (5, 49, 52)]


def test_a_name_that_was_never_declared_is_one_error():
    (error,) = errors(f"{STORY}\nBefore taking the anchor: stop.\n\nAfter eating the anchor: stop.")
    assert error.line == 30
    assert error.help.endswith("It is also on line 32.")


def test_two_unclosed_texts_do_not_close_each_other():
    source = STORY.replace('stone."', "stone.").replace('"Old Quay".', '"Old Quay.')
    assert [(each.name, each.line) for each in errors(source)] == [
        ("unclosed-text", 1),
        ("unclosed-text", 4),
    ]


def test_a_word_is_not_respelt_just_to_make_a_name():
    (error,) = errors("The Quay is a room. The text is in the Quay.")
    assert error.name == "cannot-assert"


def test_loading_gives_the_same_errors_as_checking():
    source = STORY.replace("called load", "calld load")
    with pytest.raises(StoryError) as refusal:
        loads(source)
    assert refusal.value.problems == errors(source)


@pytest.mark.parametrize(
    ("other", "slips"), [("lamp", 0), ("lmap", 1), ("lam", 1), ("clamp", 1), ("limb", 2), ("ox", 3)]
)
def test_slips_are_counted(other, slips):
    assert slips_between("lamp", other) == slips_between(other, "lamp") == slips


def test_a_text_that_runs_into_the_next_row_is_one_error():
    rows = 'Table of Tides\ntopic\tnote\n"Ebb"\t"Low, or\n"Flood" or "high"\t"Full."\n"Slack"\t"Still."\n'
    (error,) = errors(f"The Quay is a room.\n\n{rows}")
    assert (error.name, error.line) == ("unclosed-text", 5)
    assert error.fix
