"""A certain fix leaves the story in Inform 10's wording, and playing as it did."""

import pytest

from i7lite.api.fixing import fixed
from i7lite.problems import fixes
from tests.playing import outputs, problems

OPENING = (
    "The Hall is a room. The Yard is north of the Hall. The box is a container in the Hall.\n"
    "The tally is a number that varies.\n\n"
)
COMMANDS = ["sing", "dig box", "jump", "n", "i", "look", "z"]
PRICE = "A price is a kind of value. $9.99 specifies a price with parts dollars and cents.\n"

# By name: the older source, and what it becomes.
FIXES = {
    "change": (
        'Every turn: Change [now] the tally to the tally [still] + 1; say "[tally]".',
        'Every turn: Now [now] the tally is the tally [still] + 1; say "[tally]".',
    ),
    "award": (
        "Use scoring. Every turn: award 2 points.",
        "Use scoring. Every turn: increase the score by 2.",
    ),
    "consider": (
        'This is the hum rule: say "Hum."\n\nEvery turn: consider the hum rule.',
        'This is the hum rule: say "Hum."\n\nEvery turn: follow the hum rule.',
    ),
    "ending": (
        'After going: end the game saying "Gone". When play ends: if the game ended in death or the tally is 1, say "Sad."',
        'After going: end the story saying "Gone". When play ends: if (the story has ended and the story has not ended finally) or the tally is 1, say "Sad."',
    ),
    "then": (
        'Every turn: if in the Yard then say "[contents of the Hall]."',
        'Every turn: if the location is the Yard, say "[list of things in the Hall]."',
    ),
    "region": (
        'The Farm is a region. The Yard is in the Farm. Every turn: say "[if in the Farm]Moo."',
        'The Farm is a region. The Yard is in the Farm. Every turn: say "[if the location is in the Farm]Moo."',
    ),
    "time and option": (
        'Every turn when it is after 9:02 AM: unless using the serial comma option, say "Late."',
        'Every turn when the time of day is after 9:02 AM: unless the serial comma option is active, say "Late."',
    ),
    "parts": (
        f'{PRICE}Every turn: let P be the price with dollars part 3 cents part tally + 7; say "[P]".',
        f'{PRICE}Every turn: let P be ($0.01 multiplied by ((3 * 100) + (tally + 7))); say "[P]".',
    ),
    "its": (
        'Definition: a container is odd if its carrying capacity is not 1. Every turn: say "[list of odd containers]".',
        'Definition: a container is odd if the carrying capacity of it is not 1. Every turn: say "[list of odd containers]".',
    ),
    "the kind": (
        'Every turn when the container is open: say "Ajar."',
        'Every turn when a container is open: say "Ajar."',
    ),
    "let": (
        'Every turn:\n\tif the location is:\n\t\t-- Hall: let W be "in";\n\t\t-- else: let W be "out";\n\tsay W.',
        'Every turn:\n\tlet W be a text;\n\tif the location is:\n\t\t-- Hall: let W be "in";\n\t\t-- otherwise: let W be "out";\n\tsay W.',
    ),
    "procedural": (
        "Procedural rule while the tally is 0:\n\tignore the block jumping rule;\n\tif the box is open, ignore the print empty inventory rule;",
        "The report jumping rule does nothing when the tally is 0. The print empty inventory rule does nothing when (the tally is 0) and (the box is open).",
    ),
    "door": (
        "The hatch is a door. It is below the Hall. The other side of the hatch is the Pit. The cap is a thing. The cap is initially worn.",
        "The hatch is a door. It is below the Hall. Through the hatch is the Pit. The cap is a thing. The cap is worn by the player.",
    ),
    "words": (
        'Understand "knot [something held] to [something]" as tieing it to.',
        'Understand "knot [something preferably held] to [something]" as tying it to.',
    ),
    "kinds in a table": (
        'A pet is a kind of animal. Some kinds of pet are defined by the Table of Zoo.\n\nTable of Zoo\npet-name\tcry\tage\nowl\t"Hoo!"\t3\nmole\t--\t1\n\n'
        'One owl is in the Yard. Every turn: say "[cry of a random owl]".',
        'A pet is a kind of animal. A pet has a text called cry.\nA pet has a number called age.\nAn owl is a kind of pet. The cry of an owl is usually "Hoo!". The age of an owl is usually 3.\n'
        'A mole is a kind of pet. The age of a mole is usually 1.\n\nOne owl is in the Yard. Every turn: say "[cry of a random owl]".',
    ),
    "places in a table": (
        "A gem is a kind of thing. Some gems in the Yard are defined by the Table of Loot.\n\nTable of Loot\ngem-name\na ruby\nan opal",
        "A gem is a kind of thing. Some gems are defined by the Table of Loot. The ruby is in the Yard. The opal is in the Yard.\n\nTable of Loot\ngem-name\na ruby\nan opal",
    ),
    "indentation": (
        'Every turn:\n  if the box is open:\n     say "Ajar,\n  I see.";\n  say "Tick."',
        'Every turn:\n\tif the box is open:\n\t\tsay "Ajar,\n  I see.";\n\tsay "Tick."',
    ),
}


def fix(source):
    return fixed("story.ni", source, [])[0]


def assert_sound(before, after):
    assert outputs(after, COMMANDS) == outputs(before, COMMANDS)
    assert {each.name for each in problems(after)} <= {"unreachable-room"}


@pytest.mark.parametrize(("old", "new"), FIXES.values(), ids=FIXES)
def test_a_fix(old, new):
    assert fix(OPENING + old) == OPENING + new
    assert_sound(OPENING + old, OPENING + new)


@pytest.mark.parametrize("title", ["", '"Fog" by Ann\n\n', '"Fog".\n\n'])
def test_what_an_old_story_takes_for_granted_is_declared_after_its_title(title):
    before = f'{title}Chapter 1\n\n{OPENING}After singing: award 1 point. Before digging: say "Ho."'
    after = fix(before)
    assert after.startswith(title)
    assert "Use scoring.\n" in after[: after.index("Chapter 1")]
    assert_sound(before, after)


@pytest.mark.parametrize(
    ("rows", "mended"),
    [
        ('stop   fare\n"Old  Quay"  2 [dear]', 'stop\tfare\n"Old  Quay"\t2 [dear]'),
        ('stop\tfare\n"Quay" [far]  2', 'stop\tfare\n"Quay" [far]\t2'),
    ],
)
def test_a_table_gets_its_tabs_despite_another_error(rows, mended):
    story = OPENING + "Every turn: frob.\n\nTable of Fares\n"
    assert fix(story + rows) == story + mended


def test_the_comments_in_a_table_outlast_it():
    table = "Table of Zoo\npet-name\nowl [wise]\nmole [blind]\n"
    story = f"{OPENING}Some kinds of animal are defined by the Table of Zoo.\n\n{table}"
    assert fix(story).endswith("A mole is a kind of animal.\n\n[wise] [blind]\n")


@pytest.mark.parametrize(
    "source",
    [
        "Every turn: change the tally to 1. [i7lite: allow old-spelling]",
        "Instead of taking the bxo, stop.",
        'Every turn:\n\trepeat with N running from 1 to 2:\n\t\tif N is 1, let W be "a";\n\t\tsay W.',
        "Some kinds of animal are defined by the Table of Zoo.\n\nTable of Zoo\npet-name\nowl\n\nEvery turn: say the number of rows in the Table of Zoo.",
    ],
    ids=["silenced", "only a guess", "kept round a loop", "table in use"],
)
def test_what_is_not_certain_is_left(source):
    assert fix(OPENING + source) == OPENING + source


def test_a_fix_that_brings_an_error_is_not_made(monkeypatch):
    monkeypatch.setattr(fixes, "added_at_top", lambda file, _: fixes.inserted(file, 0, "Frob.\n\n"))
    story = OPENING + "Every turn: {}; increment the score; {}."
    assert fix(story.format("change the tally to 1", "change the tally to 2")) == story.format(
        "now the tally is 1", "now the tally is 2"
    )


def test_the_hint_shows_what_the_fix_would_write():
    (problem,) = problems(OPENING + "Every turn: change the tally to 1.")
    assert problem.help == "Write 'now the tally is 1'."
