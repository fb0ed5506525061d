import json
import stat

import pytest

from i7lite.api import fixing

STORY = 'The Hall is a room. The tally is a number that varies.\n\nEvery turn:\n\tsay "{text}"; {phrase}.\n'
OLD = STORY.format(text="Hi", phrase="change the tally to 1")
NEW = STORY.format(text="Hi", phrase="now the tally is 1")


@pytest.fixture
def story(tower):
    tower.write_bytes(OLD.encode())
    return tower


def test_check_says_what_can_be_fixed_and_changes_nothing(cli, story):
    assert cli("check tower.ni").out.endswith("--fix would mend 1 problem.\n")
    assert story.read_text("utf-8") == OLD


def test_fix_mends_the_file_once(cli, story):
    story.chmod(0o640)
    said = "Fixed 1 problem in tower.ni.\n"
    assert cli("check --fix --strict tower.ni") == (0, "No problems found.\n", said)
    before = story.stat()
    assert (story.read_text("utf-8"), stat.S_IMODE(before.st_mode)) == (NEW, 0o640)
    assert cli("check --fix tower.ni").err == ""
    assert story.stat().st_ino == before.st_ino


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_every_other_byte_stays(cli, story, newline):
    def stored(top, phrase):
        text = STORY.format(text="Cafe\u0301 \u2014 it\u2019s\u00ad\u2028e\u0301", phrase=phrase)
        return f"\ufeff{top}{text}".replace("\n", newline).encode()

    story.write_bytes(stored("", "increment the sc\u200bore; change the tally to 1"))
    cli("check --fix tower.ni")
    mended = stored("Use scoring.\n\n", "increment the sc\u200bore; now the tally is 1")
    assert story.read_bytes() == mended


def test_diff_shows_the_change_and_makes_none(cli, story):
    status, out, _ = cli("check --diff --fix tower.ni")
    assert (status, story.read_text("utf-8")) == (1, OLD)
    assert out.endswith(f"-{OLD.splitlines()[-1]}\n+{NEW.splitlines()[-1]}\n")
    story.write_text(NEW, "utf-8")
    assert cli("check --diff tower.ni") == (0, "", "")
    assert cli("check --diff absent.ni").status == 1
    assert cli("check --diff --format json tower.ni").status == 2


def test_diff_sends_no_escapes_and_marks_an_unended_line(cli, story):
    story.write_text(OLD.replace("Hi", "\x1b[bracket]2J").rstrip(), "utf-8")
    out = cli("check --diff tower.ni").out
    assert "\x1b" not in out
    assert out.endswith("is 1.\n\\ No newline at end of file\n")


def test_json_carries_the_edits(cli, story):
    (problem,) = json.loads(cli("check --format json tower.ni").out)
    assert problem["fix"] == {
        "certain": True,
        "edits": [
            {"line": 4, "column": 12, "end_line": 4, "end_column": 19, "text": "now "},
            {"line": 4, "column": 28, "end_line": 4, "end_column": 32, "text": " is "},
        ],
    }


def test_an_extension_is_never_changed(cli, story):
    extension = story.parent / "Extensions/Ann/Sums.i7x"
    extension.parent.mkdir(parents=True)
    text = "Sums by Ann begins here.\n\nTable of Fares\nstop  fare\n1  2\n\nTo reset: change the tally to 0.\n\nSums ends here.\n"
    extension.write_text(text, "utf-8")
    story.write_text(OLD + "\nInclude Sums by Ann.", "utf-8")
    assert "--fix would mend 1 problem." in cli("check tower.ni").out
    cli("check --fix tower.ni")
    assert extension.read_text("utf-8") == text
    assert story.read_text("utf-8") == NEW + "\nInclude Sums by Ann."


@pytest.mark.parametrize("saved", ["The Attic is a room.", ""])
def test_a_file_that_changes_meanwhile_is_left_alone(cli, story, monkeypatch, saved):
    def slowly(*arguments, fixed=fixing.fixed):
        story.write_text(saved, "utf-8")
        return fixed(*arguments)

    monkeypatch.setattr(fixing, "fixed", slowly)
    status, _, err = cli("check --fix tower.ni")
    assert (status, story.read_text("utf-8")) == (1, saved)
    assert "changed since it was read" in err


def test_a_file_that_is_not_utf_8_is_left_alone(cli, story):
    story.write_bytes(latin := OLD.replace("Hi", "Café").encode("latin-1"))
    assert "not-utf-8" in cli("check --fix tower.ni").out
    assert story.read_bytes() == latin
