"""Matching words against declared wordings."""

import pytest

from i7lite.source import spelling
from i7lite.syntax.lexer import words_of
from i7lite.wording import fits, match, matches, without_prefix, without_suffix


@pytest.mark.parametrize(
    ("wording", "typed", "gaps"),
    [
        ("the? other side of (door)", "other side of the gate", ["the gate"]),
        ("(thing) in/on (place)", "cup on tray in Hall", ["cup", "tray in Hall"]),
        ("(thing) in (place)", "(cup in tray) in Hall", ["(cup in tray)", "Hall"]),
        ("(noun) ( called (name) )", "a cup (called the prize)", ["a cup", "the prize"]),
        ("(thing) in (place)", "cup in", None),
    ],
)
def test_gaps_take_whole_brackets_and_at_least_one_word(wording, typed, gaps):
    found = match(wording, words_of(typed))
    assert (found and [spelling(each) for each in found]) == gaps


def test_every_cut_is_offered():
    found = matches("(one) of (other)", words_of("lid of jar of jam"))
    assert [spelling(first) for first, _ in found] == ["lid", "lid of jar"]


def test_an_optional_word_is_first_taken_and_then_left_to_the_gap():
    found = matches("the? (name) rule?", words_of("the tidy rule"))
    assert [spelling(name) for (name,) in found] == [
        "tidy",
        "tidy rule",
        "the tidy",
        "the tidy rule",
    ]


def test_a_wording_need_have_no_gaps():
    assert fits("no outcome", words_of("No Outcome"))
    assert not fits("no outcome", words_of("no"))


def test_an_end_is_never_all_that_there_is():
    assert without_prefix("the", words_of("the cup")) == ("cup",)
    assert without_prefix("the", words_of("the")) == ("the",)
    assert without_suffix("rule/rules", words_of("mood rules")) == ("mood",)
