"""Texts: their characters, words and lines, their case, and plain search and replacement."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from i7lite.library.declare import adjective, condition, phrase, value
from i7lite.model.kinds import TEXT
from i7lite.model.routines import quick
from i7lite.runtime import limits
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Text
from i7lite.runtime.texts import expand, within_limit

# Each is the inside of a character class.
SPACING = r" \t\n"
PUNCTUATION = r'.,!?\-/":;()\[\]{}'
WORD_CHARACTER = f"[^{SPACING}{PUNCTUATION}]"

IGNORING_CASE = ("case insensitively",)

_UNITS = {
    "word": f"{WORD_CHARACTER}+",
    "punctuated word": rf"{WORD_CHARACTER}+|\.+|-+|[{PUNCTUATION}]",
    "unpunctuated word": f"[^{SPACING}]+",
    "line": rf"[^{SPACING}][^\n]*",
    "paragraph": rf"[^{SPACING}][^\n]*(?:\n(?![ \t]*\n)[^\n]*)*",
}


@adjective("empty", TEXT, opposite="non-empty")
def _is_empty(g: Game, text: Text) -> bool:
    return text == ""


@adjective("substituted", TEXT, opposite="unsubstituted")
def _is_substituted(g: Game, text: Text) -> bool:
    return isinstance(text, str)


@value("substituted form of (stored text)", "text")
@quick
def _substituted_form(g: Game, text: Text) -> str:
    return expand(g, text)


@value("number of characters in (text)", "number")
@quick
def _length(g: Game, text: str) -> int:
    return len(text)


@value("character number (number) in (text)", "text")
@quick
def _character(g: Game, number: int, text: str) -> str:
    return text[number - 1 : number] if number > 0 else ""


@phrase("replace character number (number) in (storage text) with (text)")
@quick
def _replace_character(g: Game, number: int, text: str, new: str) -> str:
    if not 1 <= number <= len(text):
        return text
    g.meter.spend(len(text) // 500)
    return within_limit(text[: number - 1] + new + text[number:])


@lru_cache(maxsize=4)  # stories loop over the words of one text
def _spans(unit: str, text: str) -> Sequence[tuple[int, int]]:
    return [found.span() for found in re.finditer(_UNITS[unit], text)]


def _declare_unit(unit: str) -> None:
    @value(f"number of {unit}s in (text)", "number")
    def count(g: Game, text: str) -> int:
        return len(_spans(unit, text))

    @value(f"{unit} number (number) in (text)", "text")
    def numbered(g: Game, number: int, text: str) -> str:
        spans = _spans(unit, text)
        return text[slice(*spans[number - 1])] if 1 <= number <= len(spans) else ""

    @phrase(f"replace {unit} number (number) in (storage text) with (text)")
    def replace(g: Game, number: int, text: str, new: str) -> str:
        spans = _spans(unit, text)
        if not 1 <= number <= len(spans):
            return text
        start, end = spans[number - 1]
        return within_limit(text[:start] + new + text[end:])


for _unit in _UNITS:
    _declare_unit(_unit)


def _recased(text: str, change: Callable[[str], str]) -> str:
    """Letter for letter: one such as ß, whose other case is two letters, stays as it is."""
    changed = change(text)
    if len(changed) == len(text):
        return changed
    return "".join(new if len(new := change(letter)) == 1 else letter for letter in text)


def lower_case(text: str) -> str:
    return _recased(text, str.lower)


def upper_case(text: str) -> str:
    return _recased(text, str.upper)


def _capitalise_each(pattern: str, text: str) -> str:
    return re.sub(pattern, lambda run: upper_case(run[0][0]) + run[0][1:], lower_case(text))


@value("(text) in lower case", "text")
def _in_lower_case(g: Game, text: str) -> str:
    return lower_case(text)


@value("(text) in upper case", "text")
def _in_upper_case(g: Game, text: str) -> str:
    return upper_case(text)


@value("(text) in title case", "text")
def _in_title_case(g: Game, text: str) -> str:
    return _capitalise_each(_UNITS["word"], text)


@value("(text) in sentence case", "text")
def _in_sentence_case(g: Game, text: str) -> str:
    return _capitalise_each(f"{WORD_CHARACTER}[^.!?]*", text)


@condition("(text) is in lower case")
def _is_in_lower_case(g: Game, text: str) -> bool:
    return all(map(str.islower, text))


@condition("(text) is in upper case")
def _is_in_upper_case(g: Game, text: str) -> bool:
    return all(map(str.isupper, text))


@value("number of times (text) matches the text (text)", "number", options=IGNORING_CASE)
def _occurrences(g: Game, text: str, wanted: str, case_insensitively: bool = False) -> int:
    return lower_case(text).count(lower_case(wanted)) if case_insensitively else text.count(wanted)


@condition("(text) matches the text (text)", options=IGNORING_CASE)
def _contains(g: Game, text: str, wanted: str, case_insensitively: bool = False) -> bool:
    return _occurrences(g, text, wanted, case_insensitively) > 0


@condition("(text) exactly matches the text (text)", options=IGNORING_CASE)
def _is_exactly(g: Game, text: str, wanted: str, case_insensitively: bool = False) -> bool:
    return lower_case(text) == lower_case(wanted) if case_insensitively else text == wanted


def _replace_all(pattern: str, text: str, new: str, flags: int = 0) -> str:
    kept = re.split(pattern, text, flags=flags)
    limits.check_text_length(sum(map(len, kept)) + len(new) * (len(kept) - 1))
    return new.join(kept)


@phrase("replace the text (text) in (storage text) with (text)", options=IGNORING_CASE)
def _replace_text(g: Game, old: str, text: str, new: str, case_insensitively: bool = False) -> str:
    return _replace_all(re.escape(old), text, new, re.IGNORECASE if case_insensitively else 0)


@phrase("replace the word (text) in (storage text) with (text)")
def _replace_word(g: Game, old: str, text: str, new: str) -> str:
    pattern = f"(?<!{WORD_CHARACTER}){re.escape(old)}(?!{WORD_CHARACTER})"
    return _replace_all(pattern, text, new) if old else text


@phrase("replace the punctuated word (text) in (storage text) with (text)")
def _replace_punctuated_word(g: Game, old: str, text: str, new: str) -> str:
    not_mid_word = f"(?!(?<={WORD_CHARACTER}){WORD_CHARACTER})"
    return _replace_all(not_mid_word + re.escape(old) + not_mid_word, text, new) if old else text
