"""Phrases that the author's words would be, but for a word that is missing or wrong."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import dropwhile

from i7lite import budget
from i7lite.analysis.phrases.reading.hints.rewriting import rewritten
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model.phrases import Role
from i7lite.source import ARTICLES, Words, name_of, spelling
from i7lite.wording import Fixed, Wording, cuts

ROLES: dict[str, Role] = {"phrase": "do", "substitution": "say"}

_PREPOSITIONS = name_of("to into in inside on onto at of from by with for through and")
_GAP = "..."
_STEPS_OF_A_WORDING = 5
_LITTLE_WORDS = ARTICLES.union(_PREPOSITIONS)


def rewordings(r: Reader, words: Words, sort: str) -> Iterator[str]:
    """The nearest first. A value or a condition may be just a part of the words."""
    near = [
        (slips, role, variant, wording)
        for role, wording in _sharing_a_word(r, words)
        if role in (ROLES.get(sort), "value", "condition")
        for slips, variant in _variants(wording, role)
        if _telling_words(variant) & set(words)
    ]
    for _, role, variant, wording in sorted(near, key=lambda each: (each[0], -len(each[2]))):
        template = _spelt(wording, words).replace("{", "{{").replace("}", "}}").replace(_GAP, "{}")
        if role in ("value", "condition"):
            yield from rewritten(words, variant, template)
        else:
            yield from (template.format(*map(spelling, gaps)) for gaps in cuts(variant, words))


def begun_by(r: Reader, words: Words, role: Role) -> list[str]:
    """The wordings that begin as these words do, shortest first, with `...` for each gap."""
    begun = (
        wording
        for its_role, wording in _sharing_a_word(r, words[:1])
        if its_role == role and wording[0] and words[0] in wording[0].choices
    )
    return [_spelt(each, words) for each in sorted(begun, key=len)]


def _sharing_a_word(r: Reader, words: Words) -> list[tuple[Role, Wording]]:
    wordings = dict.fromkeys(
        (each.role, tuple(dropwhile(lambda word: word and word.optional, each.wording)))
        for each in r.phrasebook.phrases()
    )
    budget.spend(_STEPS_OF_A_WORDING * len(wordings))
    return [each for each in wordings if not _telling_words(each[1]).isdisjoint(words)]


def _telling_words(wording: Wording) -> set[str]:
    needed = (each for each in wording if each and not each.optional)
    return {word for each in needed for word in each.choices} - _LITTLE_WORDS


def _variants(wording: Wording, role: Role) -> Iterator[tuple[int, Wording]]:
    """What an author might write instead, and how many words are wrong in each."""
    for at, word in enumerate(wording):
        if not (at and word) or word.optional:
            continue
        before, after = wording[:at], wording[at + 1 :]
        if word.choices[0] in _PREPOSITIONS:
            yield 0, (*before, Fixed(_PREPOSITIONS), *after)
        if role != "value" or word.choices[0] in _LITTLE_WORDS:
            yield 1, before + after
        if role == "do" and after and after[0]:  # as `from play` is
            yield 2, before + after[1:]


def _spelt(wording: Wording, words: Words) -> str:
    """Of alternatives, it has the one that the author wrote."""
    needed = (each for each in wording if not (each and each.optional))
    return " ".join(
        next((word for word in each.choices if word in words), each.choices[0]) if each else _GAP
        for each in needed
    )
