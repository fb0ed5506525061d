"""`i7lite map`, from source to each format."""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from i7lite.cli.main import main
from i7lite.maps.labels import text_width

CASTLE = """"Castle"

The Hall is a room. "Draughty." The lamp is in the Hall. The arras is scenery in the Hall.
The gate is a locked door. It is north of the Hall and south of the Keep.
The Crypt is a dark room. It is below the Hall.
The Chute is east of the Hall. West of the Chute is nowhere.
The Estate is a region. The Tower is a region. The Tower is in the Estate. The Keep is in the Tower.
The player is in the Keep.
A cell is a kind of room. There are 3 cells.
Instead of jumping: change the west exit of the Hall to the Chute; now the gate is unlocked.
"""
ODD_NAME = "<b>&amp; \\N \\ ]]> | 東京"


@pytest.fixture
def draw(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")

    def draw(source, *options):
        story = tmp_path / "story.ni"
        story.write_text(source, "utf-8")
        assert main(["map", str(story), *options]) == 0
        return capsys.readouterr().out

    return draw


def rooms_in(text):
    return {room["name"]: room for room in json.loads(text)["rooms"]}


def test_json(draw):
    text = draw(CASTLE, "--format", "json")
    whole, rooms = json.loads(text), rooms_in(text)
    assert list(rooms) == ["Hall", "Keep", "Crypt", "Chute"]
    assert (whole["title"], whole["start"]) == ("Castle", rooms["Keep"]["id"])
    assert {"name": "Tower", "inside": "Estate"} in whole["regions"]
    assert (rooms["Hall"]["description"], rooms["Hall"]["contents"]) == ("Draughty.", ["lamp"])
    assert (rooms["Crypt"]["level"], rooms["Crypt"]["dark"]) == (-1, True)
    gate = {"name": "gate", "open": False, "locked": True}
    assert rooms["Hall"]["exits"] == [
        {"direction": "north", "to": 2, "door": gate, "one_way": False},
        {"direction": "east", "to": 4, "door": None, "one_way": True},
        {"direction": "down", "to": 3, "door": None, "one_way": False},
    ]


def test_terminal(draw):
    assert draw(CASTLE).splitlines() == [
        "Castle",
        "",
        "Level 0",
        "╔════════╗",
        "║  Keep  ║",
        "╚(a)═════╝",
        "     │",
        "     ■",
        "┌────────┐   ┌────────┐",
        "│  Hall  │──→│ Chute  │",
        "└───────▼┘   └────────┘",
        "  Hall - N: Keep (gate, locked); down: Crypt",
        "",
        "Level -1",
        "┌░──────▲┐",
        "│ Crypt  │",
        "└────────┘",
        "  Crypt - up: Hall",
        "",
        "╔╗ start   ■ locked door   ▲ way up   ▼ way down   ░ dark   → one way   (a) Tower (in Estate)",
        "Not shown: 3 rooms with no name and no exits.",
    ]


def test_a_wide_level_is_cut_into_parts(draw, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    text = draw("\n".join(f"R{at + 1} is east of R{at}." for at in range(6)))
    assert "(part 3 of 3" in text and all(f"R{at}" in text for at in range(7))
    assert max(map(len, text.splitlines())) <= 40


def test_svg(draw):
    root = ElementTree.fromstring(draw(CASTLE, "--format", "svg"))
    boxes = {each[0].text.split("\n")[0]: each[1] for each in root.findall(".//*[@class='room']")}
    keep, hall = boxes["Keep"].attrib, boxes["Hall"].attrib
    assert keep["x"] == hall["x"] and float(keep["y"]) < float(hall["y"])
    assert keep["fill"] != hall["fill"] and keep["stroke"] != hall["stroke"]
    key = [each.text for each in root.find(".//*[@class='key']") if each.tag.endswith("text")]
    assert key[:5] == ["start", "Tower (in Estate)", "dark", "locked door", "one way"]


def test_trizbort(draw):
    root = ElementTree.fromstring(draw(CASTLE, "--format", "trizbort"))
    rooms = {room.get("name"): room for room in root.iter("room")}
    assert (rooms["Keep"].get("isStartRoom"), rooms["Keep"].get("region")) == ("yes", "Tower")
    assert (rooms["Crypt"].get("isDark"), rooms["Hall"].findtext("objects")) == ("yes", "lamp")
    assert [each.get("id") for each in root.find("map")] == list("1234567")
    lines = {line[0].get("port"): line for line in root.iter("line")}
    assert (lines["n"].get("midText"), lines["e"].get("flow")) == ("gate", "oneWay")
    assert (lines["s"].get("startText"), lines["s"].get("endText")) == ("down", "up")


def test_dot(draw):
    text = draw(CASTLE, "--format", "dot")
    assert 'room1 -> room2 [tailport="n", headport="s", label="gate", dir="none"];' in text
    assert 'room1 -> room4 [tailport="e", headport="w"];' in text


def test_names_stay_text(draw):
    name = ODD_NAME.replace("]]", "[close bracket]")
    source = f"The Lab is a room. The printed name of the Lab is \"{name} 'x'[unicode 27]\"."
    expected = ODD_NAME.replace("]]", "]") + ' "x"'

    def drawn(ending):
        return draw(source, "--after", "", "--format", ending)

    assert (
        ElementTree.fromstring(drawn("svg"))
        .find(".//*[@class='room']")[0]
        .text.startswith(expected)
    )
    assert (
        ElementTree.fromstring(drawn("trizbort")).find("map/room").get("name").startswith(expected)
    )
    assert r'label="&lt;b&gt;&amp;amp; \\N \\ ]&gt; |\n東京 \"x\"' in drawn("dot")
    text = drawn("txt")
    assert "\x1b" not in text
    assert len({text_width(line) for line in text.splitlines()[2:-2]}) == 1


def test_after_maps_the_world_as_it_then_stands(draw):
    rooms = rooms_in(draw(CASTLE, "--format", "json", "--after", "jump / s"))
    exits = {each["direction"]: each for each in rooms["Hall"]["exits"]}
    assert exits["west"]["to"] == rooms["Chute"]["id"] and exits["north"]["door"]["open"]
    assert "Hall  ║" in draw(CASTLE, "--after", "jump / s")


def test_a_name_with_substitutions_needs_play(draw):
    source = 'The Lab is a room. It has a number called size. The printed name of the Lab is "Lab [size of the item described]".'
    assert list(rooms_in(draw(source, "--format", "json"))) == ["Lab"]
    assert list(rooms_in(draw(source, "--format", "json", "--after", ""))) == ["Lab 0"]


def test_the_ending_chooses_the_format(draw, tmp_path):
    assert draw(CASTLE, "-o", str(tmp_path / "castle.JSON")) == ""
    assert "Hall" in rooms_in((tmp_path / "castle.JSON").read_text("utf-8"))


@pytest.mark.parametrize(
    ("options", "complaint"),
    [(["-o", "map.png"], ".svg, .dot"), (["-o", "story.ni", "--format", "txt"], "overwrite")],
)
def test_refused_outputs(options, complaint, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("story.ni").write_text(CASTLE)
    assert main(["map", "story.ni", *options]) == 2
    assert complaint in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == [CASTLE]


def test_playing_imports_neither_maps_nor_the_index(tmp_path):
    (story := tmp_path / "story.ni").write_text(CASTLE)
    command = [sys.executable, "-X", "importtime", "-m", "i7lite", "run", str(story)]
    root = Path(__file__).parents[2]
    imports = subprocess.run(command, input=b"", capture_output=True, cwd=root).stderr
    assert b"i7lite.runtime" in imports
    assert b"i7lite.maps" not in imports and b"i7lite.index" not in imports


def test_a_trizbort_door_is_a_door(draw):
    lines = ElementTree.fromstring(draw(CASTLE, "--format", "trizbort")).iter("line")
    (door,) = (line.attrib for line in lines if line.get("door") == "yes")
    states = [door[key] for key in ("name", "open", "openable", "locked", "lockable")]
    assert states == ["gate", "no", "yes", "yes", "yes"]
