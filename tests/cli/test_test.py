"""`i7lite test`."""

from pathlib import Path

import pytest


def test_a_blessed_transcript_passes_until_the_story_changes(cli, tower):
    assert "no transcript yet" in cli("test tower.ni").out
    assert cli("test tower.ni --bless").status == 0
    blessed = Path("tower.tests/me.txt")
    assert ">[1] take lamp\nTaken." in blessed.read_text("utf-8")
    assert "Serial" not in blessed.read_text("utf-8")
    blessed.write_bytes(blessed.read_bytes().replace(b"\n", b"\r\n"))
    assert cli("test tower.ni") == (0, "ok    me\n\n1 passed, 0 failed.\n", "")

    tower.write_text(tower.read_text().replace("flickers", "gutters"))
    status, out, _ = cli("test tower.ni me")
    assert status == 1 and "-The lamp flickers" in out and "+The lamp gutters" in out


def test_a_run_time_problem_fails_and_is_not_blessed(cli, tower):
    tower.write_text(tower.read_text() + 'Test nap with "sleep".')
    status, out, _ = cli("test tower.ni --bless")
    assert status == 1 and "FAIL  nap\n      Run-time problem at tower.ni:7" in out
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


REGTEST = """# A comment
** game: tower.ulx
* _fetch
> take lamp
* good
Ann Other
>{include} _fetch
Taken.
/flickers \\(\\d+\\)
!heavy
> n
{status} Keep
{count=2} e
* bad
> take statue
{invert} heavy
{vital} Taken.
never checked
"""


def test_regtest_files_in_the_tests_folder_are_run(cli):
    Path("tower.tests").mkdir()
    Path("tower.tests/a.regtest").write_text(REGTEST)
    status, out, _ = cli("test tower.ni")
    place = Path("tower.tests/a.regtest")
    assert status == 1
    assert out.endswith(
        "ok    a.regtest: good\nFAIL  a.regtest: bad\n"
        f"      {place}:16: found once: {{invert}} heavy\n        | It is heavy.\n"
        f"      {place}:17: not found: {{vital}} Taken.\n\n2 passed, 1 failed.\n"
    )


@pytest.mark.parametrize(
    "text",
    ["\n> look", "* a\n/(", "* a\n>{include} a", "* a\n>{include} b", "* a\n* a", "* a\n{json} x"],
)
def test_a_faulty_regtest_file_is_located(cli, text):
    Path("a.txt").write_text(text)
    status, _, err = cli("test tower.ni a.txt")
    assert status == 2 and err.startswith("i7lite: a.txt:2: ")
