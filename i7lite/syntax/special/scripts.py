"""`Test jam with "get jam / eat jam" in the Kitchen holding the spoon`."""

from typing import NamedTuple

from i7lite.problems import messages
from i7lite.source import Words, is_text
from i7lite.syntax.parts import Parts, each_of, following, words_in
from i7lite.syntax.stretches import Loose, Stretch


class Script(NamedTuple):
    """A test script. Words that are not its commands, place or possessions are `stray`."""

    words: Words
    name: Words
    texts: Words
    place: Words
    holding: list[Words]
    stray: list[Words]


_AND = ", and|and|,"
_LOOSE_IN = Loose(", in|and in|, and in", messages.MARK_BEFORE_IN)
_LOOSE_HOLDING = Loose(", holding|and holding|, and holding", messages.MARK_BEFORE_HOLDING)
_LOOSE_TEXTS = Loose(_AND, messages.SEVERAL_TEST_TEXTS)


def tag_script(details: Stretch) -> None:
    """Mark what follows `Test ... with`."""
    possessions = details.cut("HOLDING", "holding", _LOOSE_HOLDING)
    place = details.cut("IN", "in", _LOOSE_IN)
    if possessions:
        if not place:
            possessions.cut("IN", "in", _LOOSE_IN)
        for thing in possessions.split("AND", _AND):
            thing.mark("HELD")
    for item in details.split("AND", "", _LOOSE_TEXTS):
        item.mark("TEXT" if len(item.words) == 1 and is_text(item.words[0]) else "STRAY")


class ScriptBuilder:
    def test_script(self, parts: Parts) -> Script:
        return Script(
            words_in(*parts),
            name=following("TEST", parts),
            texts=tuple(text for (text,) in each_of("TEXT", parts)),
            place=following("IN", parts),
            holding=each_of("HELD", parts),
            stray=each_of("STRAY", parts),
        )
