"""What a save refuses, and what it survives."""

import json
import subprocess
import sys

import pytest

import i7lite
from i7lite.runtime import limits
from i7lite.runtime.saves import checksum


@pytest.fixture(scope="module")
def saved(mill):
    game = mill.start(seed=1)
    for line in ("take red", "jump", "y", "n", "n", "think"):
        game.step(line)
    return game.save()


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: "", "not an i7lite"),
        (lambda text: text[:-50], "damaged"),
        (lambda text: text.replace('"now": 1', '"now": 9'), "damaged"),
        (lambda text: '["i7lite-save"]', "damaged"),
        (lambda text: "[" * 100_000 + text, "damaged"),
        (lambda text: text.replace('"i7lite-save": 2', '"i7lite-save": 3'), "later version"),
    ],
)
def test_a_damaged_save_changes_nothing(game, saved, damage, reason):
    twin = game.copy()
    with pytest.raises(i7lite.SaveError, match=reason):
        game.restore(damage(saved))
    assert game.step("look") == twin.step("look")


def test_layout_does_not_matter(game, saved):
    game.restore(json.dumps(json.loads(saved), indent=2, sort_keys=True))
    assert game.world.location == "Loft"


def test_a_byte_order_mark_does_not_matter(game, saved):
    assert game.restore("\ufeff" + saved) == []


def test_another_story_is_refused(saved):
    hall, cave = (i7lite.loads(f"The {name} is a room.").start() for name in ("Hall", "Cave"))
    with pytest.raises(i7lite.SaveError, match="another story: The Mill"):
        hall.restore(saved)
    with pytest.raises(i7lite.SaveError, match="another story"):
        hall.restore(cave.save())


def test_additions_are_found_after_a_restore(mill_source, saved):
    source = mill_source.replace(
        "Use scoring.", "Use scoring. The age is initially 4. A thing can be wet."
    )
    source = source.replace('"oats"\t5', '"oats"\t5\n"spelt"\t9') + "\n\nThe fork is in the Loft."
    game = i7lite.loads(source).start()
    assert game.restore(saved) == [
        "the Table of Sacks has changed, but play had sorted or cleared it"
    ]
    assert game.step("take fork").text.startswith("Taken.")
    assert game.world.things["yourself"].contents == ("fork", "red ball")
    assert game.evaluate("bushels in row 3 of the Table of Sacks") == 9
    assert game.copy().step("think") == game.step("think")


def test_what_no_longer_fits_is_listed(mill_source, saved):
    source = mill_source.replace("red ball", "green ball").replace("Jumped in", "Leapt in")
    source = source.replace("list of numbers", "list of times").replace(
        "the turn count to", "9 AM to"
    )
    source = source.replace("list of times", "list of rooms").replace("9 AM to", "the location to")
    game = i7lite.loads(source).start()
    assert set(game.restore(saved)) == {
        "red ball is gone",
        "'Instead of jumping' is not as it was for the turns so far",
        "tally has changed its kind",
    }
    assert game.step("i").text.startswith("You are carrying nothing.")


def test_a_save_is_refused_if_the_players_room_is_gone(mill_source, saved):
    game = i7lite.loads(mill_source.replace("Loft", "Attic")).start()
    with pytest.raises(i7lite.SaveError, match="no longer has Loft"):
        game.restore(saved)


def test_a_relation_made_in_play_keeps_its_pairs():
    game = i7lite.loads(
        "The Lab is a room. R is a relation of numbers to texts that varies.\n\n"
        'Instead of jumping: now R relates 1 to "one".'
    ).start()
    for line in ("jump", "save", "a", "restore", "a"):
        game.step(line)
    assert game.evaluate('R relates 1 to "one"')


def test_a_property_may_share_its_name_with_part_of_the_format():
    game = i7lite.loads(
        "The Lab is a room. The jar is a container in the Lab. The jar has a number called contents."
        " The pea is in the Lab.\n\nInstead of jumping: now the contents of the jar is 3."
    ).start()
    for line in ("jump", "put pea in jar", "save", "a", "restore", "a"):
        game.step(line)
    jar = game.world.things["jar"]
    assert (jar.contents, jar.properties["contents"]) == (("pea",), 3)


@pytest.mark.parametrize(
    ("title", "opens"),
    [("The Mlil", True), ("the mill!", True), ("The Mills", True), ("The Mill II", False), ("A Farm", False)],
)  # fmt: skip
def test_a_mended_title_is_the_same_story(mill_source, saved, title, opens):
    game = i7lite.loads(mill_source.replace('The Mill"', f'{title}"')).start()
    if opens:
        assert game.restore(saved) == []
    else:
        with pytest.raises(i7lite.SaveError, match="another story"):
            game.restore(saved)


def test_files_are_kept():
    story = i7lite.loads(
        'The Lab is a room. The File of Notes is called "notes".\n\n'
        'Instead of jumping: append "x" to the File of Notes; say "[text of the File of Notes]."'
    )
    game, other = story.start(), story.start()
    game.step("jump")
    for _ in range(3):
        other.step("jump")
    assert other.restore(game.save()) == []
    assert other.step("jump").text == "xx."


@pytest.mark.parametrize(
    ("declaration", "value"),
    [
        ("X is a real number that varies", "plus infinity minus plus infinity"),
        ("X is a list of lists of texts that varies", '{{"a", "[location]"}, {"b"}}'),
        ("X is a stored action that varies", 'the action of asking Ann about "x"'),
        ("X is a rule that varies", "the can't take yourself rule"),
        ("X is a rulebook that varies", "the every turn rules"),
        ("X is a table name that varies. \n\nTable of T\nn\n1\n\nY is a room", "the Table of T"),
        ("X is an action name that varies", "the jumping action"),
        ("X is a verb that varies", "the verb carry"),
        ("X is a response that varies", "can't take yourself rule response (A)"),
        ("X is a snippet that varies", "the player's command"),
        ("X is a unicode character that varies", "unicode 233"),
        ("X is a text that varies", 'the substituted form of "[unicode 55296]é"'),
        ("X is a use option that varies", "the scoring option"),
        (
            "To decide what K is echo (V - value of kind K) (this is echoing): decide on V.\n\n"
            "X is a phrase number -> number that varies",
            "echoing",
        ),
    ],
)
def test_every_kind_of_value_is_saved(declaration, value):
    game = i7lite.loads(
        f"The Lab is a room. Ann is a woman in the Lab.\n\n{declaration}.\n\n"
        f"Instead of jumping: now X is {value}.\n\nInstead of thinking: showme X."
    ).start()
    expected = [game.step(line) for line in ("jump", "think")][-1]
    assert game.copy().step("think") == expected
    assert [game.step(line).text for line in ("save", "a", "restore", "a")][1::2] == ["Ok."] * 2
    assert game.step("think") == expected


BULKY = """The Lab is a room. T is initially "é". L is a list of texts that varies.

Instead of jumping:
	repeat with N running from 1 to 19:
		now T is the substituted form of "[T][T]";
	repeat with N running from 1 to 17:
		add T to L.
"""


def test_a_large_save_opens(tmp_path):
    (tmp_path / "a.ni").write_text(BULKY, "utf-8")
    lines = "jump\nsave\ng.sav\nrestore\ng.sav\n"
    command = [sys.executable, "-m", "i7lite", "run", "a.ni"]
    played = subprocess.run(command, input=lines, cwd=tmp_path, capture_output=True, text=True)
    assert played.stdout.count("Ok.") == 2


def test_a_save_that_could_not_be_opened_is_not_written(monkeypatch):
    monkeypatch.setattr(limits, "SAVE_SIZE", 100)
    game = i7lite.loads("The Lab is a room.").start()
    game.step("save")
    assert game.step("a").text == "Save failed.\n[The save would be past the limit of 100 bytes.]"


def test_a_save_holds_only_what_play_changed():
    rooms = "".join(f"R{n} is a room. T{n} is in R{n}. " for n in range(200))
    rows = "".join(f"\n{n}\t{n}" for n in range(500))
    game = i7lite.loads(
        f"{rooms}\n\nTable of Sums\nfirst\tsecond{rows}\n\n"
        "Instead of jumping: now second in row 7 of the Table of Sums is 0."
    ).start()
    for line in ("take t0", "jump"):
        game.step(line)
    changes = json.loads(game.save())["changes"]
    assert set(changes["objects"]) == {"yourself", "R0", "T0"}
    assert list(changes["tables"]["Table of Sums"]["rows"]) == ["row 7 of the Table of Sums"]
    assert len(json.dumps(changes)) < 4_000


@pytest.mark.parametrize(
    ("section", "altered"),
    [
        ("library", {"Scenes": {"began_at": -1}}),
        ("library", {"Marks": {"marked": ["dict", "", True]}}),
        ("variables", {"score": {"now": "x"}}),
        ("variables", {"noun": {"now": None}}),
    ],
)
def test_an_altered_save_with_a_right_checksum_is_refused(game, section, altered):
    game.step("z")
    fields = json.loads(game.save())
    fields["changes"][section] |= altered
    with pytest.raises(i7lite.SaveError, match="damaged"):
        game.restore(json.dumps(fields | {"checksum": checksum(fields)}))
