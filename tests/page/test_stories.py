"""A published story plays through, and prints what the terminal prints."""

import re
import shutil
from pathlib import Path

import pytest

from i7lite.cli.main import main
from i7lite.cli.recordings import FOOTER
from tests.page.browsing import Tab, publish
from tests.playing import opening, play

ROOT = Path(__file__).parents[2]
BRONZE = ROOT.parent / "shared/conformance/novels/bronze"


def letters(text):
    return "".join(text.split())


def lines(transcript):
    transcript = re.sub(r" / Serial number .*", "", transcript)
    return "\n".join(line.rstrip() for line in transcript.splitlines()).strip("\n").splitlines()


@pytest.mark.parametrize("form", ["game.html", "some/deep/site", "game.zip"])
@pytest.mark.parametrize("path", sorted(ROOT.glob("stories/*.ni")), ids=lambda path: path.stem)
def test_each_story_is_won_in_each_form(path, form, context, host, tmp_path):
    output = publish(story := shutil.copy(path, tmp_path), tmp_path / form)
    if output.suffix == ".zip":
        shutil.unpack_archive(output, tmp_path / form.removesuffix(".zip"))
    if output.suffix == ".html":
        context.set_offline(True)
        tab = Tab(context, f"{output.as_uri()}?seed=1")
    else:
        tab = Tab(context, f"{host}/{form.removesuffix('.zip')}/?seed=1")
    source = path.read_text("utf-8")
    commands = re.search(r'Test me with "(.*)"', source)[1]
    tab.type_all(commands.split(" / "))

    assert letters(tab.log) == letters(f"{opening(source)}>{play(source, commands)}")
    assert "Would you like to RESTART" in tab.log
    assert tab.errors == [] and tab.hosts <= {None, "127.0.0.1"}
    (transcript := tmp_path / "played.txt").write_text(tab.transcript(), "utf-8")
    assert main(["test", story, str(transcript)]) == 0


def test_bronze_matches_its_recording(context, tmp_path):
    if not BRONZE.is_dir():
        pytest.skip(f"{BRONZE} is absent")
    story = shutil.copytree(BRONZE, tmp_path / "bronze") / "story.ni"
    tab = Tab(context, f"{publish(story, tmp_path / 'bronze.html').as_uri()}?seed=1")
    tab.type_all((BRONZE / "commands.txt").read_text("utf-8").splitlines())
    played = tab.transcript().partition(FOOTER)[0]
    assert lines(played) == lines((BRONZE / "expected.txt").read_text("utf-8"))
