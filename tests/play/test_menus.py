"""The built-in Menus, with a keyboard and without one."""

import i7lite
from i7lite.api.story import program_of
from i7lite.api.turns import effects
from i7lite.runtime.host import Host
from i7lite.runtime.session import Session
from tests.playing import replies

STORY = """Include Basic Help Menu by Emily Short.

The Quay is a room.

Table of Basic Help Options (continued)
title	subtable	toggle
"Nudges"	Table of Nudges	hint toggle rule

Table of Nudges
hint	used
"Look down."	--
"Lift the net."
"""
UP, DOWN, ESCAPE, ENTER = -4, -5, -8, 13


class Keyboard(Host):
    def __init__(self, keys):
        super().__init__()
        self.typed, self.keys = ["help"], list(keys)

    def screen_size(self):
        return 60, 24

    def read_key(self):
        return self.keys.pop(0)


def pressed(*keys):
    host = Keyboard(keys)
    Session(program_of(i7lite.loads(STORY)), host, 1).run()
    assert not host.keys
    return host.shown


def test_with_no_keyboard_a_menu_shows_its_first_page_and_ends():
    menu, after = replies(STORY, "help", "z")
    assert menu.count("This is a simple demonstration") == 1
    assert after == "Time passes."


def test_arrow_keys_move_and_enter_opens_a_submenu():
    shown = pressed(DOWN, DOWN, UP, ENTER, ESCAPE, ESCAPE)
    assert " > About Interactive Fiction" in "".join(shown)
    titles = [each.details[0].strip() for each in effects(shown, "status")]
    assert "Instructions for Play" in titles


def test_a_space_goes_on_selecting_when_someone_presses_it():
    shown = "".join(pressed(*b"    q"))
    assert shown.count("This is a simple demonstration") == 2


def test_h_reveals_the_next_hint():
    assert "Lift" not in "".join(pressed(DOWN, DOWN, ENTER, *b" q"))
    assert "2/2: Lift the net." in "".join(pressed(DOWN, DOWN, ENTER, *b"h q"))
