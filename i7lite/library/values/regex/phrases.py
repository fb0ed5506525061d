"""Matching and replacing with regular expressions."""

from __future__ import annotations

import re
from collections.abc import Iterator

from i7lite.library.declare import condition, phrase, value
from i7lite.library.values.texts import IGNORING_CASE, lower_case, upper_case
from i7lite.runtime import limits
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory

_ESCAPE = r"(?s)\\(?:([lu]?)([0-9])|(.))"  # in a replacement
_STEPS_PER_CHARACTER = 20  # of an expression, whether or not it has been read before


class LastMatch(Memory):
    """What the last successful regular expression matched, and then each subexpression."""

    groups: tuple[str, ...] = ()


def _matches(
    g: Game, text: str, written: str, ignoring_case: bool, exactly: bool = False
) -> Iterator[tuple[int, int]]:
    """Each match in turn. The latest is remembered for `text matching ...`."""
    from i7lite.library.values.regex import characters, matcher, notation  # few stories need them

    last = g.memory[LastMatch]
    g.meter.spend(_STEPS_PER_CHARACTER * (len(written) + 3))
    try:
        expression = notation.read_expression(written, ignoring_case, exactly)
    except characters.BadExpression as reason:
        g.problem(f'The regular expression "{written[:60]}" is faulty, because {reason}.')
        return
    for spans in matcher.Matcher(expression, text, g.meter).matches():
        last.groups = tuple(text[start:end] for start, end in spans)
        g.meter.spend(_STEPS_PER_CHARACTER + sum(map(len, last.groups)) // 50)
        yield spans[0]


@condition("(text) matches the regular expression (text)", options=IGNORING_CASE)
def _contains(g: Game, text: str, expression: str, case_insensitively: bool = False) -> bool:
    return any(_matches(g, text, expression, case_insensitively))


@condition("(text) exactly matches the regular expression (text)", options=IGNORING_CASE)
def _is_exactly(g: Game, text: str, expression: str, case_insensitively: bool = False) -> bool:
    return any(_matches(g, text, expression, case_insensitively, exactly=True))


@value(
    "number of times (text) matches the regular expression (text)", "number", options=IGNORING_CASE
)
def _occurrences(g: Game, text: str, expression: str, case_insensitively: bool = False) -> int:
    return sum(1 for _ in _matches(g, text, expression, case_insensitively))


@value("text matching regular expression", "text")
@value("text matching subexpression (number)", "text")
def _matched(g: Game, number: int = 0) -> str:
    groups = g.memory[LastMatch].groups
    return groups[number] if 0 <= number < len(groups) else ""


@phrase(
    "replace the regular expression (text) in (storage text) with (text)", options=IGNORING_CASE
)
def _replace(
    g: Game, expression: str, text: str, new: str, case_insensitively: bool = False
) -> str:
    pieces: list[str] = []
    length = end = 0
    parts = re.split(_ESCAPE, new)
    for span in _matches(g, text, expression, case_insensitively):
        pieces.append(text[end : span[0]])
        end = span[1]
        g.meter.spend(4 * len(parts))
        for piece in _replacement(g, parts):
            pieces.append(piece)
            length += len(piece)
            limits.check_text_length(length)
    replaced = "".join(pieces) + text[end:]
    limits.check_text_length(len(replaced))
    return replaced


def _replacement(g: Game, parts: list[str]) -> Iterator[str]:
    """`parts` is literal text, and then the three groups of `_ESCAPE`, over and over."""
    yield parts[0]
    for at in range(1, len(parts), 4):
        case, number, other, literal = parts[at : at + 4]
        if other:
            yield {"n": "\n", "t": "\t"}.get(other, other)
        else:
            matched = _matched(g, int(number))
            yield {"l": lower_case, "u": upper_case}[case](matched) if case else matched
        yield literal
