"""Slips of the fingers: words that are misspelt, run together or broken in two."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.analysis.phrases.reading.hints.rewriting import spliced
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.vocabulary import known_words
from i7lite.edit_distance import neighbours
from i7lite.problems import closest
from i7lite.source import Words, spelling

_GUESSES = 6


def respellings(
    r: Reader, words: Words, unknown: list[int], local: set[str]
) -> Iterator[tuple[str, str]]:
    """What might have been meant by the first unknown word, and all the words with it put right."""
    known = known_words(r.analysis) | local
    if not unknown:
        if meant := closest(" ".join(words), map(" ".join, r.world.names)):
            yield meant, meant
        return
    at, word = unknown[0], words[unknown[0]]
    guesses = neighbours(word, known)
    guesses.sort(key=lambda each: each not in local and each not in r.world.objects_by_word)
    halves = [(word[:cut], word[cut:]) for cut in range(2, len(word) - 1)]
    apart = [" ".join(each) for each in halves if known.issuperset(each)]
    for meant in (*apart, *guesses[:_GUESSES]):
        yield meant, spliced(words, at, at + 1, _in_the_case_of(word.text, meant))
    for start in range(max(at - 1, 0), min(at + 1, len(words) - 1)):
        for meant in (joint.join(words[start : start + 2]) for joint in ("", "-")):
            if meant in known:
                text = _in_the_case_of(spelling(words[start:]), meant)
                yield meant, spliced(words, start, start + 2, text)


def _in_the_case_of(written: str, meant: str) -> str:
    return meant.capitalize() if written[0].isupper() else meant
