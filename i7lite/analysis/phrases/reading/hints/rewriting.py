"""Putting other words in place of some of the author's."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.source import Words, spelling
from i7lite.wording import Fixed, Wording, cuts

_BEFORE_A_CLAUSE = ("now", "and", "or", "if", "unless", "when", "be", "try")
_AFTER_A_CLAUSE = ("and", "or", "when")


def spliced(words: Words, start: int, end: int, text: str) -> str:
    return " ".join(filter(None, (spelling(words[:start]), text, spelling(words[end:]))))


def rewritten(words: Words, wording: Wording, template: str) -> Iterator[str]:
    """The words, with each stretch that fits a wording in turn put into the template."""
    for start in _starts(words, wording[0]):
        for end in _ends(words, wording[-1]):
            for gaps in cuts(wording, words[start:end]):
                yield spliced(words, start, end, template.format(*map(spelling, gaps)))


def clause_starts(words: Words) -> list[int]:
    return [0, *(at + 1 for at, word in enumerate(words[:-1]) if word in _BEFORE_A_CLAUSE)]


def _starts(words: Words, first: Fixed | None) -> list[int]:
    if first is None:
        return clause_starts(words)
    return [at for at, word in enumerate(words) if first.optional or word in first.choices]


def _ends(words: Words, last: Fixed | None) -> list[int]:
    if last is None:
        return [*(at for at, word in enumerate(words) if word in _AFTER_A_CLAUSE), len(words)]
    ends = range(len(words), 0, -1)
    return [end for end in ends if last.optional or words[end - 1] in last.choices]
