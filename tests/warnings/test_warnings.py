"""Each silent mistake gets one warning, and its innocent twin gets none."""

import pytest

from tests.playing import problems

OPENING = """\
The Hall is a room. "A hall." The Garden is north of the Hall. "Roses."
The chest is a closed openable container in the Hall. The butler is a man in the Hall.
The apple is in the Garden. The tally is a number that varies.

"""
SAFE = "The safe is a locked container in the Hall. The key unlocks the safe. "
GATE = "The gate is a locked door. It is east of the Hall and west of the Vault. "
SHED = "The Shed is east of the Hall. "
STUCK = 'Instead of taking the apple: say "No."\n\n'


@pytest.mark.parametrize(
    ("name", "mention", "source"),
    [
        ("unreachable-room", "Attic", "The Attic is a room. The trunk is in the Attic."),
        ("unreachable-room", "Attic", "The Attic is a room.\n\nEvery turn: now the Attic is dark."),
        ("never-in-play", "cook", "The cook is a woman."),
        ("never-in-play", "key", SAFE + "\n\nEvery turn: now the key is lit."),
        ("never-in-play", "until", SAFE + "The key is in the safe."),
        ("never-in-play", "until", GATE + "The key unlocks the gate. The key is in the Vault."),
        ("similar-name", "'apple'", 'The description of the aple is "Red."'),
        ("similar-name", "'Garden'", "The pear is in the Gardn."),
        ("similar-name", "'lamp'", "The lmap is a device in the Hall. The lamp is lit."),
        ("similar-name", "'player'", "The plyer wears a hat."),
        ("similar-name", "'called'", "East of the Hall is a room caled the Shed."),
        ("one-way-connection", "Barn", SHED + "The Barn is west of the Shed."),
        (
            "text-on-wrong-room",
            "Barn",
            SHED + 'East of the Shed is a Barn. The description is "X".',
        ),
        ("text-on-wrong-room", "rake", SHED + 'In the Shed is a rake. "A rake leans here."'),
        ("text-on-wrong-room", "Shed", SHED + 'The rake is in the Shed. "The shed is bare."'),
        ("missing-full-stop", "Garden", "The pear is in the Garden\nBob is a man in the Garden."),
        ("missing-full-stop", "age", "A person has a number called age\nThe hat is in the Hall."),
        ("rule-never-runs", "Instead", STUCK + 'After taking the apple: say "Yes."'),
        ("rule-never-runs", "no room", "Instead of taking the apple in the chest: stop."),
        ("rule-never-runs", "going to", "After entering the Garden: stop."),
        ("rule-never-runs", "west", "Instead of going west from the Hall: stop."),
        ("rule-never-runs", "Dusk", "Dusk is a scene."),
        (
            "unreachable-phrase",
            "never",
            "Check jumping: if the tally is 1, stop; otherwise stop; increment the tally.",
        ),
    ],
)
def test_a_silent_mistake_is_named(name, mention, source):
    (warning,) = problems(OPENING + source)
    assert (warning.severity, warning.name) == ("warning", name)
    assert mention in f"{warning.message} {warning.help}"


@pytest.mark.parametrize(
    "source",
    [
        "Limbo is a room.\n\nAfter jumping: move the apple to Limbo.",
        "Limbo is a room. The imp is in Limbo.\n\nAfter jumping: now the imp is in the Hall.",
        "The Attic is a room.\n\nAfter jumping: move the player to the Attic.",
        "The cook is a woman.\n\nAfter jumping: now the cook is in the Hall.",
        "The ghost is nowhere.",
        "The errand is a thing. It can be done.\n\nAfter jumping: now the errand is done.",
        'Check jumping: say "No." instead; rule fails.',
        SAFE + "The key is in the safe.\n\nAfter jumping: now the safe is unlocked.",
        GATE + "The key unlocks the gate. The key is in the Garden.",
        'The Hill is east of the Hall. "Steep." The Mill is east of the Hill. "Still."',
        "The Roof is above the Hall.",
        SHED + "West of the Shed is the Barn.",
        SHED + 'In the Shed is a rake. "The shed holds only a rake."',
        "Instead of taking the apple when the tally is 1: stop.\n\nAfter taking the apple: stop.",
        "Instead of going west in the Hall: stop.",
        "Dusk is a scene. Dusk begins when the tally is 1.",
    ],
)
def test_what_is_meant_gets_no_warning(source):
    assert problems(OPENING + source) == []
