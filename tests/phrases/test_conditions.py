"""Conditions: what their nouns stand for, and how their verbs relate them."""

import pytest

from tests.playing import says

WORLD = """
    Colour is a kind of value. The colours are red, green and blue. A thing has a colour.
    A colour has a number called wavelength. The cup is a green thing in the Lab.
    The Hall is east of the Lab. Indoors is a region. The Hall is in Indoors.
"""


@pytest.mark.parametrize(
    ("condition", "truth"),
    [
        ("red is less than blue", True),
        ("the colour of the cup is greater than red", True),
        ("red provides the property wavelength", True),
        ("red provides the property description", False),
        ("the cup is green", True),
        ("the Hall is in a region", True),
        ("the Lab is in a region", False),
        ("the cup is anywhere", True),
        ("the room-containment relation relates the Lab to the cup", True),
    ],
)
def test_conditions(condition, truth):
    assert says(f"say whether or not {condition}", WORLD) == str(truth).lower()
