"""Conditions that count spells and turns."""

import pytest

from tests.playing import replies

WALK = ["z", "e", "z", "z", "w", "z", "e", "z"]


@pytest.mark.parametrize(
    ("condition", "turns"),
    [
        ("the player is in the Hall for the second time", "......xx"),
        ("the player is not in the Hall for the second time", "....xx.."),
        ("the player has been in the Hall twice", "......xx"),
        ("the player was in the Hall for two turns", "..xxx..x"),
        ("waiting for the second time", "..xx...."),
    ],
)
def test_when_it_holds(condition, turns):
    source = (
        f'The Lab is a room. The Hall is east of the Lab.\n\nEvery turn: if {condition}, say "Now."'
    )
    assert "".join("x" if "Now." in each else "." for each in replies(source, *WALK)) == turns
