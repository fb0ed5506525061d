"""The parts of the differential tester that need no Inform."""

import re
from pathlib import Path
from random import Random

import i7lite
from tests.differential.rewriting import rewritten
from tests.differential.shrinking import shrunk
from tests.differential.stray_commands import Wanderer

SOURCE = (Path(__file__).parents[2] / "stories/lighthouse.ni").read_text(encoding="utf-8")


def test_rewriting_is_seeded_and_leaves_quoted_text_alone():
    once, again = (rewritten(SOURCE, Random(1), 30) for _ in range(2))
    assert once == again != SOURCE
    assert sorted(re.findall('"[^"]*"', once)) == sorted(re.findall('"[^"]*"', SOURCE))


def test_a_walk_is_seeded_and_names_what_is_in_view():
    source = "The Hall is a room. The urn is here. The Yard is a room. The pump is here."
    story = i7lite.loads(source)
    once, again = (Wanderer(source, Random(1), 0.2).walk(story, 30) for _ in range(2))
    assert once == again
    assert sum("urn" in command for command in once) > sum("pump" in command for command in once)
    assert not re.search("[A-Z]", "".join(once))


def test_shrinking_keeps_only_what_matters():
    assert shrunk(list(range(40)), lambda kept: {7, 31} <= set(kept), tries=100) == [7, 31]
