import math

import pytest

from i7lite.model.reals import format_real, nearest_whole, read_real, single


@pytest.mark.parametrize(
    ("number", "printed"),
    [
        (2, "2.0"),
        (-0.125, "-0.125"),
        (2 / 3, "0.66667"),
        (4.999999, "4.99999"),
        (999999.0, "999999.0"),
        (7500000.0, "7.5 × 10^6"),
        (0.00005, "5.0 × 10^-5"),
        (math.inf, "∞"),
        (-math.inf, "-∞"),
    ],
)
def test_size_decides_the_notation(number, printed):
    assert format_real(single(number)) == printed


def test_rounding_never_carries_into_the_whole_part():
    assert format_real(single(7.998), 2) == "7.99"


def test_places_are_not_padded_and_stop_at_eight():
    assert format_real(0.5, 4) == "0.5"
    assert format_real(single(1 / 3), 20) == format_real(single(1 / 3), 8)


def test_a_notation_can_be_forced():
    assert format_real(25000000.0, notation="decimal") == "25000000.0"
    assert format_real(250.0, notation="scientific") == "2.5 × 10^2"
    assert format_real(0.0, notation="scientific") == "0.0 × 10^0"


@pytest.mark.parametrize("written", ["2500.0", "2.5 x 10^3", "2.5×10^3", "2.5E+3", "25e2"])
def test_ways_to_write_a_real(written):
    assert read_real(written) == 2500


def test_too_large_is_infinite():
    assert read_real("1e39") == math.inf
    assert nearest_whole(math.inf) == 2**31 - 1
    assert nearest_whole(-math.inf) == -(2**31)
