"""What is left out of a page's source changes nothing in play."""

from pathlib import Path

import pytest

import i7lite
from i7lite.api.story import load_build, program_of
from i7lite.publishing.sources import public_sources

STORY = """"Fog" [SECRET] by Ann [SECRET

and more] Other

Include Weather by Bob.

The Moor is a room. "Wet [bracket]and[close bracket] grey." Test one with "SECRET". the gate is here.
Test two with "SECRET" in the Moor.
Test three with "SECRET."
Test four with "SECRET". The stile is here.

Test five with "SECRET". Part of the gate is a latch.

Instead of jumping:
	[SECRET [SECRET]]
	if the gate is in the Moor: [SECRET

	SECRET]
		say "You vault it.";
[SECRET]
	say "[1 / 0]".

Table of Calls
bird	call [SECRET]
[SECRET]
"curlew"	"cur-lee"

Chapter 1 - SECRET - not for release

The SECRET wand is in the Moor. [SECRET]

Section 1 - SECRET

Instead of waiting, say "SECRET".

Chapter 2

Instead of sleeping, say "[call in row 1 of the Table of Calls]."

Section 2 (in place of Section 1 - Cheats in Weather by Bob)

Instead of thinking, say "Replaced."
"""
WEATHER = """Weather by Bob begins here. [SECRET]

Instead of listening, say "Rain."

Section 1 - Cheats - not for release

Instead of thinking, say "SECRET".

Section 2 - More (not for release)

The SECRET cloud is a thing.

Weather ends here.

---- Documentation ----

SECRET
"""
COMMANDS = ["x gate", "x latch", "jump", "wait", "sleep", "listen", "think", "version"]


def write(folder, files):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text, "utf-8")


def public(release):
    write("own", {"fog.ni": STORY, "Extensions/Bob/Weather.i7x": WEATHER})
    program = program_of(load_build("own/fog.ni", (), release))
    return public_sources(program.world, program.source)


@pytest.mark.parametrize("release", [True, False])
def test_it_plays_the_same_and_cites_the_same_lines(release, monkeypatch, tmp_path):
    write("public", public(release))
    games, played = [], []
    for folder in ("own", "public"):
        monkeypatch.chdir(tmp_path / folder)
        games.append(game := i7lite.load("fog.ni").start(seed=1, release=release))
        played.append([game.turn, *map(game.step, COMMANDS)])
    assert played[0] == played[1] and "fog.ni:21" in played[1][3].text
    assert games[0].restore(games[1].save()) == []


def test_a_release_has_nothing_that_is_for_the_author():
    sources = public(release=True)
    assert set(sources) == {"fog.ni", "Extensions/Bob/Weather.i7x"}
    assert not any("SECRET" in text or "Test" in text for text in sources.values())


def test_a_build_for_testers_loses_only_the_comments():
    story = public(release=False)["fog.ni"]
    assert "[SECRET" not in story and 'Test one with "SECRET"' in story and "SECRET wand" in story
