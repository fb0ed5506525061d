"""Times, which are counts of minutes and serve both for the clock and for durations."""

from __future__ import annotations

from i7lite.library.declare import condition, implements, substitution, value
from i7lite.model import primitives
from i7lite.model.english import number_in_words
from i7lite.model.units import truncated
from i7lite.runtime.game import Game

DAY = 24 * 60
_DAY_BEGINS = 4 * 60  # for `is before` and `is after`


def format_time(time: int) -> str:
    if time < 0:
        return "<no time>"
    hours, minutes = divmod(time, 60)
    half = "pm" if hours >= 12 else "am"
    return f"{(hours - 12 if hours >= 12 else hours) or 12}:{minutes:02} {half}"


@substitution("(time) in words")
def _say_in_words(g: Game, time: int) -> None:
    hours, minutes = divmod(time % DAY, 60)
    side = "past"
    if minutes > 30:
        hours, minutes, side = hours + 1, 60 - minutes, "to"
    hour = number_in_words(hours % 12 or 12)
    amount = {15: "quarter", 30: "half"}.get(minutes) or number_in_words(minutes)
    if minutes % 5:
        amount += " minute" if minutes == 1 else " minutes"
    g.out.write(f"{amount} {side} {hour}" if minutes else f"{hour} o'clock")


@implements(primitives.TIME_OF_DAY)
def _within_a_day(g: Game, time: int) -> int:
    return time % DAY


@value("minutes part of (time)", "number")
def _minutes_part(g: Game, time: int) -> int:
    return time - truncated(time, 60) * 60


@value("hours part of (time)", "number")
def _hours_part(g: Game, time: int) -> int:
    return truncated(time, 60)


@value("(number) minutes", "time")
def _minutes(g: Game, count: int) -> int:
    return count - truncated(count, DAY) * DAY


@value("(number) hours", "time")
def _hours(g: Game, count: int) -> int:
    return _minutes(g, count * 60)


@value("(time) before (time)", "time")
def _earlier(g: Game, duration: int, time: int) -> int:
    return (time - duration) % DAY


@value("(time) after (time)", "time")
def _later(g: Game, duration: int, time: int) -> int:
    return (time + duration) % DAY


@condition("(time) is before (time)")
def _is_before(g: Game, time: int, other: int) -> bool:
    return (time - _DAY_BEGINS) % DAY < (other - _DAY_BEGINS) % DAY


@condition("(time) is after (time)")
def _is_after(g: Game, time: int, other: int) -> bool:
    return _is_before(g, other, time)


@condition("it is before (time)", modern="the time of day is before {}")
def _is_now_before(g: Game, time: int) -> bool:
    return _is_before(g, g.time_of_day, time)


@condition("it is after (time)", modern="the time of day is after {}")
def _is_now_after(g: Game, time: int) -> bool:
    return _is_before(g, time, g.time_of_day)
