"""Whatever is done to a story, and whatever is typed at it, there is an answer and no traceback."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import i7lite
from tests.damage import damaged, exercise
from tests.playing import problem_names, replies

ROOT = Path(__file__).parent.parent
STORIES = sorted([*ROOT.glob("stories/*.ni"), *ROOT.glob("tests/hobbyists/*.ni")])
VERBS = "take drop put give ask tell say x look go enter exit open lock wear oops g undo showme"
GLUE = 'all except but and then it them me my the in on to with about from 2 99999999999 , . "'


def quick(examples):
    return settings(max_examples=examples, deadline=None, derandomize=True, database=None)


@cache
def source_of(path):
    return path.read_text("utf-8")


@cache
def story_at(path):
    return i7lite.load(path)


def walkthrough(path):
    script = path.with_suffix(".commands")
    return script.read_text("utf-8").splitlines() if script.exists() else ["test me"]


@cache
def commands_for(path):
    names = sorted(set(re.findall(r"(?<=[Tt]he )[a-z]+", source_of(path))))
    word = st.sampled_from(GLUE.split()) | st.sampled_from(names) | st.text(max_size=3)
    verb = st.sampled_from(VERBS.split()) | word
    sentence = st.builds(lambda first, rest: " ".join([first, *rest]), verb, st.lists(word))
    line = st.sampled_from(walkthrough(path)) | sentence | st.text()
    return st.lists(line.map(lambda text: " ".join(text.splitlines())), min_size=5, max_size=15)


@pytest.mark.parametrize("path", STORIES, ids=lambda path: path.stem)
@quick(3)
@given(seed=st.integers(0, 2**32), times=st.integers(1, 3))
def test_a_damaged_story_plays_or_has_located_problems(path, seed, times):
    text = damaged(source_of(path), Random(seed), times)
    for problem in exercise(text, walkthrough(path)):
        assert problem.message and 1 <= problem.line <= text.count("\n") + 1


@quick(40)
@given(path=st.sampled_from(STORIES), data=st.data())
def test_no_command_causes_a_run_time_problem(path, data):
    game = story_at(path).start(seed=1)
    for command in data.draw(commands_for(path)):
        if not game.turn.quit:
            assert game.step(command).problems == ()


def test_a_variable_of_no_known_kind_is_reported_once():
    source = """The Lab is a room. The jumping action has a lost of things called the debris.
    Carry out jumping: repeat with T running through the debris begin; say T; end repeat."""
    assert len(problem_names(source)) == 1


def test_grouping_nothing_together():
    source = "The Lab is a room. Before jumping: group doors together."
    assert replies(source, "jump") == ["You jump on the spot."]


def test_editing_a_snippet_as_text_leaves_it_alone():
    source = """The Lab is a room.
    Instead of jumping: let S be the player's command; replace the text "j" in S with "b"; say S."""
    assert replies(source, "jump") == ["jump"]


@pytest.mark.parametrize("typed", ["take\u00a0café", "take\tcafé", "take cafe\u0301"])
def test_pasted_commands_are_understood(typed):
    assert replies("The Lab is a room. The café is in the Lab.", typed) == ["Taken."]


def test_moving_the_cursor_is_not_taken_for_moving_a_thing():
    source = """The Lab is a room. Include Basic Screen Effects by Emily Short.
    Before constructing the status line: move the cursor to 1."""
    assert problem_names(source) == []
