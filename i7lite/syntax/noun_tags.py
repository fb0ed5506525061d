"""Marking the connectives in a noun phrase: prepositions, `called`, `with`, `and`, `kind of`."""

from __future__ import annotations

from typing import Any

from i7lite.model.verbs import Verbs
from i7lite.source import ARTICLES, Name, Words
from i7lite.syntax.tags import Tags

AND = ", and|and|,"
_CONNECTIVES = frozenset({"called", "with", "having", "and", ",", "kind", "kinds"})
_VERTICAL: dict[str, Name] = {"above": ("up",), "below": ("down",)}
_MAP_WORDS = frozenset({"of", "from", "through", *_VERTICAL})

_Place = tuple[str, int, Any]  # a terminal, where it ends, and its meaning


class NounTagger:
    """Tags the noun phrases of one story, whose verbs and directions grow as it is read."""

    def __init__(self, verbs: Verbs, directions: set[Name]) -> None:
        self.verbs = verbs
        self.directions = directions

    def tag(self, tags: Tags, start: int, end: int, is_subject: bool = False) -> None:
        item = self._mark_place(tags, start, end, is_subject)
        if _CONNECTIVES.isdisjoint(tags.present):
            return
        self._mark_kind(tags, item, end)
        in_properties = False
        for at in tags.positions(item + 1, end - 1):
            word = tags.words[at]
            if word not in _CONNECTIVES or at <= item or tags.is_capitalised(at):
                continue
            if word == "called":
                tags.mark("CALLED", at, at + 1)
                return
            if word in ("with", "having") and not in_properties:
                in_properties = True
                item = tags.mark("WITH", at, at + 1)
            elif word in ("and", ",") and (after := tags.match(AND, at)) < end:
                item = self._mark_place(tags, after, end, is_subject)
                tags.mark("AND_ALSO" if item > after else "AND", at, after)
                in_properties = in_properties and item == after
                if not in_properties:
                    self._mark_kind(tags, item, end)

    def place_at(self, tags: Tags, at: int, end: int) -> _Place | None:
        """The longest preposition here that leaves a noun."""
        words = tags.words
        best: _Place | None = None
        for meaning, after in self.verbs.prepositions_at(words, at):
            if after < end:
                best = "PREPOSITION", after, meaning
                break
        for way in () if _MAP_WORDS.isdisjoint(tags.present) else self._ways_at(words, at, end):
            if (best[1] if best else at) < way[1] < end:
                best = way
        return None if not best or tags.is_capitalised(at) else best

    def _ways_at(self, words: Words, at: int, end: int) -> list[_Place]:
        """Those prepositions that belong to the map: `east of`, `mapped above`, `through`."""
        found: list[_Place] = []
        first = at + (words[at] == "mapped" and at + 1 < end)
        for after in range(first + 1, min(first + 5, end)):
            if words[after] in ("of", "from") and words[first:after] in self.directions:
                found.append(("DIRECTION_OF", after + 1, words[first:after]))
        if words[first] in _VERTICAL:
            found.append(("DIRECTION_OF", first + 1, _VERTICAL[words[first]]))
        if words[at] == "through":
            found.append(("THROUGH", at + 1, None))
        return found

    def _mark_place(self, tags: Tags, at: int, end: int, is_subject: bool) -> int:
        """Mark a leading preposition, if there is one, and give where the noun starts."""
        place = self.place_at(tags, at, end) if at < end else None
        if not place or (is_subject and tags.words[at].endswith("ing")):
            return at
        return tags.mark(place[0], at, place[1], place[2])

    def _mark_kind(self, tags: Tags, at: int, end: int) -> None:
        noun = at + (at < end and tags.words[at] in ARTICLES)
        if noun < end and tags.words[noun] in ("kind", "kinds") and not tags.is_capitalised(noun):
            if noun + 1 == end or tags.words[noun + 1] in ("with", "having"):
                tags.mark("KIND_OF", at, noun + 1)
            elif tags.words[noun + 1] == "of":
                tags.mark("KIND_OF", at, noun + 2)
