"""The loose ways in which a phrase may name an object."""

from __future__ import annotations

from i7lite.analysis.names import find_instance
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model.entities import Instance
from i7lite.model.kinds import Kind
from i7lite.source import Words, without_article, without_the
from i7lite.wording import after


def named_loosely(r: Reader, words: Words) -> Instance | None:
    """Some words of a name, perhaps as in `the a lantern`, `any bread` or `some of the rope`."""
    if words[-1] not in r.world.objects_by_word:
        return None
    name = without_article(words)
    spare = without_article(after("any/some of", words) or after("any", words) or name)
    for each in (name,) if spare == name else (name, spare):
        if not r.world.find(each, Kind) and (instance := find_instance(r.world, each)):
            return instance
    return None


def named_like_kind(r: Reader, words: Words) -> Instance | None:
    """`the man`, for the "old man", where that is the name of a kind too."""
    if words[0] == "the" and r.world.has(name := without_the(words), Kind) and not r.term(words):
        return find_instance(r.world, name)
    return None
