"""Every sort of file is written whole or not at all, and never over a file of another sort."""

import os
import sys
from pathlib import Path

import pytest

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes, links and limits")

STORY = """"Log" by Ann

The Lab is a room. The File of Notes is called "notes". Test me with "z".
Instead of jumping: write "new" to the File of Notes.
"""
OTHER = STORY.replace("Log", "Diary").replace("Lab", "Den")

# For each sort: the file, and the command and input that write it.
WRITERS = {
    "save": ("out", "run s.ni", "save\nout\n"),
    "transcript": ("out", "run s.ni", "script\nout\nz\n"),
    "external": ("notes.glkdata", "run s.ni", "jump\n"),
    "blessed": ("s.tests/me.txt", "test s.ni --bless", ""),
    **{
        form: ("out", f"map s.ni --format {form} -o out", "")
        for form in ("txt", "svg", "dot", "json", "trizbort")
    },
}
each_sort = pytest.mark.parametrize("sort", WRITERS)


@pytest.fixture(autouse=True)
def story(tower):
    Path("s.ni").write_text(STORY)
    Path("s.tests").mkdir()


def is_failure(result):
    return result.status or result.err or "failed.\n[" in result.out or "*** Run" in result.out


@pytest.fixture
def write(cli):
    """Gives whether a failure was reported."""
    return lambda sort: bool(is_failure(cli(*WRITERS[sort][1:])))


def edit():
    Path("s.ni").write_text(
        STORY.replace("new", "newer").replace('"z"', '"z / z"') + "\nA Pit is below the Lab."
    )


def file_of(sort):
    return Path(WRITERS[sort][0])


@posix
@each_sort
def test_writing_again_keeps_the_mode_and_follows_a_link(write, sort):
    assert not write(sort)
    real = file_of(sort).rename("real").resolve()
    old = real.read_bytes()
    real.chmod(0o640)
    file_of(sort).symlink_to(real)
    edit()
    assert not write(sort)
    assert file_of(sort).is_symlink() and real.read_bytes() != old
    assert real.stat().st_mode & 0o777 == 0o640


@each_sort
def test_no_other_sort_of_file_is_touched(write, sort):
    others = [STORY.encode(), b"My notes on the i7lite-save format.\n", b"\x89PNG\0"]
    for other in ("save", "transcript", "external", "json"):
        if other != sort:
            assert not write(other)
            others.append(file_of(other).read_bytes())
            file_of(other).unlink()
    for old in others:
        file_of(sort).write_bytes(old)
        assert write(sort) and file_of(sort).read_bytes() == old


@pytest.mark.parametrize("sort", sorted(set(WRITERS) - {"transcript", "blessed"}))
def test_another_storys_file_is_not_replaced(cli, write, sort):
    Path("other.ni").write_text(OTHER)
    _, command, typed = WRITERS[sort]
    cli(command.replace("s.ni", "other.ni"), typed)
    old = file_of(sort).read_bytes()
    assert write(sort) and file_of(sort).read_bytes() == old


@posix
@each_sort
def test_a_pipe_is_not_waited_for(write, sort):
    os.mkfifo(file_of(sort))
    assert write(sort) and file_of(sort).is_fifo()


@pytest.mark.parametrize("sort", ["save", "transcript", "external", "blessed", "svg"])
def test_a_read_only_file_is_not_replaced(write, sort, monkeypatch):
    write(sort)
    old = file_of(sort).read_bytes()
    edit()
    monkeypatch.setattr(os, "access", lambda *_: False)  # a mode would not stop root
    assert write(sort) and file_of(sort).read_bytes() == old


@posix
@pytest.mark.parametrize("sort", ["save", "transcript", "external", "blessed", "svg"])
def test_a_full_disk_is_reported_and_loses_nothing(write, process, sort):
    import resource

    write(sort)
    old, files = file_of(sort).read_bytes(), sorted(Path().rglob("*"))
    edit()
    most = len(old) + 5 if sort == "transcript" else 5  # so that part of it fits
    _, command, typed = WRITERS[sort]
    result = process(
        command,
        typed.encode(),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)),
    )
    assert is_failure(result) and "File too large" in result.out + result.err
    assert (file_of(sort).read_bytes(), sorted(Path().rglob("*"))) == (old, files)


@pytest.mark.parametrize("name", ["s.ni", ".", "nowhere/mine", "a\0b", "", "x" * 5000], ids=len)
def test_a_bad_name_does_no_harm(cli, name):
    out = cli("run s.ni", f"save\n{name}\nrestore\n{name}\nscript\n{name}\nz\n").out
    for reply in ("Save failed.", "Restore failed.", "transcript failed.", "Time passes."):
        assert reply in out
    assert Path("s.ni").read_text() == STORY


def test_a_map_is_not_drawn_after_commands_that_were_not_played(process):
    status, out, err = process("map s.ni --after quit/y/north")
    assert (status, out) == (2, "") and "quit before 'north'" in err


@pytest.mark.parametrize("form", ["txt", "svg", "dot", "json", "trizbort"])
def test_stories_with_no_title_keep_their_own_maps(cli, form):
    def draw(*rooms):
        lines = (
            f"The {room} is {way} of the Hall."
            for room, way in zip(rooms, ["east", "west"], strict=False)
        )
        Path("u.ni").write_text(" ".join(["The Hall is a room.", *lines]))
        return cli(f"map u.ni -o u.{form}").status

    assert [draw("Den"), draw("Pit"), draw("Den", "Pit"), draw("Den", "Loft")] == [0, 2, 0, 0]


def test_a_like_story_replaces_a_save_only_once_it_has_restored_it(cli):
    Path("twin.ni").write_text(STORY + "A cup is in the Lab.")
    cli("run s.ni", "save\nout\n")
    old = Path("out").read_bytes()
    assert "may be another story's" in cli("run twin.ni", "save\nout\n").out
    assert Path("out").read_bytes() == old
    assert not is_failure(cli("run twin.ni", "restore\nout\nsave\nout\n"))
    assert is_failure(cli("run s.ni", "save\nout\n"))


@pytest.mark.parametrize("names", [("t.ni", "t.i7"), ("t.i7", "t.ni"), ("t.i7", "t.txt")])
def test_stories_whose_names_differ_in_the_ending_keep_their_own_transcripts(cli, names):
    for name, source in zip(names, (STORY, OTHER), strict=True):
        Path(name).write_text(source)
        assert cli(f"test {name} --bless").status == 0
    assert [cli(f"test {name}").status for name in names] == [0, 0]
