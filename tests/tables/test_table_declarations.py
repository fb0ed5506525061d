import pytest

from tests.playing import problems, says

TIDES = """
Table of Tides
port	height
"Hull"	3
"Wick"	4
with 1 blank row
"""


def column(name, declarations):
    return says(f"say {name} in the Table of Tides", declarations)


def test_a_continuation_goes_before_the_blank_rows_and_may_omit_columns():
    more = TIDES + "\nTable of Tides (continued)\nheight\n9\nwith 1 blank row\n"
    assert column("height", more) == "3, 4, 9, --, --"
    assert column("port", more) == "Hull, Wick, --, --, --"


def test_an_amendment_overwrites_the_matching_row():
    assert (
        column("height", TIDES + '\nTable of Tides (amended)\nport\theight\n"Wick"\t8\n')
        == "3, 8, --"
    )


def test_a_replacement_sweeps_away_the_original():
    assert column("port", TIDES + '\nTable of Tides (replaced)\nport\theight\n"Ayr"\t1\n') == "Ayr"


def test_numbers_among_reals_become_real():
    assert column("depth", "\nTable of Tides\ndepth\n1\n2.5\n") == "1.0, 2.5"


def test_blank_rows_for_each_instance():
    table = "A buoy is a kind of thing. There are three buoys.\n\nTable of Tides\nmark (a buoy)\nwith blank rows for each buoy\n"
    assert column("mark", table) == "--, --, --"


def test_a_table_defines_things():
    boats = """A boat is a kind of thing. A boat has a number called crew. The crew of a boat is usually 1.
The Dock is a room. Some boats in the Dock are defined by the Table of Craft.

Table of Craft
name	crew	flag
a ketch	4	"red"
Dauntless	--	"blue"
"""
    said = says(
        'say "[a ketch] [crew of the ketch] [a Dauntless] [crew of Dauntless] [flag of Dauntless] [location of the ketch]"',
        boats,
    )
    assert said == "a ketch 4 Dauntless 1 blue Dock"


def test_a_table_defines_kinds():
    kinds = """A boat is a kind of thing. Some kinds of boat are defined by the Table of Craft. The Gull is a sloop.

Table of Craft
name	masts
sloop	1
barque	3
"""
    assert says("say masts of the Gull", kinds) == "1"


WINDS = """A wind is a kind of value. The winds are defined by the Table of Weather.

Table of Weather
wind	knots
breeze	10
calm	--
"""


def test_a_table_of_values_is_where_their_properties_are_kept():
    phrases = """now the knots of breeze is 12; say knots in the Table of Weather;
	now the knots in row 2 of the Table of Weather is 1; say " [knots of calm]\""""
    assert says(phrases, WINDS) == "12, 0 1"


def test_a_table_of_values_cannot_be_sorted():
    assert "Run-time problem" in says("sort the Table of Weather in knots order", WINDS)


@pytest.mark.parametrize(
    ("source", "fragment"),
    [
        ("Table about Ships\nrate\n1", "not a title"),
        ("Table of Rooms\nrate\n1", "already a kind"),
        ("Table 1\nrate\n1\n\nTable 1\nrate\n2", "same name"),
        ("Table 1 (continued)\nrate\n1", "no such table"),
        ("Table 1\nrate\trate\n1\t2", "two columns"),
        ("Table 1\nrate", "no rows"),
        ("Table 1\nrate\n1\t2", "only one column"),
        ("Table 1\nrate\n--", "what kind of value"),
        ("Table 1\nrate\n{}", "what kind of value"),
        ("Table 1\nrate (a nmuber)\n--", "not a kind"),
        ('Table 1\nrate\n1\n"two"', "holds numbers"),
        ('Table 1\nrate\n1\n\nTable 2\nrate\n"two"', "holds numbers"),
        ("Table 1\nrate\na number\n2", "is a kind"),
        ("Table 1\ncrew\nplayer", "can change in play"),
        ("Table 1\ncrew\nNemo", "not a known"),
        ("Table 1\nrate\n1\nwith 9999999 blank rows", "number of blank rows"),
        ("Table 1\nrate\n1\n\nTable 1 (amended)\nrate\n2", "matches no row"),
        ("Table 1\nrate\n1\n\nTable 1 (continued)\nrate\tguns\n2\t3", "only the columns"),
        (WINDS + "\nGale is a wind.", "cannot be added"),
    ],
)
def test_each_mistake_is_reported_once(source, fragment):
    (problem,) = problems(f"The Lab is a room.\n\n{source}\n")
    assert fragment in problem.message


def test_a_table_laid_out_with_spaces_is_one_error_that_names_it():
    source = """
    The Quay is a room.

    Table of Tides
    port      height
    "Dover"   4
    "Hull"    7

    When play begins: say the height in row 1 of the Table of Tides.
    """
    [problem] = problems(source)
    assert problem.line == 5
    assert "Tides" in problem.message and "spaces" in problem.message
