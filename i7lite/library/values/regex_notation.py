"""Translating Inform's notation for regular expressions into that of the `regex` package.

Every piece is rewritten, so a story can reach no feature that Inform does not have.
"""

from __future__ import annotations

import re

from i7lite.library.values.texts import PUNCTUATION, SPACING, WORD_CHARACTER
from i7lite.runtime import limits

_CLASSES = {
    "d": "0-9",
    "l": r"\p{Ll}",
    "u": r"\p{Lu}",
    "p": PUNCTUATION,
    "s": SPACING,
    "W": SPACING + PUNCTUATION,
}
_CONTROLS = {"n": "\n", "t": "\t"}
_BOUNDARY = rf"(?<={WORD_CHARACTER})(?!{WORD_CHARACTER})|(?<!{WORD_CHARACTER})(?={WORD_CHARACTER})"
_SIGNS = {"^": r"\A", "$": r"\Z", ".": ".", "|": "|", r"\b": f"(?:{_BOUNDARY})"}
_SIGNS[r"\B"] = f"(?!{_BOUNDARY})"

_PIECE = r"""(?sx)
    (?P<comment>   \(\??\#[^)]*\) )
  | (?P<switch>    \(\?-?i\) )
  | (?P<opening>   \( (?: \?\([1-9]\) | \?(?=\(\?) | \?-?i: | \?[:=!] | \?<[=!] | \??> )? )
  | (?P<closing>   \) )
  | (?P<repeat>    (?: [*+?] | \{ (?!\}) (?P<least>[0-9]{0,9}) (?:,[0-9]{0,9})? \} ) \?? )
  | (?P<range>     < \^? (?:\\.|[^\\]) (?:\\.|[^\\>])* >
                 | \[ \^? (?:\\.|[^\\]) (?:\\.|[^\\\]])* \] )
  | (?P<reference> \\[1-9] )
  | (?P<single>    \\?. )
"""


class BadExpression(Exception):
    """The message finishes the sentence "The regular expression ... is faulty, because"."""


def translate(expression: str) -> str:
    """For compiling with the flags V1 and DOTALL."""
    translated = []
    sizes = [0]  # of each open group, with its repetitions written out as `regex` will write them
    last_size = 0
    previous: str | None = None
    for piece in re.finditer(_PIECE, expression):
        written, sort = piece[0], piece.lastgroup
        if sort == "opening":
            sizes.append(0)
            written = "(?>" if written == "(>" else written
        elif sort == "closing":
            if len(sizes) == 1:
                raise BadExpression("it closes a bracket that was never opened")
            last_size = sizes.pop()
            sizes[-1] += last_size
        elif sort == "repeat":
            if previous == "opening":  # `regex` would see one of its own features, such as (?R)
                raise BadExpression(f"there is nothing for its '{written}' to repeat")
            extra = last_size * int(piece["least"] or 0)
            sizes[-1] += extra
            last_size += extra
        else:
            last_size = 1
            sizes[-1] += 1
            written = _translate_piece(written, sort)
        if sizes[-1] > limits.EXPRESSION_SIZE:
            raise limits.LimitReached(
                f"A regular expression passed the limit of {limits.EXPRESSION_SIZE:,} parts, "
                "counting repetitions."
            )
        translated.append(written)
        previous = sort if written else previous
    if len(sizes) > 1:
        raise BadExpression("it opens a bracket that is never closed")
    return "".join(translated)


def _translate_piece(written: str, sort: str | None) -> str:
    match sort:
        case "comment":
            return ""
        case "switch":
            return written
        case "reference":
            return f"(?:{written})"
        case "range":
            negated = written[1] == "^" and len(written) > 3
            return f"[{'^' * negated}{_range_members(written[1 + negated : -1])}]"
    if written in ("<", "[", "\\"):
        raise BadExpression(f"nothing finishes what its '{written}' begins")
    if written in (r"\l", r"\L", r"\u", r"\U"):  # these mind case even when nothing else does
        return f"(?-i:{_character_or_class(written)})"
    return _SIGNS.get(written) or _character_or_class(written)


def _range_members(inside: str) -> str:
    runs = re.findall(r"(?s)(\\?.)(?:-(\\?.))?", inside)
    return "".join("-".join(_character_or_class(end) for end in run if end) for run in runs)


def _character_or_class(written: str) -> str:
    letter = written[-1]
    if len(written) == 2 and letter.isascii() and letter.isalpha():
        if letter in _CLASSES:
            return f"[{_CLASSES[letter]}]"
        if letter.swapcase() in _CLASSES:
            return f"[^{_CLASSES[letter.swapcase()]}]"
        if letter not in _CONTROLS:
            raise BadExpression(f"'{written}' has no meaning")
        letter = _CONTROLS[letter]
    return letter if letter.isalnum() else f"\\U{ord(letter):08x}"
