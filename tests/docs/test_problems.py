"""The page on problems names each one that can be raised, and its examples and fixes are true."""

import re
from pathlib import Path

import pytest

from i7lite.problems import messages
from i7lite.problems.entry import Entry
from tests.playing import problems

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/problems.md").read_text("utf-8")
OPENING, SILENCED = re.findall(r"(?ms)^```inform7\n(.*?)^```", PAGE)
ROWS = [
    (severity, name, example, fix)
    for severity, part in zip(("error", "warning"), PAGE.split("## Warnings"), strict=True)
    for name, example, fix in re.findall(r"(?m)^\| `(.+?)` \| .+? \| (.+?) \| (.+?) \|$", part)
]


def story(cell):
    text = cell.strip("`").replace("¶", "\n").replace("→", "\t")
    return text if text.startswith('"') else f"{OPENING}\n{text}\n"


def test_the_page_lists_exactly_the_problems_in_the_catalogue():
    entries = [each for each in vars(messages).values() if isinstance(each, Entry)]
    assert sorted(row[:2] for row in ROWS) == sorted({(e.severity, e.name) for e in entries})


@pytest.mark.parametrize(
    ("severity", "name", "example"), [row[:3] for row in ROWS if row[2].startswith("`")]
)
def test_an_example_raises_its_problem_and_no_other(severity, name, example):
    assert {(each.severity, each.name) for each in problems(story(example))} == {(severity, name)}


@pytest.mark.parametrize("fix", [row[3] for row in ROWS if row[3].startswith("`")])
def test_a_fix_is_clean(fix):
    assert problems(story(fix)) == []


def test_the_comments_silence_what_they_name():
    source = f"{OPENING}\nEvery turn: change the tally to 1.\n\n{SILENCED}"
    assert problems(source) == []
    assert len(problems(source.replace("i7lite: allow", "not"))) == 2
