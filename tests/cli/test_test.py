"""`i7lite test`."""

import shutil
import unicodedata
from pathlib import Path

import pytest


def test_a_blessed_transcript_passes_until_the_story_changes(cli, tower):
    status, out, _ = cli("test tower.ni")
    assert status == 1 and "no transcript" in out
    assert cli("test tower.ni --bless").status == 0
    blessed = Path("tower.tests/me.txt")
    assert ">[1] take lamp\nTaken." in blessed.read_text("utf-8")
    assert "Serial" not in blessed.read_text("utf-8")
    blessed.write_bytes(blessed.read_bytes().replace(b"\n", b"\r\n"))
    assert cli("test tower.ni") == (0, "ok    me (not ended)\n\n1 passed, 0 failed.\n", "")

    tower.write_text(tower.read_text().replace("flickers", "gutters"))
    status, out, _ = cli("test tower.ni me")
    assert status == 1 and "-The lamp flickers" in out and "+The lamp gutters" in out


def test_a_run_time_problem_fails_and_is_not_blessed(cli, tower):
    tower.write_text(tower.read_text() + 'Test nap with "sleep".')
    status, out, _ = cli("test tower.ni --bless")
    assert status == 1 and "FAIL  nap (not ended)\n      Run-time problem at tower.ni:7" in out
    assert [each.name for each in Path("tower.tests").iterdir()] == ["me.txt"]


def test_nothing_is_written_inside_a_project(cli, tower):
    Path("T.inform/Source").mkdir(parents=True)
    tower.rename("T.inform/Source/story.ni")
    cli("test T.inform --bless")
    assert Path("T.materials/Tests/me.txt").is_file()


def test_coverage(cli):
    assert cli("test tower.ni --coverage").out.endswith(
        "Reached 1 of 3 rules. Not reached:\n"
        "  tower.ni:5: Instead of taking the statue\n"
        "  tower.ni:7: Instead of sleeping\n\n"
        "Reached 2 of 3 rooms. Not reached:\n"
        "  tower.ni:4: Cellar\n"
    )


def test_no_tests_or_an_unknown_one(cli, tower):
    assert cli("test tower.ni you")[::2] == (
        2,
        "i7lite: you is neither a file nor a test in the story. Its tests are: me.\n",
    )
    tower.write_text("The Lab is a room.")
    assert cli("test tower.ni").status == 1


RELEASED = Path(__file__).parent / "released"


def test_a_transcript_blessed_by_0_1_0_still_passes(cli):
    shutil.copytree(RELEASED, "old")
    assert cli("test old/well.ni") == (0, "ok    me (not ended)\n\n1 passed, 0 failed.\n", "")


@pytest.mark.parametrize(
    ("addition", "script", "reason"),
    [
        ('When play begins: if the player consents, say "Oh."', "z", "never began"),
        ("After reading a command: reject the player's command.", "z", "never began"),
        ("When play begins: end the story.", "z", "never began"),
        ("", "quit / y / z", "1 command still to type"),
        ("", "restart / y / z", "1 command still to type"),
        ('Test inner with "quit / y".', "test inner / z", "1 command still to type"),
    ],
)
def test_a_script_that_is_not_played_through_fails_and_is_not_blessed(
    cli, tower, addition, script, reason
):
    tower.write_text(f'The Lab is a room.\n\n{addition}\n\nTest me with "{script}".')
    status, out, _ = cli("test tower.ni me --bless")
    assert status == 1 and reason in out and not Path("tower.tests").exists()


def test_a_script_that_another_shadows_fails(cli, tower):
    tower.write_text('Lab is a room. Test walkthrough1 with "z". Test walkthrough2 with "jump".')
    assert "ran the script 'walkthrough1'" in cli("test tower.ni --bless").out


def test_a_script_may_end_by_quitting(cli, tower):
    tower.write_text('The Lab is a room. Test me with "z / quit / y".')
    assert (cli("test tower.ni --bless").status, cli("test tower.ni").status) == (0, 0)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.replace("\n", " \r").encode(),
        lambda text: unicodedata.normalize("NFD", text).replace(" ", "\u00a0").encode(),
    ],
)
def test_a_transcript_that_only_looks_the_same_passes(cli, tower, resave):
    tower.write_text('The Café is a room. Test me with "look".', "utf-8")
    cli("test tower.ni --bless")
    blessed = Path("tower.tests/me.txt")
    blessed.write_bytes(resave(blessed.read_text("utf-8")))
    assert cli("test tower.ni").status == 0


def test_a_transcript_in_another_encoding_is_named(cli):
    cli("test tower.ni --bless")
    blessed = Path("tower.tests/me.txt")
    blessed.write_text(blessed.read_text("utf-8"), "utf-16")
    status, out, _ = cli("test tower.ni")
    assert status == 1 and "is not UTF-8 text" in out


def test_flags_may_stand_anywhere(cli):
    assert cli("test --seed 1 tower.ni --bless me").status == 0
    assert cli("check tower.ni --format json tower.ni").status == 0
    assert cli("index tower.ni rooms --all Keep").status == 0
    Path("tower.ni").rename("-odd.ni")
    assert cli("check -- -odd.ni").status == 0
