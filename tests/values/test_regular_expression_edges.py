"""Where Inform's regular expressions differ from Python's."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from i7lite.library.values.regex.matcher import Matcher
from i7lite.library.values.regex.notation import read_expression
from i7lite.runtime.meter import Meter
from i7lite.runtime.store import Store
from tests.playing import says


@pytest.mark.parametrize(
    ("expression", "text", "replaced"),
    [
        ("a??", "cab", "#c#a#b#"),
        (r"\b", "-ab", "-#ab#"),
        ("a{,2}b", "aaab", "a#"),
        (r"(?i)\u", "aB", "a#"),
    ],
)
def test_replacing(expression, text, replaced):
    phrases = f'let T be "{text}"; replace the regular expression "{expression}" in T with "#"'
    assert says(f"{phrases}; say T") == replaced


PIECES = [
    *"aab.|*+?",
    "(a)",
    "(a|ab)",
    "(?:b|)",
    "(a*?)",
    "{2}",
    "{1,2}?",
    "[ab]",
    "(?=a)",
    "(?<!a)",
]


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join), st.text("abc", max_size=7))
def test_the_matcher_agrees_with_pythons_where_the_notations_do(written, text):
    try:
        found = re.search(written, text)
    except re.error:
        return
    matcher = Matcher(read_expression(written, False, False), text, Meter([], Store()))
    spans = next(matcher.matches(), None)
    assert (spans and spans[0]) == (found and found.span())


@pytest.mark.parametrize(
    ("expression", "text", "matched"),
    [
        (r"(a|b)\1", "abba", "bb"),
        (r"(?i)(a)\1", "aA", "aA"),
        ("(>a+)a|b", "aab", "b"),
        ("(x)?(?(1)y|z)", "y xy", "xy"),
        ("(?(?=a)ab|c)", "ac", "c"),
        ("(?<=a+)b.", "b1 aab2", "b2"),
        ("(ab){2,3}?", "ababab", "abab"),
        ("(a|b)*c", "ab" * 3000 + "c", "ab" * 3000 + "c"),
    ],
    ids=range(8),
)
def test_matching(expression, text, matched):
    test = f'if "{text}" matches the regular expression "{expression}"'
    assert says(f"{test}, say text matching regular expression") == matched
