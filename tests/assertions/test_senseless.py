"""Sentences and phrases that mean nothing are refused, on their own line."""

import pytest

from tests.playing import problems

SETTING = """\
The Hall is a room. The box is a container in the Hall. Bob is a man in the Hall.
Colour is a kind of value. The colours are red and blue. A thing has a colour.
A thing has a number called weight. The motto is a text that varies.

"""


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("A direction can be windy. Port is a windy direction.", "bad-direction"),
        ("A report is a kind of thing.", "duplicate-name"),
        ("Weight is a kind of thing.", "duplicate-name"),
        ("Jumping is a room.", "duplicate-name"),
        ("In the Hall is a visible container.", "duplicate-name"),
        ("The mop is in the description of the box.", "duplicate-name"),
        ("The number that varies is a text that varies.", "duplicate-name"),
        ("The plan is initially jumping.", "bad-variable"),
        ("Every container is a kind of supporter.", "bad-kind"),
        ("Mood is a kind of , value.", "bad-kind"),
        ("A jar is usually a kind of thing.", "bad-kind"),
        ("A jar called the pot is a kind of thing.", "bad-kind"),
        ("A thing can be either big.", "bad-property"),
        ('A thing can be big, small or tiny (this is its "size" property).', "bad-name"),
        ("The verb to weigh means the reversed weight property.", "bad-verb"),
        ("Include version two of Locksmith by Emily Short.", "bad-extension"),
        ("The" + " very" * 32 + " long mop is in the Hall.", "bad-name"),
        ("Every turn: let the prize be an open container.", "wrong-kind"),
        ("Bob carries no containers.", "cannot-assert"),
        ("Bob carries 0 containers.", "cannot-assert"),
        ("There are two containers called the bins.", "cannot-assert"),
        ("In the Hall is every container.", "cannot-assert"),
        ('The description of two things is "Twins."', "cannot-assert"),
        ("The player is part of the box.", "bad-placement"),
        ("The player is Bob. The player is Ann.", "contradiction"),
        ("The opposite of north is east.", "contradiction"),
        ("A cog is a kind of thing. A thing has a cog called the spare.", "bad-property"),
        ("Every turn: now the box is north of the Hall.", "wrong-kind"),
        ("Every turn: now every thing is the box.", "cannot-change"),
        ("Every turn: increase the weight by 1.", "cannot-change"),
        ("Every turn when the box provides Bob: stop.", "wrong-kind"),
        ("Every turn: say a random even number.", "endless-description"),
        ("Every turn: say the total colour of things.", "wrong-kind"),
        ("Every turn: try asking Bob about the motto.", "wrong-kind"),
        ("Instead of taking a value: stop.", "wrong-kind"),
    ],
)
def test_it_is_an_error(source, name):
    errors = [each for each in problems(SETTING + source) if each.severity == "error"]
    assert [(each.name, each.line) for each in errors] == [(name, 5)]
