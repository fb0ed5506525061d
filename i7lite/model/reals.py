"""Real numbers, which Inform holds in 32 bits, and how it writes them."""

from __future__ import annotations

import math
from struct import Struct

_SINGLE = Struct("<f")

# A real number as it may be written or typed: `2`, `2.5`, `2.5 x 10^-3`, `2.5E-3`.
REAL_PATTERN = r"-?[0-9]+(?:\.[0-9]+)?(?: ?[x×] ?10\^[-+]?[0-9]+|[eE][-+]?[0-9]+)?"


def single(number: float) -> float:
    """The nearest value that 32 bits can hold."""
    try:
        rounded: float = _SINGLE.unpack(_SINGLE.pack(float(number)))[0]
    except OverflowError:
        return math.inf if number > 0 else -math.inf
    return rounded if rounded == rounded else -math.nan  # processors differ on the sign of that


def read_real(written: str) -> float:
    """The value of characters that match REAL_PATTERN."""
    plain = written.lower().replace(" ", "").replace("×", "x").replace("x10^", "e")
    return single(float(plain))


def nearest_whole(number: float) -> int:
    """Halves round away from zero, and anything too large gives the largest number there is."""
    if math.isnan(number):
        return 2**31 - 1
    size = math.floor(min(abs(number), 2**31) + 0.5)
    return -size if number < 0 else min(size, 2**31 - 1)


def format_real(number: float, places: int = 0, notation: str = "") -> str:
    """`notation` is "decimal" or "scientific". With neither, the number's size decides."""
    sign = "-" if math.copysign(1, number) < 0 else ""
    size = abs(number)
    if not math.isfinite(size):
        return sign + ("∞" if math.isinf(size) else "⚠")
    places = min(places, 8) if places > 0 else 5
    if notation == "scientific" or (not notation and size and not _SMALLEST_PLAIN <= size < 1e6):
        return sign + _scientific(size, places)
    return sign + _decimal(size, places)


# Inform finds digits with 32-bit logarithms, and their errors show in the last places printed.
_LOG_10 = single(math.log(10))
_SMALLEST_PLAIN = single(1e-4)


def _log_10(size: float) -> float:
    return single(single(math.log(size)) / _LOG_10)


def _ten_to_the(power: float) -> float:
    return single(math.exp(single(single(power) * _LOG_10)))


def _leading_digits(size: float, places: int) -> tuple[str, int]:
    """The first digit and `places` more, and the power of ten of the first."""
    exponent = math.floor(_log_10(size))
    digits = str(nearest_whole(_ten_to_the(single(_log_10(size) - exponent) + places)))
    return digits[: places + 1], exponent + len(digits) - (places + 1)


def _scientific(size: float, places: int) -> str:
    digits, exponent = _leading_digits(size, places) if size else ("0", 0)
    return f"{digits[0]}.{digits[1:].rstrip('0') or '0'} × 10^{exponent}"


def _decimal(size: float, places: int) -> str:
    fraction, whole = math.modf(size)
    if whole < 1e9:
        before = str(int(whole))
    else:
        digits, exponent = _leading_digits(whole, 8)
        before = digits.ljust(exponent + 1, "0")
    # Rounding never carries into the whole part.
    scaled = _ten_to_the(single(_log_10(fraction) + places)) if fraction else 0
    after = min(nearest_whole(scaled), 10**places - 1)
    return f"{before}.{str(after).zfill(places).rstrip('0') or '0'}"
