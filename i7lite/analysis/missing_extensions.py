"""Telling a story's own errors from those that only come of an extension being missing."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.edit_distance import neighbours
from i7lite.model.world import World
from i7lite.problems import Problem

# No declaration that an extension might have made would cure one of these.
_OWN_FAULTS = frozenset(
    {
        "bad-block",
        "bad-indentation",
        "bad-literal",
        "bad-phrase-heading",
        "bad-punctuation",
        "bad-response",
        "bad-rule-name",
        "bad-substitution",
        "bad-test",
        "contradiction",
        "duplicate-case",
        "duplicate-name",
        "limit",
        "out-of-scope",
    }
)
_SHORTEST_MISSPELLING = 4


def keep_own_errors(analysis: Analysis, from_reading: list[Problem]) -> None:
    """`from_reading` are those found before any name was looked up. They all stand."""
    problems, certain = analysis.problems, set(from_reading)
    doubtful = {
        each
        for each in problems.in_source_order()
        if not (
            each in certain or each.name in _OWN_FAULTS or _is_misspelling(analysis.world, each)
        )
    }
    lines = {(each.span.file, each.span.line) for each in doubtful if each.severity == "error"}
    problems.drop(
        lambda each: (
            each in doubtful or (each not in certain and (each.span.file, each.span.line) in lines)
        )
    )
    problems.is_cut_short = True


def _is_misspelling(world: World, problem: Problem) -> bool:
    """Of a word in the name of one of the story's objects."""
    file, start, end = problem.span
    word = file.text[start:end].lower()
    is_word = problem.name == "unknown-name" and len(word) >= _SHORTEST_MISSPELLING
    return is_word and bool(neighbours(word, world.objects_by_word.keys(), 1))
