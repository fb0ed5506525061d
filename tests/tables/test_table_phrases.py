import pytest

from tests.playing import replies, says

STOCK = """
Table 1 - Stock
fruit	crates	notes (list of numbers)
"pear"	5	{1}
"fig"	--
"lime"	2
"date"	5
with 2 blank rows

To say fruits:
	repeat through the Table of Stock:
		say "[fruit entry] ".
"""


def run(*phrases):
    return says("\n\t".join(phrases), STOCK)


@pytest.mark.parametrize(
    ("wording", "printed"),
    [
        ("fruit in row 3 of Table 1", "lime"),
        ("fruit corresponding to a crates of 5 in the Table of Stock", "pear"),
        ("number of rows in Table 1", "6"),
        ("number of blank rows in Table 1", "2"),
        ("number of filled rows in Table 1", "4"),
        ("crates in Table 1", "5, --, 2, 5, --, --"),
        ("row 3 in Table 1", "(row 3)  | lime | 2 | --"),
        ("Table 1", "Table 1 - Stock"),
    ],
)
def test_references(wording, printed):
    assert run(f'say "[{wording}]"') == printed


@pytest.mark.parametrize(
    ("order", "fruits"),
    [
        ("crates", "lime pear date fig"),
        ("reverse crates", "pear date lime fig"),
        ("fruit", "date fig lime pear"),
    ],
)
def test_sorting_keeps_ties_and_puts_blanks_last(order, fruits):
    assert run(f"sort Table 1 in {order} order; say fruits") == fruits


def test_shuffling_keeps_blank_rows_at_the_bottom():
    shuffled = run("sort Table 1 in random order; say fruit in Table 1").split(", ")
    assert sorted(shuffled[:4]) == ["date", "fig", "lime", "pear"]
    assert shuffled[4:] == ["--", "--"]


def test_repeating_in_reverse_order_reverses_ties():
    loop = "repeat through Table 1 in reverse crates order begin; say fruit entry; end repeat"
    assert run(loop) == "datepearlime"


def test_a_blanked_row_is_the_next_to_be_reused():
    phrases = 'choose row 2 in Table 1; blank out the whole row; choose a blank row in Table 1; now the fruit entry is "plum"; say fruits'
    assert run(phrases) == "pear plum lime date"


def test_finding_a_row_chooses_it():
    assert run('if "lime" is a fruit listed in Table 1, say crates entry') == "2"


def test_asking_whether_there_is_an_entry_leaves_the_chosen_row():
    assert (
        run("choose row 1 in Table 1; if there is a crates of 2 in Table 1, say fruit entry")
        == "pear"
    )


def test_there_is_never_complains():
    assert run('if there is no crates in row 40 of Table 1, say "none"') == "none"
    assert (
        run('if there is no crates corresponding to a fruit of "fig" in Table 1, say "none"')
        == "none"
    )


def test_a_list_is_copied_into_an_entry():
    phrases = "let L be {7}; choose row 2 in Table 1; now notes entry is L; add 8 to L; add 9 to notes entry; say notes entry"
    assert run(phrases) == "7 and 9"


@pytest.mark.parametrize(
    "phrase",
    [
        "say crates in row 2 of Table 1",
        "say crates in row 7 of Table 1",
        "choose row with a crates of 99 in Table 1",
        "blank out the whole of Table 1; choose a random row in Table 1",
    ],
)
def test_run_time_problems(phrase):
    assert "*** Run-time problem" in run(phrase)


def test_undo_restores_entries():
    story = f"""The Lab is a room.

{STOCK}
Instead of jumping: sort Table 1 in fruit order; blank out the whole crates column in Table 1.
Instead of waiting: say "[fruits][crates in row 1 of Table 1]".
"""
    assert replies(story, "jump", "undo", "z")[-1] == "pear fig lime date 5"


def test_topics_are_matched_against_the_command():
    story = """The Lab is a room. Ada is a woman in the Lab.

Table of Chat
topic	reply
"tea/coffee" or "hot drinks"	"Please."

Instead of asking Ada about a topic listed in the Table of Chat, say "[reply entry][line break]".
Instead of telling Ada about, say "[reply corresponding to a topic of the topic understood in the Table of Chat][line break]".
"""
    assert replies(story, "ask ada about hot drinks", "tell ada about tea") == ["Please."] * 2
