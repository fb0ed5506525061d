"""Stories typed as untidily as beginners type them. Each transcript has Inform's words."""

import re
from pathlib import Path

import pytest

from tests.playing import outputs

STORIES = sorted(Path(__file__).parent.glob("*.ni"))


def transcript(path):
    commands = path.with_suffix(".commands").read_text("utf-8").splitlines()
    opening, *answers = outputs(path.read_text("utf-8"), commands)
    turns = "".join(f"{typed}\n{text}" for typed, text in zip(commands, answers, strict=True))
    return re.sub(r" / Serial number.*", "", opening + turns).strip() + "\n"


@pytest.mark.parametrize("path", STORIES, ids=lambda path: path.stem)
def test_it_prints_its_transcript(path):
    assert transcript(path) == path.with_suffix(".txt").read_text("utf-8")
