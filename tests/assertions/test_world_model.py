"""What sentences outside rules make of the world."""

import pytest

from tests.playing import problems, says


@pytest.mark.parametrize(
    ("declarations", "text", "expected"),
    [
        ("Hilda, some pears and the Old Boot are in the Lab.", "[a list of things in the Lab]",
         "yourself, Hilda, some pears and an Old Boot"),
        ("A man called the Warden is here.", "[a Warden]", "the Warden"),
        ("On the tray is a spoon. It is edible.", "[list of edible things]", "spoon"),
        ("The pea is in the pod. The cup is on the shelf.", "[list of containers]/[list of supporters]",
         "pod/shelf"),
        ("The old oak chest is here. The chest oak is lit.", "[list of lit things]", "old oak chest"),
        ('The rug is here. "Worn." It is scenery.', "[description of the rug]", "Worn."),
        ("A coin is a kind of thing. Three coins are in the Lab.", "[number of coins]", "3"),
        ("The safe is a locked container.", "[whether or not the safe is openable]", "true"),
        ("The safe is a locked container. It is open.", "[whether or not the safe is open]", "true"),
        ("A thing can be hot or cold. A cup is here.", "[whether or not the cup is cold]", "true"),
        ("The urn is here. It can be full, low or dry.", "[urn condition of the urn]", "full"),
        ("Hue is a kind of value. The hues are red and blue. A thing has a hue. The hat is blue.",
         "[hue of the hat]", "blue"),
        ("The age of Bob is 7. A person has a number called age. Bob is a man.", "[age of Bob]", "7"),
        ("The limit is always 4. The tally is initially 3.", "[limit + tally]", "7"),
        ("A nose is a kind of thing. A nose is part of every person. Bruno is a man.",
         "[list of noses]", "your nose and Bruno's nose"),
        ('A nose is a kind of thing. A nose is part of every man. Bruno is a man with printed name "Bo".',
         "[list of noses]", "Bo's nose"),
        ("The Hub is east of the Lab. West of the Hub is nowhere.", "[room west from the Hub]",
         "nothing"),
        ("The gate is a door. It is north of the Lab and south of the Yard.",
         "[front side of the gate]/[room south from the Yard]", "Lab/Lab"),
        ("Fore is a direction. Aft is a direction. Fore has opposite aft. Aft has opposite fore. "
         "The Bow is fore of the Lab.", "[room aft from the Bow]", "Lab"),
        ("The Wing is a region. The Lab is in the Wing.", "[map region of the Lab]", "Wing"),
        ("The player carries a lamp. Ann is a woman in the Lab. The player is Ann.",
         "[whether or not Ann carries the lamp]", "true"),
        ("Definition: a container is large if its carrying capacity is 10 or more.\n\n"
         "The bin is a large container.", "[carrying capacity of the bin]", "10"),
    ],
)  # fmt: skip
def test_what_is_made(declarations, text, expected):
    assert says(f'say "{text}"', declarations) == expected


@pytest.mark.parametrize(
    ("source", "name", "line", "mention"),
    [
        ("The axe is a wepon.\nThe axe is in the Lab.", "unknown-kind", 2, "wepon"),
        ("The desk is a suporter.\nThe pen is on the desk.", "unknown-kind", 2, "'supporter'"),
        ("The axe is a tool.\nA tool is a kind of thing.", "unknown-kind", 2, "before"),
        ("The Hub is north of the Lab.\nThe Den is north of the Lab.", "contradiction", 3, "Hub"),
        ("The cup is in the Lab.\nThe cup is on the tray.", "contradiction", 3, "already in"),
        ("The gate key is here.\nThe gate is a room.", "bad-placement", 2, "short for"),
        ("Ann is a woman.\nAnn is male.", "contradiction", 3, "always female"),
        ("The Lab is edible.", "property-not-provided", 2, "edible"),
        ('The carrying capacity of the player is "few".', "wrong-kind", 2, "number"),
        ("The box is in the box.", "contradiction", 2, "itself"),
        ("A container is in every container.\nThe tin is a container.", "endless-assembly", 2, "end"),
        ("A door is in the Lab.", "cannot-assert", 2, "is a kind"),
        ("The cup is fixed in place\nThe jug is in the Lab.", "missing-full-stop", 2, "full stop"),
    ],
)  # fmt: skip
def test_a_mistake_is_reported_once(source, name, line, mention):
    found = problems(f"The Lab is a room.\n{source}\n")
    (error,) = [each for each in found if each.severity == "error"]
    assert (error.name, error.line) == (name, line)
    assert mention in f"{error.message} {error.help}"
