"""A player's transcript can be replayed, and kept as a test. Both files are from a real page."""

import io
import shutil
from pathlib import Path

import pytest

from i7lite.cli.recordings import FOOTER

FIRST, UPDATED = "mill-format-1.txt", "mill-format-1-updated.txt"


@pytest.fixture(autouse=True)
def mill(stand_in, monkeypatch):
    for name in ("mill.ni", FIRST, UPDATED):
        shutil.copy(Path(__file__).parent / name, name)
    monkeypatch.setattr("sys.stdin", io.StringIO("inventory\n/eval location\nundo\nundo\n"))


def edit(name, old, new):
    text = Path(name).read_text("utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize("name", [FIRST, UPDATED])
def test_the_author_goes_on_from_the_same_place(cli, name):
    before = sorted(Path().iterdir())
    status, printed = cli(f"run mill.ni --replay {name}")
    replayed, _, after = printed.partition(">inventory\n")
    assert status == 0 and f"{replayed[-60:]}>\n\n{FOOTER}" in Path(name).read_text("utf-8")
    assert "a sack" in after and "Loft  (object)" in after and after.count("undone") == 2
    assert sorted(Path().iterdir()) == before


@pytest.mark.parametrize("name", [FIRST, UPDATED])
def test_it_can_be_kept_as_a_test(cli, name):
    assert cli(f"test mill.ni {name}")[0] == 0
    assert "blessed as" in cli(f"test mill.ni {name} --bless")[1]
    status, printed = cli("test mill.ni --coverage")
    assert status == 0 and "Reached 1 of 1 rules" in printed
    edit("mill.ni", "height", "altitude")
    status, printed = cli("test mill.ni")
    assert status == 1 and "altitude" in printed
    assert cli("test mill.ni --bless")[0] == cli("test mill.ni")[0] == 0


def test_another_play_of_the_same_name_does_not_replace_it(cli):
    cli(f"test mill.ni {FIRST} --bless")
    shutil.copy(UPDATED, FIRST)
    status, printed = cli(f"test mill.ni {FIRST} --bless")
    assert status == 1 and "not a transcript of the same play" in printed


def test_a_pause_may_be_added_or_removed(cli):
    edit("mill.ni", "let the choice be the chosen letter", "let the choice be 97")
    edit("mill.ni", "Instead of j", "When play begins: wait for any key.\n\nInstead of j")
    printed = cli(f"run mill.ni --replay {FIRST}")[1]
    assert "height 816" in printed and "Loft  (object)" in printed


def test_a_testers_remarks_and_line_endings_do_no_harm(cli):
    text = f"\ufeffMy notes:\n{Path(FIRST).read_text('utf-8')}\nThanks!\n"
    Path(FIRST).write_bytes(text.replace("\n", "\r\n").encode())
    assert "Loft  (object)" in cli(f"run mill.ni --replay {FIRST}")[1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (FOOTER, "", "not a transcript from a published page"),
        ('"inputs":[', '"inputs":[null,', "damaged"),
        ("]}\n", "", "damaged"),
        ('"i7lite-replay":1', '"i7lite-replay":2', "later version"),
        ('"saved":null', '"saved":"nonsense"', "not an i7lite saved game"),
    ],
)
def test_a_faulty_file_is_refused(cli, old, new, message):
    edit(FIRST, old, new)
    status, printed = cli(f"run mill.ni --replay {FIRST}")
    assert status == 2 and message in printed


def test_run_release_has_no_authors_commands(cli):
    assert "not a verb" in cli("run mill.ni --release")[1]
