"""The page on problems names each one that can be raised, and its examples and fixes are true."""

import re
from pathlib import Path

import pytest

from i7lite.problems.entry import Entry
from tests.playing import problems
from tests.problems.test_messages import ENTRIES as CATALOGUED

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/problems.md").read_text("utf-8")
OPENING, *_, SILENCED = re.findall(r"(?ms)^```inform7\n(.*?)^```", PAGE)
ENTRIES = [
    (severity, name, body)
    for severity, part in zip(("error", "warning"), PAGE.split("\n## Warnings\n"), strict=True)
    for name, body in re.findall(r"(?ms)^#### `(.+?)`\n(.*?)(?=^#|\Z)", part)
]
BLOCKS = [
    pytest.param(severity, name, language, text, id=f"{severity}-{name}")
    for severity, name, body in ENTRIES
    for language, text in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", body)
]


def story(text):
    return text if text.startswith('"') else f"{OPENING}\n{text}"


def side(diff, without):
    return "".join(f"{line[1:]}\n" for line in diff.splitlines() if not line.startswith(without))


def test_the_page_lists_exactly_the_problems_in_the_catalogue():
    entries = [each for each in CATALOGUED.values() if isinstance(each, Entry)]
    assert sorted(each[:2] for each in ENTRIES) == sorted({(e.severity, e.name) for e in entries})


def test_every_entry_has_an_example():
    in_words = [name for _, name, body in ENTRIES if "For example:" in " ".join(body.split())]
    assert len(BLOCKS) + len(in_words) == len(ENTRIES)


@pytest.mark.parametrize(("severity", "name", "language", "text"), BLOCKS)
def test_an_example_raises_only_its_problem_and_its_fix_is_clean(severity, name, language, text):
    if language == "diff":
        assert problems(story(side(text, without="-"))) == []
        text = side(text, without="+")
    assert {(each.severity, each.name) for each in problems(story(text))} == {(severity, name)}


def test_the_comments_silence_what_they_name():
    source = f"{OPENING}\nEvery turn: change the tally to 1.\n\n{SILENCED}"
    assert problems(source) == []
    assert len(problems(source.replace("i7lite: allow", "not"))) == 2
