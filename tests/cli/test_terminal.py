"""Playing at a terminal."""

import os
import runpy
import sys
from unittest.mock import Mock

import pytest

from i7lite.cli.player.terminal import Terminal
from i7lite.cli.player.word_wrap import text_of, wrapped
from i7lite.runtime.output import effect


@pytest.fixture
def shown(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "21")
    monkeypatch.delenv("NO_COLOR", raising=False)

    def show(*pieces):
        Terminal().show(list(pieces))
        return capsys.readouterr().out

    return show


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("one two three four", ["one two", "three four"]),
        ("  indented text", ["  indented", "text"]),
        ("a abcdefghijklm n", ["a", "abcdefghij", "klm n"]),
        ("日本語 日本語", ["日本語", "日本語"]),
        ("0123456789  ", ["0123456789"]),
        ("", [""]),
    ],
)
def test_wrapping(text, rows):
    assert [text_of(row) for row in wrapped([(each, "") for each in text], 10)] == rows


BOLD_WORD = effect("style", "", "bold"), "Hall", effect("style", "", "roman"), " way\n"


def test_styles(shown):
    assert shown(*BOLD_WORD) == "\x1b[1mHall\x1b[0m way\n"


def test_a_story_may_colour_a_style(shown, monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")
    red = effect("look", "", "bold", "color", "#FF0001")
    assert shown(red, *BOLD_WORD) == "\x1b[1;38;2;255;0;1mHall\x1b[0m way\n"


def test_all_the_text_is_coloured_only_with_a_background(shown, monkeypatch):
    monkeypatch.delenv("COLORTERM", raising=False)
    ink = effect("look", "", "all", "color", "#000000")
    paper = effect("look", "", "all", "background color", "#FFFFFF")
    assert shown(ink, "Hall\n") == "Hall\n"
    assert shown(ink, paper, "Hall\n") == "\x1b[38;5;16;48;5;231mHall\x1b[0m\n"


def test_no_color(shown, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert shown(*BOLD_WORD) == "Hall way\n"


def test_story_text_cannot_control_the_terminal(shown):
    assert shown("[b]\x1b[2J\x9b\r\n") == "[b]\ufffd[2J\ufffd\ufffd\n"


def test_a_quotation_is_boxed(shown):
    assert shown(">", effect("quotation", "", "Hi\x1b")).split() == [
        "┌─────┐",
        "│",
        "Hi\ufffd",
        "│",
        "└─────┘",
    ]


def test_the_status_line_is_drawn_above_the_prompt_and_then_rubbed_out(shown, monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt + "n") or "n")
    terminal = Terminal()
    terminal.show([">", effect("status", "", " Hall")])
    assert terminal.read_line() == "n"
    status = f"\x1b[7m{' Hall':20}\x1b[0m\n"
    assert capsys.readouterr().out == f"{status}>n\n\r\x1b[2A\x1b[J>\x1b[1mn\x1b[0m\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("pressed", "code"),
    [(b"q\n", ord("q")), (b"\n", 13), (b"\x1b[B\x1b[B\n", -5), (b"\x1b[5~\n", -1)],
)
def test_a_key_is_read_from_a_terminal(shown, monkeypatch, pressed, code):
    keyboard, device = os.openpty()
    with open(device) as stdin:
        monkeypatch.setattr("sys.stdin", stdin)
        os.write(keyboard, pressed)
        assert Terminal().read_key() == code
    os.close(keyboard)


def fresh_terminal():
    """From a copy of the module, so that its imports are done again."""
    return runpy.run_path(sys.modules[Terminal.__module__].__file__)["Terminal"]()


def test_it_does_without_readline(shown, monkeypatch):
    monkeypatch.setitem(sys.modules, "readline", None)
    monkeypatch.setattr("builtins.input", lambda prompt: "n")
    assert fresh_terminal().read_line() == "n"


def test_a_windows_console_is_told_to_obey_escape_codes(monkeypatch):
    colorama = Mock()
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(sys, "platform", "win32")
    fresh_terminal()
    colorama.just_fix_windows_console.assert_called_once()


@pytest.mark.parametrize(("so_far", "can_be"), [("", True), ("look\n", True), ("take la", False)])
def test_under_libedit_a_half_typed_line_is_not_interrupted(monkeypatch, so_far, can_be):
    libedit = Mock(__doc__="Uses libedit readline.", get_line_buffer=lambda: so_far)
    monkeypatch.setattr("i7lite.cli.player.terminal.readline", libedit)
    assert Terminal().can_be_interrupted() == can_be
