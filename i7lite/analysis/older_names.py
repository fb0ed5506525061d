"""Names that only older builds of Inform knew. They are tried once a story has failed without.

A story that Inform 10 accepts may use any of them for something of its own, so they never come
first.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, compress, count

from i7lite.analysis.state import Analysis
from i7lite.model.entities import Instance, Property
from i7lite.model.kinds import TEXT, THING, Kind
from i7lite.model.world import World
from i7lite.problems import Problem, fixes, messages
from i7lite.source import Name, SourceFile, Words, name_of

_RESPELT = {"tieing": "tying", "publically-named": "publicly-named"}
_INVENTORY_LISTING = ("inventory", "listing")
_BEFORE_A_KIND = frozenset({"a", "an", "every", "all", "each", "no", "of"})
_AFTER_A_KIND = frozenset(
    [
        ".",
        ",",
        ";",
        ":",
        "(",
        "]",
        "is",
        "are",
        "has",
        "have",
        "can",
        "in",
        "on",
        "that",
        "which",
        "called",
        "when",
    ]
)
_MOST_WORDS_IN_A_KIND = 5


class OlderNames:
    """Those that a failed story seems to use. `file` is its source, with modern spellings."""

    def __init__(self, failed: World, source: SourceFile) -> None:
        self._warnings: list[Problem] = []
        self._short_kinds: dict[Name, list[Name]] = {}
        self._has_listings = False
        self.file = source.unread()
        words = tuple(source.words)
        self._respell(failed, words)
        self._find_listings(failed, words)
        self._find_short_kinds(failed, words)

    def __bool__(self) -> bool:
        return bool(self._warnings)

    def new_analysis(self) -> Analysis:
        """One that knows these names, for reading `file`."""
        analysis = Analysis(world := World())
        world.short_kind_names = self._short_kinds
        if self._has_listings:
            world.add_property("inventory listing", TEXT, "inventory_listing").owners.append(THING)
        for warning in self._warnings:
            analysis.problems.add(warning)
        return analysis

    def _warn(self, warning: Problem) -> None:
        self._warnings.append(warning._replace(span=warning.span._replace(file=self.file)))

    def _respell(self, failed: World, words: Words) -> None:
        if _RESPELT.keys().isdisjoint(words):
            return
        own = {word for name in failed.names for word in name if word in _RESPELT}
        for word in words:
            if word in _RESPELT and word not in own:
                text, modern = self.file.text, _RESPELT[word]
                padded = modern.ljust(len(word))  # so that every offset stays as it was
                self.file.text = text[: word.start] + padded + text[word.start + len(word) :]
                fix = fixes.reworded((word,), modern)
                self._warn(messages.OLD_WORD.at((word,), word=word, fix=fix))

    def _find_listings(self, failed: World, words: Words) -> None:
        mention = next(_mentions(words, _INVENTORY_LISTING), None)
        if mention is not None and not failed.find(_INVENTORY_LISTING, Property):
            self._has_listings = True
            self._warn(messages.OLD_INVENTORY_LISTING.at(words[mention : mention + 2]))

    def _find_short_kinds(self, failed: World, words: Words) -> None:
        openings = set(compress(words[1:], map(_BEFORE_A_KIND.__contains__, words)))
        for short, kind in _abbreviations(failed).items():
            if short[0] not in openings or _has_other_meaning(failed, short):
                continue
            for at in _mentions(words, short):
                end = at + len(short)
                if words[at - 1] in _BEFORE_A_KIND and _AFTER_A_KIND.issuperset(words[end:][:1]):
                    self._short_kinds.setdefault(name_of(kind.name), []).append(short)
                    fix = fixes.reworded(words[at:end], kind.name)
                    self._warn(messages.OLD_SHORT_KIND_NAME.at(words[at:end], fix=fix))
                    break


def _mentions(words: Words, name: Name) -> Iterator[int]:
    for at in compress(count(), map(name[0].__eq__, words)):
        if words[at : at + len(name)] == name:
            yield at


def _abbreviations(world: World) -> dict[Name, Kind]:
    """Each way of leaving out words before a kind's last. The first kind declared keeps it."""
    found: dict[Name, Kind] = {}
    for kind in world.kinds:
        *first, last = name_of(kind.name)
        if kind.where and kind.is_object and len(first) < _MOST_WORDS_IN_A_KIND:
            for length in range(len(first)):
                for kept in combinations(first, length):
                    found.setdefault((*kept, last), kind)
    return found


def _has_other_meaning(world: World, name: Name) -> bool:
    """Anything but the stray object that `A potion has ...` makes in Inform 10."""
    return any(
        not isinstance(each, Instance) or each.where[:1] not in (("a",), ("an",))
        for each in world.names.get(name, ())
    )
