"""The words that may come before a name: articles, possessives, numbers and ALL."""

from __future__ import annotations

from collections.abc import Callable

from i7lite.library.parser.numerals import number_in
from i7lite.library.parser.reading import SEPARATORS, Reading
from i7lite.library.world import ceiling_of, parent_of
from i7lite.library.world.pronouns import meaning_of
from i7lite.runtime.objects import Obj

ALL_WORDS = ("all", "each", "every", "everything", "both")

_OWNERS = {"his": "him", "her": "her", "its": "it", "their": "them"}
_HELD = ("my", "this", "these")
_YONDER = ("that", "those")
_LIGHT = {"lit": True, "lighted": True, "unlit": False}
_IS_PLURAL_NAMED = {"a": False, "an": False, "some": True, "these": True, "those": True}
_POSSIBLE_NAMES = frozenset(("the", *_IS_PLURAL_NAMED, *_OWNERS, *_HELD, *_YONDER, *_LIGHT))


class Descriptors:
    """What those words say about the objects that are wanted."""

    def __init__(self, end: int) -> None:
        self.end = end  # where the name starts
        self.indefinite = False
        self.plural = False
        self.said_all = False
        self.count = 0  # from a number above one
        self.count_at = 0
        self.plural_named: bool | None = None
        self.restrictions: list[Callable[[Obj], bool]] = []
        self.may_be_name = False  # as in `her` and `lit fuse`


def read_descriptors(r: Reading, at: int, numbers: bool = True) -> Descriptors:
    found = Descriptors(at)
    while _take(r, found, numbers):
        found.end += 2 if r.word(found.end + 1) == "of" else 1
    return found


def _take(r: Reading, found: Descriptors, numbers: bool) -> bool:
    word = r.whole_word(found.end)
    if word in _POSSIBLE_NAMES:
        found.may_be_name = True
        found.plural_named = _IS_PLURAL_NAMED.get(word, found.plural_named)
        if restriction := _restriction(r, word):
            found.restrictions.append(restriction)
    elif word in ALL_WORDS or r.word(found.end) == "everythin":
        found.plural = found.said_all = True
    elif word not in ("another", "other"):
        count = number_in(word) or 0
        following = r.word(found.end + 1)
        if count < 1 or not numbers or not following or following in SEPARATORS:
            return False
        found.count, found.count_at = count, found.end
        found.plural |= count > 1
    found.indefinite |= word != "the"
    return True


def _restriction(r: Reading, word: str) -> Callable[[Obj], bool] | None:
    if word in _HELD:
        return lambda thing: parent_of(thing) is r.actor
    if word in _YONDER:
        return lambda thing: parent_of(thing) is ceiling_of(r.g, r.actor)
    if word in _LIGHT:
        return lambda thing: thing.lit == _LIGHT[word]
    if word in _OWNERS and (owner := meaning_of(r.g, _OWNERS[word])):
        return lambda thing: owner in (thing, thing.holder)
    return None
