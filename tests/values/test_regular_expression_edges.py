"""Where Inform's regular expressions differ from Python's."""

import pytest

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
