"""`i7lite check`, and how every command meets a file that it cannot use."""

import json
from pathlib import Path

import pytest

from i7lite.analysis import pipeline
from i7lite.problems.entry import warning

FAULTY = "The Lab is a room.\n\nInstead of jumping: frobnicate.\n"


@pytest.fixture(autouse=True)
def stories(tower):
    Path("good.ni").write_text("The Lab is a room.")
    Path("bad.ni").write_text(FAULTY)


def test_text_marks_the_words(cli):
    status, out, _ = cli("check good.ni bad.ni")
    assert status == 1
    assert out.startswith("bad.ni:3:21: error: ")
    assert " 3 | Instead of jumping: frobnicate.\n   |                     ^^^^^^^^^^\n" in out
    assert out.endswith("1 error, 0 warnings.\n")


def test_json_is_one_list_for_all_the_stories(cli):
    Path("worse.ni").write_text(FAULTY)
    found = json.loads(cli("check --format json bad.ni good.ni worse.ni").out)
    assert [(each["file"], each["line"]) for each in found] == [("bad.ni", 3), ("worse.ni", 3)]


def test_github_has_one_line_for_each_problem(cli):
    (line,) = cli("check --format github bad.ni").out.splitlines()
    assert line.startswith("::error file=bad.ni,line=3,endLine=3,col=21,")


def test_strict_fails_on_a_warning(cli, monkeypatch):
    def warn(analysis):
        odd = warning("odd", "This is odd.")
        analysis.problems.add(odd.at(analysis.world.instances[-1].where))

    monkeypatch.setattr("i7lite.analysis.warnings.warn", warn)
    assert (cli("check good.ni").status, cli("check --strict good.ni").status) == (0, 1)


def test_a_missing_story_does_not_stop_the_others(cli):
    status, out, err = cli("check absent.ni bad.ni")
    assert (status, err) == (1, "i7lite: absent.ni: No such file or directory\n")
    assert "bad.ni:3" in out


@pytest.mark.parametrize("command", ["run", "run --watch", "check", "test"])
@pytest.mark.parametrize(("name", "message"), [("absent.ni", "No such file"), (".", "is a folder")])
def test_a_path_that_is_no_story(cli, command, name, message):
    status, _, err = cli(f"{command} {name}")
    assert status == 1 and message in err and err.count("\n") == 1


@pytest.mark.parametrize("command", ["run", "check", "test"])
def test_a_file_that_is_not_utf8(cli, command):
    Path("old.ni").write_bytes("\nThe Café is a room.".encode("latin-1"))
    status, out, err = cli(f"{command} old.ni")
    assert status == 1 and "old.ni:2:8: error: This file is not UTF-8" in out + err


def test_an_internal_error_is_one_line(cli, monkeypatch):
    monkeypatch.setattr(pipeline, "analyse", lambda *_: 1 / 0)
    status, _, err = cli("check good.ni")
    assert status == 70 and err.startswith("i7lite: internal error") and err.count("\n") == 1
