"""The standard actions, where they do more than refuse."""

import pytest

from tests.playing import replies

YARD = """
The Yard is a room. The gate is a door. It is north of the Yard and south of the Lane.
The cart is a vehicle in the Yard. The barrow is in the Yard. It is pushable between rooms.
The stage is an enterable supporter in the Yard. The stool is an enterable supporter on the stage.
The tin is a closed openable container in the Yard. The bun is an edible thing in the tin.
The safe is a locked container in the Yard. The key unlocks the safe. The key is in the Yard.
The radio is a device in the Yard. The player wears a cap. Tom is a man in the Yard.
"""


@pytest.mark.parametrize(
    ("commands", "opening"),
    [
        ("n", "(first opening the gate)\n\nLane"),
        ("enter gate", "(first opening the gate)\n\nLane"),
        ("enter cart/n", "(first opening the gate)\n\nLane (in the cart)"),
        ("push barrow north/take barrow", "Taken."),
        ("sit on stool", "(getting onto the stage)\nYou get onto the stool."),
        ("sit on stool/enter cart", "(getting off the stool)\n(getting off the stage)\nYou get in"),
        ("lie on radio", "That's not a verb"),
        ("sit on radio", "That's not something you can sit down on."),
        ("open tin", "You open the tin, revealing a bun."),
        ("open tin/x tin", "In the tin is a bun."),
        ("open tin/eat bun", "(first taking the bun)\nYou eat the bun. Not bad."),
        ("open tin/put tin in tin", "You can't put something inside itself."),
        ("unlock safe with key", "(first taking the key)\nYou unlock the safe."),
        ("unlock safe with cap", "That doesn't seem to fit the lock."),
        ("switch on radio/x radio", "The radio is currently switched on."),
        ("drop cap", "(first taking the cap off)\nDropped."),
        ("ask tom for key", "(Tom first taking the key)\nTom has better things to do."),
    ],
)
def test_last_reply(commands, opening):
    assert replies(YARD, *commands.split("/"))[-1].startswith(opening)


def test_another_persons_going_is_told_from_where_the_player_stands():
    source = YARD + (
        "Instead of jumping: try Tom going north. Instead of thinking: try Tom going south."
    )
    assert replies(source, "open gate", "jump", "think")[1:] == [
        "Tom goes north.",
        "Tom arrives from the north.",
    ]


def test_a_holdall_takes_what_has_been_carried_longest():
    source = YARD + "The player carries a player's holdall called the sack. "
    source += "The carrying capacity of the player is 3."
    reply = replies(source, "take key", "take radio", "take tin")[-1]
    assert reply == "(putting the key into the sack to make room)\nTaken."
