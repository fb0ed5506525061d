"""`i7lite run --watch` shows the game that the saved files describe."""

import io
import os
import sys
from pathlib import Path

import pytest

BELLS = 'Bells by Ann begins here.\n\nInstead of jumping: say "Ding."\n\nBells ends here.'
NOTES = """The Lab is a room. "Bare." The File of Notes is called "notes".
Instead of jumping: append "x" to the File of Notes; say "<[text of the File of Notes]>".
"""


class Author(io.StringIO):
    """Input in which each function is called just before the line that follows it is entered."""

    def __init__(self, steps):
        super().__init__()
        self.steps = list(steps)

    def readline(self):
        while self.steps and callable(self.steps[0]):
            self.steps.pop(0)()
        return self.steps.pop(0) + "\n" if self.steps else ""


def edit(old, new, file="tower.ni"):
    return lambda: Path(file).write_text(Path(file).read_text().replace(old, new))


@pytest.fixture
def watch(cli, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)
    return lambda *steps: cli("run tower.ni --watch", Author(steps)).out


def since_reloading(out):
    return out.rpartition("[Reloaded")[2]


def test_it_replays_with_the_same_chances(watch):
    out = watch("take lamp", "n", edit("flickers", "gutters"), "i")
    before, after = out.split("[Reloaded, and replayed 2 commands.]\n\n")
    latest = before[before.index(">n\n") : before.index(">i\n")]
    assert after.startswith(latest.replace("flickers", "gutters"))
    assert ">i\nYou are carrying" in after


@pytest.mark.parametrize(
    ("waiting", "reply"),
    [
        ("now the current menu is the Table of Hints; carry out the displaying activity", "Lamps"),
        ("while the chosen letter is not 81, do nothing", "passed the limit"),
    ],
)
def test_a_replay_gets_past_a_new_wait_for_a_key_other_than_space(
    watch, monkeypatch, waiting, reply
):
    monkeypatch.setattr("i7lite.cli.player.pipe.Pipe.size", lambda _: (80, 24))
    monkeypatch.setattr("i7lite.runtime.limits.WORK_PER_TURN", 500_000)
    added = f"""Include Menus by Emily Short.

Table of Hints
title\tsubtable (a table name)\tdescription\ttoggle (a rule)
"Lamps"\t--\t"Take one."\t--

Instead of jumping: {waiting}; say "Done."

Test me"""
    out = since_reloading(watch("jump", "z", edit("Test me", added), "i"))
    assert reply in out and ">i\nYou are carrying" in out


def test_it_says_where_the_replay_first_differs(watch):
    out = watch("z", "take statue", "take statue", "z", edit("heavy", "vast"), "i")
    assert (
        '[The replay first differs at command 2, "take statue".]\n'
        "  was: It is heavy.\n  now: It is vast.\n\n>i\n"
    ) in out


def test_each_replay_is_compared_with_the_one_before(watch):
    out = watch("z", edit("long", "low"), "z", edit("heavy", "vast"), "z")
    assert "differs in the opening" in out.split("[Reloaded")[1]
    assert "[The replay is the same as before the edit.]" in since_reloading(out)


def test_it_replays_a_phrase(watch):
    out = watch("/do now the player carries the statue", "z", edit("heavy", "vast"), "i")
    assert "carrying:\n  a statue" in since_reloading(out)


def test_it_keeps_the_old_game_while_there_are_errors(watch):
    out = watch(edit('say "It', 'sya "It'), "take statue")
    assert "tower.ni:5:" in out and "old game" in out
    assert out.endswith(">take statue\nIt is heavy.\n\n>\n")


def test_it_says_when_the_story_has_gone(watch, tower):
    assert "old game" in watch(tower.unlink, "z")


def test_it_does_not_save_again(watch):
    saved = []
    watch("save", "g", lambda: saved.append(os.stat("g").st_ino), edit("heavy", "vast"), "z")
    assert saved == [os.stat("g").st_ino]


def test_it_replays_from_a_file_as_it_was(watch, cli, tower):
    tower.write_text(NOTES)
    cli("run tower.ni", "jump\n")
    out = watch("jump", edit("Bare", "Empty"), "z", edit('"x"', '"y"'), "jump")
    assert "<xx>" in out.split("[Reloaded")[1] and "<xyy>" in since_reloading(out)
    assert Path("notes.glkdata").read_text().endswith("\nxyy")


def test_an_opening_that_writes_is_not_done_twice(watch, tower):
    tower.write_text(NOTES.replace("Instead of jumping", "When play begins"))
    assert "<x>" in since_reloading(watch(edit("Bare", "Empty"), "z"))


def test_a_file_that_another_program_changes_is_read_again(watch, tower):
    tower.write_text(NOTES)
    assert "<qx>" in watch("jump", edit("\nx", "\nq", "notes.glkdata"), "jump")


def test_it_replays_from_a_save_as_it_was(watch, cli):
    cli("run tower.ni", "save\ng\n")
    out = watch(
        "restore", "g", "take lamp", "save", "g", "undo", "undo", edit("heavy", "vast"), "i"
    )
    assert "carrying nothing" in since_reloading(out)


def test_what_was_refused_is_refused_in_the_replay(watch, tower):
    out = watch("script", "tower.ni", "save", "tower.ni", edit("heavy", "vast"), "z")
    assert "Save failed" in since_reloading(out) and "Time passes" not in tower.read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a symbolic link")
def test_it_sees_an_extension_change_beside_an_editors_lock(watch, tower):
    (folder := Path("Extensions/Ann")).mkdir(parents=True)
    (folder / "Bells.I7X").write_text(BELLS)
    (folder / ".#Bells.i7x").symlink_to("ann@home.1234")
    tower.write_text("The Lab is a room. Include Bells by Ann.")
    assert "Dong." in since_reloading(
        watch("jump", edit("Ding", "Dong", folder / "Bells.I7X"), "z")
    )


def test_it_sees_an_edit_that_keeps_the_size_and_the_time(watch, tower):
    def replace():
        old = tower.stat()
        Path("new").write_text(tower.read_text().replace("heavy", "stuck"))
        os.utime("new", ns=(old.st_atime_ns, old.st_mtime_ns))
        os.replace("new", tower)

    assert "It is stuck." in watch(replace, "take statue")
