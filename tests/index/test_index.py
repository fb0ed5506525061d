"""`i7lite index`."""

import json

import pytest

from i7lite.cli.main import main

STORY = """The Hall is a room. The Attic is above the Hall. The Attic is dark.
A chest is a kind of container. A chest has a number called the age. A chest can be haunted.
The trunk is a closed chest in the Attic. The veil is in the trunk. The ghost is a person.
Polishing is an action applying to one thing.
Understand "glaze [something]" or "burnishing [something]" as polishing.
Understand the command "lacquer" as "glaze".
Report polishing: say "Shiny."
Instead of polishing something: say "No."
Instead of polishing the veil: say "Never."
To gleam (item - a thing): say "[item]".
Definition: a chest is old if its age > 99.
The can't take scenery rule does nothing.
The tally is a number that varies.
This is the spare rule: do nothing.
"""


@pytest.fixture
def story(tmp_path):
    (path := tmp_path / "story.ni").write_text(STORY)
    return str(path)


@pytest.fixture
def index(story, capsys):
    def index(*words):
        assert main(["index", story, *words]) == 0
        return [line.strip() for line in capsys.readouterr().out.splitlines()[1:] if line]

    return index


def test_rooms_hold_their_exits_and_contents(index):
    assert index("rooms") == [
        "story.ni:1  Hall",
        "story.ni:1    up to Attic",
        "yourself  (the player, person)",
        "story.ni:1  Attic  (dark)",
        "story.ni:1    down to Hall",
        "story.ni:3    trunk  (chest, closed)",
        "story.ni:3      veil",
        "Out of play",
        "story.ni:3    ghost  (person)",
    ]


def test_a_kind_has_its_properties_and_instances(index):
    assert index("kinds", "chest")[-4:] == [
        "story.ni:2        chest  (kind)",
        "story.ni:2          has age  (number)",
        "story.ni:2          can be haunted",
        "= trunk",
    ]


def test_an_action_has_its_commands_and_then_its_rules_in_order(index):
    assert index("actions", "polishing") == [
        "story.ni:4  polishing  (applying to one touchable thing)",
        'story.ni:5    "glaze/lacquer [something]"',
        'story.ni:5    "burnishing [something]"',
        "story.ni:9    Instead of polishing the veil",
        "story.ni:8    Instead of polishing something",
        "story.ni:7    Report polishing",
    ]


def test_a_changed_rulebook_is_listed_whole(index):
    lines = index("rules")
    assert "can't take scenery rule  (does nothing)" in lines
    assert "can't take yourself rule" in lines
    assert "check dropping rules" not in lines
    assert lines[-2:] == ["In no rulebook", "story.ni:14    This is the spare rule"]


def test_phrases_and_values(index):
    assert index("phrases") == [
        *("To do", "story.ni:10    To gleam (item - a thing)"),
        *("Adjectives", "story.ni:11    old  (of chest)"),
    ]
    assert index("values") == ["Variables", "story.ni:13    tally  (number)"]


def test_all_adds_what_is_built_in(index):
    lines = index("--all")
    assert {"check dropping rules", '"pick up [things]"', "can be lighted or dark"} <= set(lines)
    assert any(line.startswith("best route from (object) to (object)") for line in lines)


def test_json(story, capsys):
    assert main(["index", story, "values", "--format", "json"]) == 0
    (variables,) = json.loads(capsys.readouterr().out)["values"]
    tally = {"name": "tally", "detail": "number", "file": story, "line": 13, "children": []}
    assert variables["children"] == [tally]


def test_a_name_that_nothing_has(story, capsys):
    assert main(["index", story, "room", "zebra"]) == 1
    assert "nothing is called 'room zebra' among the headings, rooms" in capsys.readouterr().err


def test_source_is_not_read_as_markup(tmp_path, capsys):
    path = tmp_path / "story.ni"
    path.write_text('The Hall is a room.\n\nEvery turn when "[bold type]" is "": do nothing.\n')
    assert main(["index", str(path), "rules"]) == 0
    assert '"[bold type]"' in capsys.readouterr().out
