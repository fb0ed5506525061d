"""A story's own files on disk, which Inform or another story may have written."""

import shutil
from pathlib import Path

import pytest

from i7lite.files.external import Folder, Identity

STORY = """The Lab is a room. The File of Notes{owned} is called "notes".

Table of S
first (number)\tsecond (number)
with 3 blank rows

Instead of jumping: write "new" to the File of Notes.
Instead of sleeping: append "é" to the File of Notes.
Instead of waking up: append "ł" to the File of Notes.
Instead of thinking: say "<[text of the File of Notes]>".
Instead of listening:
\tread the File of Notes into the Table of S;
\trepeat through the Table of S:
\t\tsay "([first entry] [second entry])".
"""
NOTES = Path("notes.glkdata")
INFORMS = b"* //0A1B-2C// notes\n"


@pytest.fixture
def play(cli):
    def run(commands, story="a.ni", owned=""):
        Path(story).parent.mkdir(parents=True, exist_ok=True)
        Path(story).write_text(STORY.format(owned=owned), "utf-8")
        return cli(f"run {story}", commands.replace(" / ", "\n")).out

    return run


def test_a_file_outlasts_the_game(play):
    play("sleep / wake up")
    assert "<éłé>" in play("sleep / think")


@pytest.mark.parametrize("command", ["jump", "sleep", "think"])
def test_two_stories_do_not_share_a_file(play, command):
    play("sleep")
    assert "belongs to another story, a.ni" in play(command, "b.ni")
    assert "<é>" in play("think")


def test_two_stories_may_agree_to_share_one(play):
    play("sleep")
    assert "<éé>" in play("sleep / think", "b.ni", " (owned by another project)")
    assert "<éé>" in play("think")


def test_informs_file_is_read_and_added_to_in_latin_1(play):
    NOTES.write_bytes(INFORMS + b"caf\xe9")
    assert "<caféé>" in play("sleep / think")
    assert "has no character U+0142" in play("wake up")
    assert "belongs to another story, 0A1B-2C" in play("jump")
    assert NOTES.read_bytes() == INFORMS + b"caf\xe9\xe9"


@pytest.mark.parametrize(("ifid", "is_its_own"), [("0A1B-2C", True), ("FFFF", False)])
def test_a_project_is_known_by_its_ifid(play, ifid, is_its_own):
    NOTES.write_bytes(INFORMS + b"old")
    Path("P.inform").mkdir()
    Path("P.inform/uuid.txt").write_text(ifid + "\n")
    assert ("<old>" in play("think / jump", "P.inform/Source/story.ni")) == is_its_own
    assert NOTES.read_bytes() == INFORMS + (b"new" if is_its_own else b"old")


@pytest.mark.parametrize(("ifid", "is_read"), [("0A1B-2C", True), ("FFFF", False)])
def test_a_declared_owner_must_match(play, ifid, is_read):
    NOTES.write_bytes(INFORMS + b"old")
    assert ("<old>" in play("think", owned=f' (owned by project "{ifid}")')) == is_read


def test_a_damaged_file_of_its_own_is_not_erased_by_adding_to_it(play):
    NOTES.write_bytes(old := b"* //i7lite// notes\ncaf\xe9")
    assert "not UTF-8" in play("sleep") and NOTES.read_bytes() == old


@pytest.mark.parametrize(("start", "end"), [(b"", b" \n"), (b"\xef\xbb\xbf", b"\r\n\r\n")])
def test_informs_table_is_read(play, start, end):
    NOTES.write_bytes(start + INFORMS + end.join([b"! Table of S (2)", b"5 7", b"-1 0", b""]))
    assert "(5 7)(-1 0)" in play("listen")


def test_a_table_written_by_0_1_0_is_read(cli):
    shutil.copytree(Path(__file__).parent / "released", ".", dirs_exist_ok=True)
    assert "3, Café, deep." in cli("run well.ni", "think\n").out


@pytest.mark.parametrize("name", ["../out", "a/b", "..", "", "story.ni", "c:\\x", "nul\0"])
def test_a_file_stays_in_its_folder_whatever_its_name(tmp_path, name):
    (inside := tmp_path / "inside").mkdir()
    folder = Folder(inside, Identity("a.ni", False), {}, 100)
    folder.write(name, "*\ntext")
    assert folder.read(name).endswith("\ntext")
    [written] = [path for path in tmp_path.rglob("*") if path != inside]
    assert (written.parent, written.suffix) == (inside, ".glkdata")


def test_a_link_cannot_make_a_story_create_some_other_file(play):
    NOTES.symlink_to("profile")
    assert "could not be written" in play("jump") and not Path("profile").exists()
