"""Reading literal values: numbers, real numbers, times, truth states, characters and units."""

from __future__ import annotations

import math
import re
from typing import Any
from unicodedata import lookup

from i7lite import budget
from i7lite.model.kinds import CHARACTER, NUMBER, REAL, TIME, TRUTH, VALUE, Kind
from i7lite.model.reals import REAL_PATTERN, read_real, single
from i7lite.model.units import Quantity, Unwritable
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.source import Name, Words, is_text, name_of, spelling, without_article

Literal = tuple[Any, Kind]

_NUMBER_WORDS = {
    word: number
    for number, word in enumerate(
        name_of("zero one two three four five six seven eight nine ten eleven twelve")
    )
}
_NAMED: dict[Name, Literal] = {
    ("true",): (True, TRUTH),
    ("false",): (False, TRUTH),
    ("plus", "infinity"): (math.inf, REAL),
    ("minus", "infinity"): (-math.inf, REAL),
}
_LOWER_CASE_REALS = {"pi": single(math.pi), "e": single(math.e)}
_OPENING_WORDS = {*_NUMBER_WORDS, *_LOWER_CASE_REALS, *(name[0] for name in _NAMED), "unicode"}
_MINUTES_IN = {"minute": 1, "minutes": 1, "hour": 60, "hours": 60}
_LONGEST_LITERAL = 24  # words

_has_digit = re.compile("[0-9]").search
_is_whole = re.compile("-?[0-9]+").fullmatch


def read_literal(world: World, words: Words, wanted: Kind = VALUE) -> Literal | None:
    """The value and kind of a literal. `wanted` only settles which of several is meant."""
    if not words or len(words) > _LONGEST_LITERAL:
        return None
    may_open = words[0] in _OPENING_WORDS or words[0][0] in "-0123456789"
    if not (may_open or (world.has_units and _has_digit(" ".join(words)))):
        return None
    if (number := read_number(words)) is not None:
        return (single(number), REAL) if wanted is REAL else (number, NUMBER)
    if words in _NAMED:
        return _NAMED[words]
    if len(words) == 1 and words[0].text in _LOWER_CASE_REALS:
        return _LOWER_CASE_REALS[words[0]], REAL
    if words[0] == "unicode":
        return _read_character(world, words)
    if (minutes := _read_time(words)) is not None and wanted.unit is None:
        return minutes, TIME
    may_be_real = words[0][0] in "-0123456789"
    if (may_be_real or world.has_units) and any(
        _has_digit(word) and not is_text(word) for word in words
    ):
        written = spelling(words)
        if may_be_real and re.fullmatch(REAL_PATTERN, written) and wanted.unit is None:
            return read_real(written), REAL
        if quantity := _read_quantity(world, words, wanted):
            return quantity
    return read_literal(world, words) if wanted.unit else None


def is_literal(world: World, words: Words) -> bool:
    """Whether the words are a value written out, even a text or a list, with any article."""
    bare = without_article(words)
    return is_text(bare[0]) or bare[0] == "{" or read_literal(world, bare) is not None


def read_number(words: Words) -> int | None:
    """A whole number in digits, or from `zero` to `twelve`, perhaps after `minus`."""
    if len(words) == 2 and words[0] == "minus":
        number = read_number(words[1:])
        return None if number is None else -number
    if len(words) != 1:
        return None
    word = words[0]
    if not word[-1].isdigit() or not _is_whole(word):
        return _NUMBER_WORDS.get(word)
    if len(word) > 20 or not -(2**31) <= int(word) < 2**31:
        raise Mistake(messages.NUMBER_TOO_LARGE.at(words))
    return int(word)


def _read_time(words: Words) -> int | None:
    if len(words) == 2 and words[1] in ("am", "pm"):
        return _read_clock_time(words)
    if words[-1] not in _MINUTES_IN:
        return None
    if words[0] == "minus" and len(words) > 2:
        minutes = _read_time(words[1:])
        return None if minutes is None else -minutes
    if len(words) == 4 and _MINUTES_IN.get(words[1]) == 60 and _MINUTES_IN[words[3]] == 1:
        hours, minutes = _read_time(words[:2]), _read_time(words[2:])
        return None if hours is None or minutes is None else hours + minutes
    count = read_number(words[:-1]) if len(words) == 2 else None
    return None if count is None else count * _MINUTES_IN[words[-1]]


def _read_clock_time(words: Words) -> int | None:
    if match := re.fullmatch("([0-9]{1,2})(?::([0-9]{2}))?", words[0]):
        hour, minute = int(match[1]), int(match[2] or 0)
    elif words[0] in _NUMBER_WORDS:
        hour, minute = _NUMBER_WORDS[words[0]], 0
    else:
        return None
    if hour > 12 or minute > 59:
        return None
    return (hour % 12 + (12 if words[1] == "pm" else 0)) * 60 + minute


def _read_character(world: World, words: Words) -> Literal | None:
    code = read_number(words[1:])
    if code is None:
        return _read_character_name(world, words[1:])
    if not 0 <= code <= 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        raise Mistake(messages.NO_SUCH_CHARACTER.at(words, code=code))
    return code, CHARACTER


def _read_character_name(world: World, name: Words) -> Literal | None:
    if name in world.character_names:
        return world.character_names[name], CHARACTER
    if not any(each.title.lower().endswith("character names") for each in world.extensions):
        return None
    try:
        character = lookup(spelling(name))
    except KeyError:
        return None
    return (ord(character), CHARACTER) if len(character) == 1 else None


def _read_quantity(world: World, words: Words, wanted: Kind) -> Literal | None:
    budget.spend(len(world.kinds) // 4)
    written = spelling(words)
    kinds = sorted((kind for kind in world.kinds if kind.unit), key=lambda kind: kind is not wanted)
    refusal = None
    for flags in (0, re.IGNORECASE):  # `1 mW` and `1 MW` may both be notations
        for kind in kinds:
            try:
                value = read_in_unit(kind, written, flags)
            except Unwritable as reason:
                refusal = refusal or Mistake(
                    messages.UNWRITABLE_QUANTITY.at(words, kind=kind, reason=reason)
                )
                continue
            if value is not None:
                return value, kind
    if refusal:
        raise refusal
    return None


def read_in_unit(kind: Kind, written: str, flags: int = 0) -> Quantity | None:
    assert kind.unit is not None
    lower_case = written.lower()
    for notation in kind.unit.notations:
        optional = any(part.optional for part in notation.parts)
        if not optional and not lower_case.endswith(notation.ending.lower()):
            continue  # which spares compiling most patterns
        if match := re.fullmatch(notation.pattern, written, flags):
            if match[1].startswith("-") and not kind.unit.allows_negatives:
                raise Unwritable("its notation was given without a minus sign")
            return notation.value_of(match.groups())
    return None
