"""Telling a story's own errors from those that only come of an extension being missing."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.edit_distance import neighbours
from i7lite.model.world import World
from i7lite.problems import Problem

# Something that an extension declares might well cure one of these.
_FOR_WANT_OF_NAMES = frozenset(
    {
        "bad-action-pattern",
        "bad-door",
        "bad-equation",
        "bad-listing",
        "bad-placement",
        "bad-property",
        "bad-table",
        "bad-table-entry",
        "bad-use-option",
        "cannot-change",
        "no-room",
        "no-verb",
        "not-understood",
        "property-not-provided",
        "unknown-kind",
        "unknown-name",
        "unknown-phrase-option",
        "unknown-property",
        "unknown-response",
        "unknown-rulebook",
    }
)
_SHORTEST_MISSPELLING = 4


def keep_own_errors(analysis: Analysis, from_reading: list[Problem]) -> None:
    """`from_reading` are those found before any name was looked up. They all stand."""
    problems, certain = analysis.problems, set(from_reading)
    doubtful = {
        each
        for each in problems.in_source_order()
        if each not in certain and not _is_own_error(analysis.world, each)
    }
    lines = {(each.span.file, each.span.line) for each in doubtful if each.severity == "error"}
    problems.drop(
        lambda each: (
            each in doubtful or (each not in certain and (each.span.file, each.span.line) in lines)
        )
    )
    problems.is_cut_short = True


def _is_own_error(world: World, problem: Problem) -> bool:
    is_own = problem.name not in _FOR_WANT_OF_NAMES or _is_misspelling(world, problem)
    return is_own and problem.severity == "error"


def _is_misspelling(world: World, problem: Problem) -> bool:
    """Of a word in the name of one of the story's objects."""
    file, start, end = problem.span
    word = file.text[start:end].lower()
    is_word = problem.name == "unknown-name" and len(word) >= _SHORTEST_MISSPELLING
    return is_word and bool(neighbours(word, world.objects_by_word.keys(), 1))
