"""Reading a text one character at a time.

Inform 6 first "transmutes" the text, which makes its substitutions, and afterwards undoes that.
Meanwhile a 0 follows the last character. Nothing is known of what lies beyond the 0.
"""

from __future__ import annotations

from i7lite.model.routines import quick
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Text
from i7lite.runtime.texts import expand


def _transmuted(g: Game) -> dict[Text, str]:
    found: dict[Text, str] = g.cache.setdefault(_transmuted, {})
    return found


def transmute(g: Game, text: Text) -> bool:
    """False if an outer routine has done so, and is the one to undo it."""
    if text in _transmuted(g):
        return False
    _transmuted(g)[text] = expand(g, text)
    return True


def untransmute(g: Game, text: Text, is_outermost: bool, form: object) -> None:
    if is_outermost:
        _transmuted(g).pop(text, None)


def as_it_stands(g: Game, text: Text) -> Text:
    return _transmuted(g).get(text, text)


def _letters(g: Game, text: Text) -> str:
    if text not in _transmuted(g):
        g.problem("Inform 6 can look inside a text only while it is transmuted.")
    return _transmuted(g).get(text, "")


@quick
def least_capacity(g: Game, text: Text) -> int:
    return len(_letters(g, text)) + 1


def is_within(g: Game, position: int, least: int) -> bool:
    if position >= least:
        g.problem("Inform 6 looked past the end of a text.")
    return position < least


@quick
def character_at(g: Game, text: Text, position: int) -> int:
    letters = _letters(g, text)
    if not 0 <= position <= len(letters):
        g.problem(f"Inform 6 looked for character {position} of a text that has {len(letters)}.")
    return ord(letters[position]) if 0 <= position < len(letters) else 0
