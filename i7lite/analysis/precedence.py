"""Warning where Inform groups arithmetic differently from the way that schools teach."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.problems import messages
from i7lite.source import Words, outside_brackets, spelling

_SIGNS = {
    **{sign: sign for sign in "+-*/"},
    "plus": "+",
    "minus": "-",
    "times": "*",
    "multiplied": "*",
    "divided": "/",
}
_LOOSEST_FIRST = ("divided", "multiplied", "*", "+", "-", "/", "minus", "plus", "times")
# By operator: those which a reader would expect to be done after it, on its left and its right.
_EXPECTED_LATER = {"+": ("", ""), "-": ("", "+-"), "*": ("+-", "+-/"), "/": ("+-", "+-*/")}


def check_grouping(analysis: Analysis, operator: str, words: Words) -> None:
    signs = [
        at for at in outside_brackets(words) if words[at] in _SIGNS and 0 < at < len(words) - 1
    ]
    signs = [at for at in signs if words[at - 1] not in _SIGNS and words[at - 1] != "of"]
    if operator not in _EXPECTED_LATER or len(signs) < 2:
        return
    cut = min(signs, key=lambda at: _LOOSEST_FIRST.index(words[at]))
    on_left, on_right = _EXPECTED_LATER[operator]
    if any(_SIGNS[words[at]] in (on_left if at < cut else on_right) for at in signs if at != cut):
        end = cut + 1 + (words[cut + 1] == "by")
        left = _bracketed(words[:cut], signs[0] < cut)
        right = _bracketed(words[end:], signs[-1] > cut)
        analysis.problems.add(
            messages.ARITHMETIC_ORDER.at(
                words, left=left, operator=spelling(words[cut:end]), right=right
            )
        )


def _bracketed(words: Words, is_compound: bool) -> str:
    return f"({spelling(words)})" if is_compound else spelling(words)
