"""The stories that come with i7lite."""

import re
from pathlib import Path

import pytest

import i7lite
from i7lite.cli.main import main

FOLDER = Path(__file__).parents[2] / "stories"
every_story = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.ni")), ids=lambda p: p.stem)


def last_turn(name, commands):
    game = i7lite.load(FOLDER / name).start(seed=1)
    turns = [game.step(command.strip()) for command in commands.split("/")]
    assert not any(turn.problems for turn in turns)
    assert not any(turn.ended for turn in turns[:-1])
    return turns[-1]


@every_story
def test_its_test_wins_it(path):
    (commands,) = re.findall(r'Test me with "(.*)"', path.read_text("utf-8"))
    turn = last_turn(path.name, commands)
    assert turn.ended and turn.final


@every_story
def test_it_has_no_warnings(path):
    assert i7lite.check(path) == []


@every_story
def test_it_prints_its_blessed_transcript(path, capsys):
    assert (path.with_suffix(".tests") / "me.txt").exists()
    assert main(["test", str(path)]) == 0, capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "commands", "ending"),
    [
        ("lighthouse.ni", " / ".join(["z"] * 30), "There will be an inquiry"),
        ("balloon.ni", "drop sandbag / z", "You are mentioned in dispatches"),
        ("lost-property.ni", "refuse widow / refuse widow", "You have lost your position"),
    ],
    ids=["lighthouse", "balloon", "lost-property"],
)
def test_it_can_be_lost(name, commands, ending):
    turn = last_turn(name, commands)
    assert (turn.ending, turn.final) == (ending, False)


@pytest.mark.parametrize("planting", [1, 40, 99])
def test_a_hand_on_the_hedge_finds_all_of_any_maze(planting):
    game = i7lite.load(FOLDER / "maze.ni").start(seed=1)
    game.step(f"dial {planting}")
    ways, facing = ["north", "east", "south", "west"], 0
    game.step("north")
    for _ in range(48):  # twice along each path of a tree with 25 clearings
        passable = game.evaluate("list of passable directions")
        if game.evaluate("easting of the location is 3 and northing of the location is 1"):
            passable.remove("south")
        facing = next(at % 4 for at in range(facing - 1, facing + 3) if ways[at % 4] in passable)
        game.step(ways[facing])
    assert game.evaluate("number of grown clearings") == 25
