"""The catalogue: the wording of every problem, beside its name and severity.

    TWO_PLAYERS = error("contradiction", "The player is already '{player}'.", "Use 'now'.")

    raise Mistake(messages.TWO_PLAYERS.at(sentence, player=player))

Entries are filed by area, and all are reached through this module. `entry.py` explains their parts.
"""

# ruff: noqa: F403
from importlib import import_module
from typing import TYPE_CHECKING

# Sound stories need the first two: in the syntax of some sentences, and in readings that lose.
_AREAS = (
    *("refusals", "phrases", "advice", "causes", "declarations", "files", "hints", "names"),
    *("numbers", "old_spellings", "punctuation", "rules", "tables", "understanding", "world"),
)

if TYPE_CHECKING:
    from i7lite.problems.messages.advice import *
    from i7lite.problems.messages.causes import *
    from i7lite.problems.messages.declarations import *
    from i7lite.problems.messages.files import *
    from i7lite.problems.messages.hints import *
    from i7lite.problems.messages.names import *
    from i7lite.problems.messages.numbers import *
    from i7lite.problems.messages.old_spellings import *
    from i7lite.problems.messages.phrases import *
    from i7lite.problems.messages.punctuation import *
    from i7lite.problems.messages.refusals import *
    from i7lite.problems.messages.rules import *
    from i7lite.problems.messages.tables import *
    from i7lite.problems.messages.understanding import *
    from i7lite.problems.messages.world import *
else:

    def __getattr__(name: str) -> object:
        """An area is imported when it is first searched."""
        for area in _AREAS if name.isupper() else ():
            if entry := getattr(import_module(f"{__name__}.{area}"), name, None):
                return globals().setdefault(name, entry)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
