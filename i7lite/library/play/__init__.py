"""The order of play: start-up, turns, scenes, the clock, the score and the ending."""

# isort: skip_file
from i7lite.library.play import banner, scenes, clock, score, saving, endings, responses
from i7lite.library.play.sequence import start_up, take_turn

__all__ = [
    "banner",
    "clock",
    "endings",
    "responses",
    "saving",
    "scenes",
    "score",
    "start_up",
    "take_turn",
]
