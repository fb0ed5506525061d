import pytest

from tests.playing import says

NOTES = 'The File of Notes is called "notes".'
TABLES = f"""{NOTES}

Table of Kept
label\ttally
"ab"\t1
--\t2

Table of Loaded
label\ttally
"x"\t7
"y"\t8
"z"\t9
"""


def test_text_comes_back_as_it_was_written():
    phrases = 'write "One." to the File of Notes; append "Two." to the File of Notes'
    assert says(f'{phrases}; say "[text of the File of Notes]"', NOTES) == "One.Two."


def test_a_table_comes_back_and_blanks_the_other_rows():
    phrases = """
        write the File of Notes from the Table of Kept;
        read the File of Notes into the Table of Loaded;
        repeat through the Table of Loaded:
        \tif there is a label entry, say label entry;
        \tsay tally entry
    """
    assert says(phrases, TABLES) == "ab12"


@pytest.mark.parametrize(
    "phrases",
    [
        'say "[text of the File of Notes]"',
        'write "x" to the File of Notes; read the File of Notes into the Table of Loaded',
        "write the File of Notes from the Table of Loaded; read the File of Notes into the Table of Kept",
    ],
)
def test_a_missing_or_unsuitable_file_is_a_run_time_problem(phrases):
    assert "*** Run-time problem" in says(phrases, TABLES)


def test_a_table_is_written_in_informs_notation_and_read_back():
    declarations = f"""{NOTES} Hue is a kind of value. The hues are red and green.

Table of All
n\tt\tb\th\tw\tr
-5\t"aé"\ttrue\tgreen\t9:01 AM\t1.5
--\t--\t--\t--\t--\t--
7\t""\tfalse\t--\t--\t--
"""
    show = 'write the File of Notes from the Table of All; say "[text of the File of Notes]"'
    text = "! Table of All (2)\n-5 S97,233,0; 1 2 541 1069547520 \n7 S0; 0 -- -- -- \n"
    phrases = f"{show}; read the File of Notes into the Table of All; {show}"
    assert says(phrases, declarations) == (text * 2).strip()
