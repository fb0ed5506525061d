"""Numbers, real numbers, times and units, as the player types them."""

from __future__ import annotations

import re
from bisect import bisect_left

from i7lite.library.parser.reading import Found, Reading
from i7lite.model.english import number_in_words
from i7lite.model.reals import REAL_PATTERN, read_real
from i7lite.model.units import Unit
from i7lite.runtime.operations import LARGEST, SMALLEST

_NUMBER_WORDS = {number_in_words(number, False): number for number in range(1, 31)}
_DIGITS = re.compile(r"-?[0-9]+")
_REAL = REAL_PATTERN + r'(?![^ .,"])'
_CLOCK = r"([0-9]{1,2}):([0-9]{2})"
_MOST_DIGITS = 12

_HOUR = 60
_NOON = 12 * _HOUR
_DAY = 24 * _HOUR
_NAMED_TIMES = {"midnight": 0, "noon": _NOON, "midday": _NOON}
_FRACTIONS = {"quarter": 15, "half": 30}
_MINUTES_IN = {"minute": 1, "minutes": 1, "hour": _HOUR, "hours": _HOUR}


def is_digits(word: str) -> bool:
    return _DIGITS.fullmatch(word) is not None


def number_in(word: str) -> int | None:
    if not is_digits(word):
        return _NUMBER_WORDS.get(word)
    return int(word) if len(word) <= _MOST_DIGITS and SMALLEST <= int(word) <= LARGEST else None


def read_number(r: Reading, at: int) -> Found | None:
    number = number_in(r.whole_word(at))
    return None if number is None else Found(at + 1, number)


def _word_from(r: Reading, offset: int) -> int:
    """The position of the first word that starts at or after a character."""
    return bisect_left(r.typed.spans, (offset, 0))


def read_real_number(r: Reading, at: int) -> Found | None:
    if match := re.compile(_REAL).match(r.typed.text, r.typed.spans[at][0]):
        return Found(_word_from(r, match.end()), read_real(match[0]))
    whole = read_number(r, at)
    return whole and Found(whole.end, float(whole.value))


def read_quantity(r: Reading, unit: Unit, at: int) -> Found | None:
    start = r.typed.spans[at][0]
    found = unit.read_typed(r.typed.text[start:])
    return found and Found(_word_from(r, start + found[1]), found[0])


def read_time(r: Reading, at: int) -> Found | None:
    return _read_relative_time(r, at) or _read_clock_time(r, at, is_whole=True)


def _read_relative_time(r: Reading, at: int) -> Found | None:
    """As in `quarter to ten` and `five minutes past noon`."""
    minutes = _FRACTIONS.get(r.word(at)) or number_in(r.whole_word(at))
    at += 2 if r.word(at + 1) in ("minute", "minutes") else 1
    if minutes is None or not 0 <= minutes < _HOUR or r.word(at) not in ("past", "to"):
        return None
    hour = _read_clock_time(r, at + 1, is_whole=False)
    offset = minutes if r.word(at) == "past" else -minutes
    return hour and Found(hour.end, (hour.value + offset) % _DAY)


def _read_clock_time(r: Reading, at: int, is_whole: bool) -> Found | None:
    word, end = r.whole_word(at), at + 1
    if word in _NAMED_TIMES:
        return Found(end, _NAMED_TIMES[word])
    if clock := re.fullmatch(_CLOCK, word):
        return _on_the_clock(r, end, int(clock[1]), int(clock[2]))
    hour = number_in(word)
    if hour is None or not 0 <= hour <= 12:
        return None
    if r.word(end) == "o'clock":
        return _on_the_clock(r, end + 1, hour, 0)
    if is_whole and r.word(end) not in ("", "am", "pm"):
        minutes = number_in(r.whole_word(end))
        return None if minutes is None else _on_the_clock(r, end + 1, hour, minutes)
    return _on_the_clock(r, end, hour, 0)


def _on_the_clock(r: Reading, at: int, hour: int, minutes: int) -> Found | None:
    if hour >= 24 or not 0 <= minutes < _HOUR:
        return None
    half = r.word(at)
    if half not in ("am", "pm"):
        return Found(at, hour * _HOUR + minutes)
    if hour <= 12:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return Found(at + 1, hour * _HOUR + minutes)


def read_duration(r: Reading, at: int) -> Found | None:
    """As in `half an hour` and `2 hours 10 minutes`."""
    total = None
    while part := _read_duration_part(r, at):
        total = Found(part.end, part.value + (total.value if total else 0))
        at = part.end
    return total


def _read_duration_part(r: Reading, at: int) -> Found | None:
    if r.word(at) in ("a", "an") and r.word(at + 1) in _FRACTIONS:
        at += 1
    word, end = r.whole_word(at), at + 1
    if word in _FRACTIONS:
        end += r.word(end) == "of"
        end += r.word(end) == "an"
        return Found(end + 1, _FRACTIONS[word]) if r.word(end) == "hour" else None
    count = 1 if word in ("a", "an") else number_in(word)
    size = _MINUTES_IN.get(r.word(end))
    if count is None or size is None or not 0 <= count * size <= LARGEST // _DAY:
        return None
    return Found(end + 1, count * size)
