"""How far apart two spellings are, in slips of the fingers."""

from __future__ import annotations

import re
from collections.abc import Iterable

from i7lite import budget

_MOST = 2
_LONG_WORD = 6  # a shorter one is another word altogether after two slips
_LONGEST_WORD = 50
_SHORT_WORD = 3  # with one letter changed, this is another word: `cup`, `cap`


def slips_between(one: str, other: str, most: int = _MOST) -> int:
    """How many letters are added, dropped, changed or swapped with the next, up to `most + 1`."""
    if abs(len(one) - len(other)) > most:
        return most + 1
    at = 0
    while at < len(one) and at < len(other) and one[at] == other[at]:
        at += 1
    one, other = one[at:], other[at:]
    if not (one and other and most):
        return min(max(len(one), len(other)), most + 1)
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return 1 + min(slips_between(*rest, most - 1) for rest in rests)


def neighbours(word: str, candidates: Iterable[str], most: int = _MOST) -> list[str]:
    """The candidates that a word might be a misspelling of, the nearest first."""
    most = most if len(word) >= _LONG_WORD else 1
    letters = set(word)
    candidates = list(candidates)
    alike = [each for each in candidates if len(letters.difference(each)) <= most]
    budget.spend(len(candidates) + len(alike) * 3**most)
    near = ((slips_between(word, each, most), each) for each in alike)
    return [each for slips, each in sorted(near) if 0 < slips <= most and _is_slip(word, each)]


def _is_slip(written: str, meant: str) -> bool:
    """Whether two near spellings are more likely one word than two, as `broom` and `room` are."""
    ours, theirs = written.split(), meant.split()
    if len(ours) == len(theirs) > 1:
        return all(map(_is_slip, ours, theirs))
    if written == meant or len(ours) != len(theirs):
        return bool(meant) and slips_between(written, meant) <= 1
    is_reordered = sorted(written) == sorted(meant)
    if slips_between(written, meant) > 1:
        is_same_sound = _consonants(written) == _consonants(meant)
        is_long = len(written) >= _LONG_WORD
        return is_long and written[0] == meant[0] and (is_reordered or is_same_sound)
    if is_reordered or max(len(written), len(meant)) >= _LONG_WORD:
        return True
    return written[0] == meant[0] and not len(written) == len(meant) <= _SHORT_WORD


def _consonants(word: str) -> str:
    """With none doubled: what is left of a word that is spelt by ear."""
    return re.sub(r"(.)\1", r"\1", re.sub("[aeiouy]", "", word))


class SlipIndex:
    """Finds the words that are one slip from another, without looking at all the rest."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_shortening: dict[str, list[str]] = {}
        for word in words:
            for key in _shortenings(word):
                self._by_shortening.setdefault(key, []).append(word)

    def neighbours(self, word: str) -> list[str]:
        found = (self._by_shortening.get(key, ()) for key in _shortenings(word))
        return neighbours(word, set().union(*found), 1)


def _shortenings(word: str) -> set[str]:
    """The word, with and without each letter. Two that are one slip apart share one of these."""
    letters = len(word) if len(word) <= _LONGEST_WORD else 0
    return {word, *(word[:at] + word[at + 1 :] for at in range(letters))}
