"""A rule calls for the checks that a phrase or a loop has inline. All must give the same."""

import pytest

from tests.playing import says

WORLD = """
A room has a number called size. The size of the Lab is 9.
The divisor is initially 0. Least is initially -2147483647. The target is an object that varies.
"""


@pytest.mark.parametrize(
    "placed",
    ["let X be {}; say X", "work", "repeat with N running from 1 to 1:\n\tlet X be {};\n\tsay X"],
    ids=["rule", "phrase", "loop"],
)
@pytest.mark.parametrize(
    ("wording", "printed", "problem"),
    [
        ("least minus 2", "2147483647", ""),
        ("least times least", "1", ""),
        ("least divided by 2", "-1073741823", ""),
        ("the remainder after dividing least by 10", "-7", ""),
        ("7 divided by the divisor", "1", "A number cannot be divided by zero."),
        ("the size of the location", "9", ""),
        ("the size of the target", "0", "There is no 'size' property for nothing."),
    ],
)
def test_checks_are_the_same_wherever_they_are(placed, wording, printed, problem):
    said = says(placed.format(wording), f"{WORLD}\nTo work: let X be {wording}; say X.")
    report, _, last = said.rpartition("\n")
    assert last == printed
    assert report.strip().endswith(problem) and bool(report) == bool(problem)
