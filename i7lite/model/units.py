"""Units: kinds of value that are written as numbers in a notation, such as `$3.05` or `2 km`.

A value is one whole number, in which the parts of a notation are digits of mixed radix, or one
real number.
"""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from i7lite.model.reals import REAL_PATTERN, format_real, read_real, single

Quantity = int | float


class Part(NamedTuple):
    """One number in a notation."""

    preamble: str  # the characters between the previous number and this one
    limit: int  # one more than its largest value; the first part has no limit
    name: str = ""
    optional: bool = False  # it is left out when zero, with everything after it
    preamble_optional: bool = False
    padded: bool = False


class Unwritable(Exception):
    """Characters have the shape of a notation, but give no value. The message says why."""


def truncated(dividend: int, divisor: int) -> int:
    """Division that rounds towards zero."""
    if dividend >= 0 and divisor > 0:
        return dividend // divisor
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


class Notation:
    """One way to write a unit. It stands for `offset` plus `size` times the number written."""

    def __init__(self, parts: list[Part], ending: str, real: bool) -> None:
        self.parts = parts
        limits = [part.limit for part in reversed(parts[1:])]
        self.weights = [*accumulate(limits, mul, initial=1)][::-1]  # what one of each counts for
        self.ending = ending
        self.real = real
        self.signed = False
        self.size: Quantity = 1
        self.offset: Quantity = 0
        self.equivalent = False  # it is printed only when asked for by name
        self.singular: bool | None = None  # None if it serves for any amount
        self.names: list[str] = []  # such as "in metric units"

    def part_of(self, value: int, position: int) -> int:
        count = abs(value) // self.weights[position]
        if position:
            count %= self.parts[position].limit
        return -count if value < 0 else count

    @cached_property
    def pattern(self) -> str:
        """A regular expression, with a group for each part."""
        return self._pattern(re.escape)

    @cached_property
    def typed_pattern(self) -> str:
        """The player may add spaces round the numbers, but may not leave any out."""
        return self._pattern(lambda text: text and " *" + re.escape(text).replace(" ", " +") + " *")

    def _pattern(self, escape: Callable[[str], str]) -> str:
        first = REAL_PATTERN if self.real else "-?[0-9]+"
        if len(self.parts) == 1 and not self.real:
            first += r"(?:\.[0-9]+)?"
        pattern, closing = f"{escape(self.parts[0].preamble)}({first})", ""
        for part in self.parts[1:]:
            kept = "" if part.preamble_optional or not part.optional else part.preamble.rstrip()
            rest = escape(part.preamble.removeprefix(kept)) + "([0-9]+)"
            pattern += escape(kept) + ("(?:" if part.optional else "") + rest
            closing += ")?" * part.optional
        return pattern + escape(self.ending).removesuffix(" *") + closing

    def value_of(self, numbers: Sequence[str | None]) -> Quantity:
        """The value of the groups that `pattern` matched."""
        first = numbers[0] or "0"
        if self.real:
            return single(single(read_real(first) * self.size) + self.offset)
        if any(len(number or "") > 20 for number in numbers):
            raise Unwritable("it is too large to store")
        whole, _, decimals = first.lstrip("-").partition(".")
        count = int(whole + decimals)
        for part, number in zip(self.parts[1:], numbers[1:], strict=True):
            if int(number or 0) >= part.limit:
                raise Unwritable(f"its part {number} can be at most {part.limit - 1}")
            count = count * part.limit + int(number or 0)
        value, left_over = divmod(count * int(self.size), 10 ** len(decimals))
        if left_over and not self.equivalent:
            raise Unwritable("it is more exact than the unit can store")
        value = int(self.offset) + (-value if first[0] == "-" else value)
        if not -(2**31) <= value < 2**31:
            raise Unwritable("it is too large to store")
        return int(value)

    def format(self, value: Quantity) -> str:
        opening, amount = self.parts[0].preamble, value - self.offset
        if self.real:
            return opening + format_real(single(single(amount) / single(self.size))) + self.ending
        if len(self.parts) == 1:
            return opening + _format_ratio(int(amount), int(self.size)) + self.ending
        count = truncated(int(amount), int(self.size))
        if self.signed and count < 0:
            opening, count = opening + "-", -count
        written = opening + str(self.part_of(count, 0))
        for position, part in enumerate(self.parts[1:], 1):
            if part.optional and count % self.weights[position - 1] == 0:
                return written + ("" if part.preamble_optional else part.preamble)
            number = self.part_of(count, position)
            zeros = len(str(part.limit - 1)) - len(str(max(number, 0))) if part.padded else 0
            written += part.preamble + "0" * zeros + str(number)
        return written + self.ending


def _format_ratio(amount: int, size: int) -> str:
    whole, left_over = divmod(abs(amount), size)
    places = len(str(size - 1))
    decimals = str(left_over * 10**places // size).zfill(places)
    if 10**places % size == 0:  # any other size keeps its zeros: 90 arcsec is 1.50 arcmin
        decimals = decimals.rstrip("0")
    return ("-" if amount < 0 else "") + str(whole) + (f".{decimals}" if left_over else "")


class Unit:
    """How a numerical kind of value is stored and written."""

    def __init__(self, real: bool) -> None:
        self.real = real
        self.notations: list[Notation] = []  # the first is the one that others are scaled from
        self.scale = 1  # the stored value of one of the first notation

    def format(self, value: Quantity, name: str = "") -> str:
        """Write a value in the largest notation that it reaches, among those with this name."""
        notations = [
            each for each in self.notations if (name in each.names if name else not each.equivalent)
        ]
        fitting = [
            each for each in notations if each.singular in (None, value - each.offset == each.size)
        ] or notations
        if not fitting:
            return format_real(value) if self.real else str(value)
        if value == 0:
            return fitting[0].format(value)
        if reached := [each for each in fitting if each.size <= abs(value)]:
            return max(reached, key=lambda each: each.size).format(value)
        return min(fitting, key=lambda each: each.size).format(value)

    def read_typed(self, typed: str) -> tuple[Quantity, int] | None:
        """The longest value at the start of what a player typed, and its length in characters."""
        found: list[tuple[Quantity, int]] = []
        for notation in self.notations:
            if match := re.match(notation.typed_pattern + r"(?![^\s.,])(?![.,][0-9])", typed, re.I):
                try:
                    value = notation.value_of(match.groups())
                except Unwritable:
                    continue
                if value >= 0 or self.allows_negatives:
                    found.append((value, match.end()))
        return max(found, key=lambda each: each[1], default=None)

    @property
    def allows_negatives(self) -> bool:
        scaled = any(each.size != 1 or each.offset for each in self.notations)
        return self.real or scaled or any(each.signed for each in self.notations)
