"""The examples in the README, the tutorial and the pages on maps and the index are true."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import i7lite

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    """The language and text of each fenced block."""
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"))


def run(arguments, folder, typed=""):
    done = subprocess.run(
        [sys.executable, "-m", "i7lite", *arguments],
        input=typed,
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), "COLUMNS": "100"},
        capture_output=True,
        encoding="utf-8",
    )
    return done.stdout + done.stderr


def as_run(session, folder):
    commands = [line for line in session.splitlines() if line.startswith("$ i7lite ")]
    return "".join(f"{line}\n{run(shlex.split(line)[2:], folder)}" for line in commands)


def as_played(transcript, story):
    typed = "".join(line[1:] + "\n" for line in transcript.splitlines() if line.startswith(">"))
    printed = run(["run", story.name, "--seed", "1"], story.parent, typed)
    return printed[printed.index("\n>") + 1 :].rstrip("> \n") + "\n"


def follow(page, story):
    """Do as the page says, in the folder of a story that does not exist yet."""
    source = played = ""
    for language, text in blocks(page):
        if language == "inform7":
            source, played = source + text + "\n", ""
        elif language == "diff":
            old, new = (line[1:] for line in text.splitlines())
            assert old in source
            source = source.replace(old, new)
        elif language == "console":
            assert as_run(text, story.parent) == text
        elif language == "python":
            subprocess.run([sys.executable, "-c", text], cwd=ROOT, check=True)
        else:
            played += "\n" * bool(played) + text  # one game, as under --watch
            assert as_played(played, story) == played
        story.write_text(source, "utf-8")


def test_the_readme_can_be_followed(tmp_path):
    follow("../README.md", tmp_path / "shed.ni")


def test_ci_runs_the_test_command_of_the_readme():
    [command] = re.findall(r"(?m)^    (.*pytest.*)", (ROOT / "README.md").read_text("utf-8"))
    assert command in (ROOT / ".ci/run").read_text("utf-8")


def test_the_tutorial_can_be_followed_from_an_empty_folder(tmp_path):
    follow("tutorial.md", story := tmp_path / "goat.ni")
    assert "*** The cabbages are safe ***" in (tmp_path / "goat.tests/me.txt").read_text("utf-8")
    assert i7lite.check(story) == []


@pytest.mark.parametrize("page", ["map.md", "story-index.md"])
def test_reference_examples(page):
    sessions = [text for language, text in blocks(page) if language == "console"]
    assert sessions and [as_run(text, ROOT) for text in sessions] == sessions


def test_the_picture_is_what_the_command_draws():
    drawn = run(["map", "stories/lighthouse.ni", "--format", "svg"], ROOT)
    assert drawn == (ROOT / "docs/map.svg").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([\w./-]+)[#)]", page.read_text("utf-8"))
    assert [each for each in targets if not (page.parent / each).exists()] == []
