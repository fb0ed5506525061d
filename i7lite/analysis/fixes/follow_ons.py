"""Errors that are only the echo of another one, which no repair has cured."""

from __future__ import annotations

import re

from i7lite.problems import Problem, messages

_LINES_LISTED = 8
_WORD = re.compile(r"[\w'-]+")
_MISSING_NAME = ("unknown-name", "unknown-command")
_BROKEN_DECLARATION = ("bad-phrase-heading", "bad-table", "unpaired-bracket", "unknown-token")


def without_follow_ons(problems: list[Problem]) -> list[Problem]:
    unclosed = {
        (each.span.file, each.span.line) for each in problems if each.name == "unclosed-text"
    }
    declared: dict[str, int] = {}  # the words of each broken declaration, with its line
    for each in problems:
        line = each.span.file.line_text(each.span.line) if each.name in _BROKEN_DECLARATION else ""
        if not line.startswith("\t"):
            declared.update(dict.fromkeys(_WORD.findall(line.lower()), each.span.line))

    def follows(problem: Problem) -> bool:
        file, start, end = problem.span
        if (file, problem.span.line) in unclosed:  # what is text there and what is not is a guess
            return problem.name != "unclosed-text"
        blamed = (
            _WORD.findall(file.text[start:end].lower()) if problem.name in _MISSING_NAME else []
        )
        return len(blamed) == 1 and declared.get(blamed[0], problem.span.line) != problem.span.line

    return [each for each in problems if not follows(each)]


def without_repeats(problems: list[Problem]) -> list[Problem]:
    """A name that means nothing is one mistake, however often it is used."""
    groups: dict[object, list[Problem]] = {}
    for at, each in enumerate(problems):
        file, start, end = each.span
        is_name = each.name == "unknown-name"
        groups.setdefault((file, file.text[start:end].lower()) if is_name else at, []).append(each)
    return [_with_other_lines(*group) for group in groups.values()]


def _with_other_lines(first: Problem, *others: Problem) -> Problem:
    lines = sorted({each.span.line for each in others} - {first.span.line})
    if not lines:
        return first
    listed = ", ".join(map(str, lines[:_LINES_LISTED])) + " and others" * bool(
        lines[_LINES_LISTED:]
    )
    also = messages.ALSO_ON_LINES.format(plural="s" * (len(lines) > 1), listed=listed)
    return first._replace(help=f"{first.help} {also}" if first.help else also)
