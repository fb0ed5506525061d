"""After an edit, a restored game goes on as if the edited story had been played throughout."""

from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import i7lite

SOURCE = Path(__file__).with_name("estate.ni").read_text("utf-8")
BEFORE = [
    "take cup",
    "take coin",
    "take two coins",
    "drop coin",
    "drop cup",
    "put cup in chest",
    "close chest",
    "open chest",
    "wear ring",
    "jump",
    "wave",
    "listen",
    "smell",
    "sleep",
    "touch key",
    "rub key",
    "taste key",
    "y",
    "e",
    "w",
    "d",
    "n",
    "s",
    "se",
    "look",
    "xyzzy",
]
EVERYTHING = [
    "take cup",
    "take two coins",
    "wear ring",
    "jump",
    "wave",
    "listen",
    "smell",
    "sleep",
    "close chest",
]
AFTER = [
    "no",
    "no",
    "look",
    "think",
    "i",
    "x mist",
    "x moon",
    "x box",
    "jump",
    "wave",
    "se",
    "sw",
    "sorry",
    "e",
    "x mist",
    "x moon",
    "w",
    "d",
    "x mist",
    "u",
    "u",
    "d",
    "n",
    "s",
    "w",
    "e",
    "take all",
    "listen",
    "pull key",
    "think",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
    "z",
]


def add(sentences):
    return "Use scoring.", f"Use scoring.\n\n{sentences}"


def append(sentences):
    return "Instead of thinking:", f"{sentences}\n\nInstead of thinking:"


# No command in `BEFORE` does anything else for any of these.
UNTOUCHED = {
    "a thing": append("A box is in the Hall."),
    "an earlier thing": ("The cup and", "A box is in the Hall. The cup and"),
    "a thing in a container": append("A bead is in the chest."),
    "a carried thing": append("The player carries a pin."),
    "a backdrop everywhere": append("The moon is a backdrop. The moon is everywhere."),
    "a backdrop in two rooms": append("The moon is a backdrop. It is in the Hall and the Cellar."),
    "a door": append("The hatch is a door. It is northwest of the Hall and east of the Folly."),
    "an exit": append("The Folly is southwest of the Hall."),
    "a timed event": ("At 9:12 AM", 'At 9:30 AM: say "Dong."\nAt 9:12 AM'),
    "a top row": ('"nails"\t3', '"glue"\t9\t"hot"\n"nails"\t3'),
    "a last row": ("with 2 blank", '"glue"\t9\t"hot"\nwith 2 blank'),
    "a row removed": ('"nails"\t3\t"iron"\n', ""),
    "an entry in the column": ('"nails"\t3', '"nails"\t8'),
    "an entry in the row": ('"hemp"', '"flax"'),
    "a pair": ("Bob likes Cid.", "Bob likes Cid. Cid likes Ann. Ann likes Bob."),
    "a group": append("Cid is kin to Bob."),
    "a pair in a property": append("Cid is wed to yourself."),
    "a spelling in alternatives": ("Nothign", "Nothing"),
    "another alternative": ("[or]settles", "[or]settles[or]glints"),
    "words around alternatives": ("Roses nod", "Lilies bow"),
    "like alternatives earlier": add('Instead of pulling: say "[one of]You find a coin[or]Nothign[stopping]."'),
    "a spelling in a stored text": ("fidelsi", "fidelis"),
    "a stored text with substitutions": ("Chipped, in", "Cracked, in"),
    "a response": ("No way, ", "No road, "),
    "an earlier description": ("\tmove the mist backdrop to all visited", '\tsay "[list of unvisited rooms]";\n\tmove the mist backdrop to all visited'),
    "earlier duplicates": ("Three coins", "Two coins are in the Folly. Three coins"),
    "a title": ("The Estate", "The Estaet"),
    "case": ("The cup and the key", "The Cup and the KEY"),
    "case of a variable": ("The tally is init", "The Tally is init"),
    "a starting value": ("initially 7", "initially 9"),
    "an earlier variable and property": add("The age is initially 4. A thing can be wet."),
    "a thing removed": (" The shelf is a supporter in the Study.", ""),
    "a thing moved": ("Cid is a man in the Cellar", "Cid is a man in the Study"),
    "a count of an action": add('Instead of pulling for the first time: say "It holds."'),
    "another count": ("for the second time", "for the third time"),
    "a past tense": append('Instead of pulling: if the quota has been 7, say "Ever so."'),
    "a scene": append('Dusk is a scene. Dusk begins when the turn count is 30. When Dusk begins: say "Dusk."'),
    "an opening text": add('When play begins: say "Welcome."'),
    "a rule for another noun": add("Before taking the shelf: increment the quota."),
    "a rule with a condition": add("Before jumping when the quota is 0: increment the quota."),
    "an earlier rule": add('Instead of pulling the key: increment the tally.'),
}  # fmt: skip


@cache
def story(*edits):
    source = SOURCE
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    return i7lite.loads(source)


def played(game, lines):
    return [game.step(line).text for line in lines]


def restored_and_replayed(edits, before):
    game, restored, replayed = story().start(1), story(*edits).start(2), story(*edits).start(1)
    played(game, before), played(replayed, before)
    return restored.restore(game.save()), restored, replayed


@pytest.mark.parametrize("name", UNTOUCHED)
def test_an_edit_after_much_play(name):
    misfits, restored, replayed = restored_and_replayed([UNTOUCHED[name]], EVERYTHING)
    assert misfits == []
    assert played(restored, AFTER) == played(replayed, AFTER)


@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(
    name=st.sampled_from(sorted(UNTOUCHED)),
    before=st.lists(st.sampled_from(BEFORE), max_size=20),
)
def test_saving_editing_and_restoring_is_editing_and_replaying(name, before):
    misfits, restored, replayed = restored_and_replayed([UNTOUCHED[name]], before)
    assert misfits == []
    assert played(restored, AFTER) == played(replayed, AFTER)


@pytest.mark.parametrize(
    ("edit", "misfit"),
    [
        (("tally is initially 0", "tally is initially 5"), "tally starts differently"),
        (('"rope"\t0', '"rope"\t5'), "the count entry in row 2 of the Table of Stock starts"),
        (('"rope"\t0\t"hemp"\n', ""), "row 2 of the Table of Stock is gone"),
        (('"page"\t1', '"page"\t9'), "the Table of Ranks has changed"),
        (("The cup and the key", "The cup is in the Study. The pen and the key"), "cup starts somewhere else"),
        (("Three coins", "One coin and a pen"), "coin (2) is gone"),
        (append("The Folly is above the Hall."), "the up exit of Hall starts differently"),
        (("At 9:12 AM", 'At 9:03 AM: say "Dong."\nAt 9:12 AM'), "'At 9:03 AM' had already passed"),
        (("[one of]You find a coin[or]Nothign[stopping]", "Boing"), "Nothign[stopping] is gone"),
        (("Nothign[stopping]", "Nothign[at random]"), "has other choices now"),
        (append('Instead of jumping for the third time: say "Ow."'), "no history was kept for"),
        (append('Instead of pulling: if the ring has been worn, say "So."'), "no history was kept"),
        (add("When play begins: now the key is lit."), "'When play begins' is not as it was"),
        (add("Every turn: increment the quota."), "'Every turn' is not as it was"),
        (add("Before taking the cup: increment the quota."), "'Before taking the cup' is not"),
        (add("Before jumping when the tally is 0: increment the quota."), "when the tally is 0' is not"),
        (add("Every turn when the cup is carried: increment the quota."), "cup is carried' is not"),
        (add('Instead of taking the cup: say "No."'), "'Instead of taking the cup' is not"),
        (("increment the tally", "increase the tally by 2"), "'Instead of jumping' is not"),
        (append("Dawn is a scene. Dawn begins when the tally is 1."), "Dawn might already have begun"),
    ],
)  # fmt: skip
def test_what_cannot_be_known_is_said(edit, misfit):
    misfits, restored, _ = restored_and_replayed([edit], EVERYTHING)
    assert len(misfits) == 1 and misfit in misfits[0], misfits
    assert played(restored.copy(), ["look", "think"]) == played(restored, ["look", "think"])


@pytest.mark.parametrize(
    ("start", "phrase", "edited"),
    [
        ("N is initially 0.", "now N is 0", "N is initially 5."),
        ("The pin is a thing.", "now the pin is unlit", "The pin is a lit thing."),
        ("Table of T\nN\n0", "now N in row 1 of the Table of T is 0", "Table of T\nN\n0\n\nX is a room."),
        ("Ann is a woman.", "now Ann does not like Ann", "Ann is a woman. Ann likes Ann."),
        ("The Den is a room.", "change the up exit of the Lab to nowhere", "The Den is above the Lab."),
    ],
)  # fmt: skip
def test_what_play_set_to_its_starting_value_stays_set(start, phrase, edited):
    def game(sentences):
        return i7lite.loads(
            "The Lab is a room. Liking relates various people to various people. The verb to like "
            f"means the liking relation.\n\n{sentences}\n\nInstead of jumping: {phrase}."
        ).start()

    old, restored, replayed = game(start), game(edited), game(edited)
    old.step("jump"), replayed.step("jump")
    restored.restore(old.save())
    assert restored.world == replayed.world
    assert restored.evaluate("people who like someone") == []


def test_the_restore_command_says_what_no_longer_fits():
    game = story().start()
    played(game, ["jump", "save", "a"])
    edited = story(("tally is initially 0", "tally is initially 5")).start()
    edited._session.host.files = game._session.host.files
    assert played(edited, ["restore", "a"])[1] == (
        "Ok.\n[The story has changed: tally starts differently, but stays as play left it.]"
    )


@pytest.mark.parametrize(
    ("source", "edit"),
    [
        ('Instead of jumping: display the boxed quotation "Helo".', ("Helo", "Hello")),
        ('Instead of jumping: end the story saying "You fyl".', ("fyl", "fly")),
        ("Act is a scene. Act begins when a random chance of 1 in 2 succeeds.", ("Act is", "X is a room. Act is")),
        ('At 9:01 AM: say "Dong."', ("At 9", 'At 9:01 AM: say "Ding."\nAt 9')),
        ('Ann is a woman in the Lab. After jumping: now the player is Ann; say "So."', ("So.", "Lo.")),
        ('At 9:02 AM: say "Dong."', ("9:02", "9:03")),
        ("Table of T\nn\n0\n0\n0\n\nAfter jumping: increment n in row 2 of Table of T; say n in row 2 of Table of T.", ("n\n0", "n\n7")),
    ],
)  # fmt: skip
def test_an_edit_to_a_small_story(source, edit):
    source = f"The Lab is a room.\n\n{source}"
    old, restored, replayed = (
        i7lite.loads(each).start(2) for each in (source, *[source.replace(*edit)] * 2)
    )
    old.step("jump"), replayed.step("jump")
    assert restored.restore(old.save()) == []
    assert played(restored, ["jump"] * 4) == played(replayed, ["jump"] * 4)


@pytest.mark.parametrize(
    ("edit", "is_said"),
    [
        (("by the step", "by 3"), True),
        (("decide on 2", "decide on 3"), True),
        (("N < 5", "N < 0"), True),
        (("Up.", "Higher."), False),
        (("N is 9", "N is 8"), False),
    ],
)
def test_an_edit_to_a_phrase_that_has_run(edit, is_said):
    source = """The Lab is a room. N is initially 0.
To decide which number is the step: decide on 2.
To climb: if N < 5, increase N by the step; if N is 9, say "Top."; say "Up."
Instead of jumping: climb."""
    old, new = (i7lite.loads(each).start() for each in (source, source.replace(*edit)))
    old.step("jump")
    assert bool(new.restore(old.save())) == is_said


def test_a_description_keeps_its_locals():
    game = story().start()
    played(game, ["touch key", "save", "a", "restore", "a", "rub key"])
    assert "nothing special" in played(game, ["e", "x mist"])[1]
    assert "can't see" in played(game, ["w", "x mist"])[1]


def test_a_question_is_still_waiting_after_an_edit():
    misfits, restored, _ = restored_and_replayed([UNTOUCHED["a thing"]], ["z", "undo", "taste key"])
    restored.step("y")
    assert misfits == [] and restored.world.things["key"].holder is None
