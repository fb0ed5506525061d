import pytest

from i7lite.runtime.files import Folder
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


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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


@pytest.mark.parametrize("name", ["../out", "a/b", "..", "", "story.ni", "c:\\x", "nul\0"])
def test_a_file_stays_in_its_folder_whatever_its_name(tmp_path, name):
    inside = tmp_path / "inside"
    inside.mkdir()
    assert Folder(inside).write(name, "text")
    assert Folder(inside).read(name) == "text"
    [written] = [path for path in tmp_path.rglob("*") if path != inside]
    assert (written.parent, written.suffix) == (inside, ".glkdata")


def test_a_link_is_not_followed(tmp_path):
    target = tmp_path / "target"
    target.write_text("kept")
    (tmp_path / "notes.glkdata").symlink_to(target)
    assert not Folder(tmp_path).write("notes", "lost")
    assert Folder(tmp_path).read("notes") is None
    assert target.read_text() == "kept"
