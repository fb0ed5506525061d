"""The Python interface, on which the command line is built. Import it as plain `i7lite`."""

from i7lite.api.game import Game, Turn
from i7lite.api.problems import Note, Problem, StoryError
from i7lite.api.story import Story, check, load, loads

__all__ = ["Game", "Note", "Problem", "Story", "StoryError", "Turn", "check", "load", "loads"]
