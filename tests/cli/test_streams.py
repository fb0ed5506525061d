"""Standard input and output that are closed, or are not what was expected."""

import os
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes")


@pytest.mark.parametrize(
    ("command", "status"),
    [
        *(("run tower.ni", 0), ("index tower.ni", 0), ("check tower.ni", 0), ("run bad.ni", 1)),
        *(("check bad.ni --format json", 1), ("check bad.ni", 1), ("test bad.ni", 1)),
        *(("test tower.ni", 1), ("test tower.ni --bless", 0)),
    ],
)
def test_a_closed_pipe_changes_no_verdict(process, command, status):
    Path("bad.ni").write_text("The Lab is a room. Instead of jumping: frobnicate.")
    reading, writing = os.pipe()
    os.close(reading)
    assert process(command, stdout=writing, stderr=writing).status == status
    os.close(writing)


def test_no_input_is_the_end_of_input(process):
    status, out, err = process("run tower.ni", None, preexec_fn=lambda: os.close(0))
    assert (status, err) == (0, "") and "The Tower" in out


def test_commands_as_windows_saves_them(process):
    assert "Taken." in process("run tower.ni", "\ufefftake\u00a0la\u200bmp\r\n".encode()).out


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_commands_in_utf_16_are_refused_by_name(process, encoding):
    status, _, err = process("run tower.ni", "look\n".encode(encoding))
    assert status == 2 and "Line 1 of the input is not UTF-8" in err and "UTF-16" in err


def test_a_later_line_that_is_not_utf8_is_named_and_play_goes_on(process):
    status, out, err = process("run tower.ni", b"z\nx caf\xe9\ntake lamp\n")
    assert status == 0 and "Line 2" in err and "Taken." in out


@pytest.mark.parametrize("command", ["check bad.ni", "index tower.ni", "test tower.ni"])
def test_no_color_turns_off_every_style(cli, monkeypatch, command):
    Path("bad.ni").write_text("The Lab is a room. Instead of jumping: frobnicate.")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b" in cli(command).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in cli(command).out
