"""The short notation in which the library writes lines of grammar.

A capital letter is a token. Anything else is a literal word, with slashes between alternatives.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from i7lite.library.declare import setup
from i7lite.model import kinds
from i7lite.model.grammar import (
    Element,
    Line,
    Literal,
    ObjectToken,
    Preference,
    TextToken,
    ValueToken,
)
from i7lite.model.routines import Routine
from i7lite.model.world import World

_TOKENS: dict[str, Element] = {
    "S": ObjectToken(),
    "H": ObjectToken(Preference.HELD),
    "P": ObjectToken(Preference.PERSON),
    "M": ObjectToken(Preference.MANY),
    "MH": ObjectToken(Preference.MANY_HELD),
    "MO": ObjectToken(Preference.OTHERS),
    "MI": ObjectToken(Preference.INSIDE),
    "D": ObjectToken(kind=kinds.DIRECTION, description="direction"),
    "ON": ObjectToken(
        kind=kinds.THING,
        test=Routine.native(lambda g, thing: thing.switched_on),
        description="something switched on",
    ),
    "ANY": ObjectToken(kind=kinds.OBJECT, anywhere=True),
    "ANYS": ObjectToken(Preference.MANY, kinds.OBJECT, anywhere=True),
    "N": ValueToken(kinds.NUMBER),
    "T": TextToken(),
}


@cache
def elements_of(wording: str) -> tuple[Element, ...]:
    return tuple(
        _TOKENS[word] if word.isupper() else Literal(tuple(word.split("/")))
        for word in wording.split()
    )


def understand(verbs: str, wordings: Sequence[str], action: str, is_reversed: bool = False) -> None:
    """Add a line for each wording to a set of synonymous verbs, after the lines that they have."""

    @setup()
    def _(world: World) -> None:
        commands, synonyms = world.grammar.commands, verbs.split()
        lines = commands.get(synonyms[0], [])
        for verb in synonyms:
            if commands.setdefault(verb, lines) is not lines:
                raise ValueError(f"The verb {verb!r} is already in another set of synonyms.")
        for wording in wordings:
            lines.append(line := Line(elements_of(wording)))
            line.action, line.reversed = world.actions[action], is_reversed
