"""Matching and replacing with regular expressions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from time import process_time
from typing import TYPE_CHECKING

from i7lite.library.declare import condition, phrase, value
from i7lite.library.values.regex_notation import BadExpression, translate
from i7lite.library.values.texts import IGNORING_CASE, lower_case, upper_case
from i7lite.runtime import limits
from i7lite.runtime.game import Game

if TYPE_CHECKING:
    from regex import Match, Pattern

_ESCAPE = r"(?s)\\(?:([lu]?)([0-9])|(.))"  # in a replacement


class LastMatch:
    """What the last successful regular expression matched, and then each subexpression."""

    def __init__(self) -> None:
        self.groups: tuple[str, ...] = ()


@lru_cache(maxsize=256)
def _compiled(expression: str, ignoring_case: bool, exactly: bool) -> Pattern[str]:
    import regex

    translated = translate(expression)
    if exactly:
        translated = rf"\A(?:{translated})\Z"
    flags = regex.V1 | regex.DOTALL | (regex.IGNORECASE if ignoring_case else 0)
    try:
        return regex.compile(f"(?-f){translated}", flags)  # fold case letter for letter
    except regex.error as error:
        raise BadExpression(f"of this: {error.args[0]}") from None


def _matches(
    g: Game, text: str, expression: str, ignoring_case: bool, exactly: bool = False
) -> Iterator[Match[str]]:
    """Each match in turn. The latest is remembered for `text matching ...`."""
    last = g.memory(LastMatch)
    g.meter.check()  # one search can take as long as a million ordinary steps
    try:
        pattern = _compiled(expression, ignoring_case, exactly)
        at, deadline = 0, process_time() + limits.EXPRESSION_SECONDS
        while at <= len(text):
            found = pattern.search(text, at, timeout=max(deadline - process_time(), 1e-6))
            if found is None:
                return
            last.groups = (found[0], *found.groups(""))
            yield found
            at = found.end() + (not found[0])  # nothing else starts where an empty match did
    except BadExpression as reason:
        g.problem(f'The regular expression "{expression[:60]}" is faulty, because {reason}.')
    except TimeoutError:
        raise limits.LimitReached(
            f'The regular expression "{expression[:60]}" passed the limit of '
            f"{limits.EXPRESSION_SECONDS} seconds."
        ) from None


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
    groups = g.memory(LastMatch).groups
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
    for found in _matches(g, text, expression, case_insensitively):
        pieces.append(text[end : found.start()])
        end = found.end()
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
