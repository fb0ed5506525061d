"""What the parser is asking the player to choose between, as Inform 6 sees it."""

from __future__ import annotations

from collections import Counter

from i7lite.library.parser.questions import ask_which
from i7lite.runtime.game import Game
from i7lite.runtime.likeness import likeness
from i7lite.runtime.objects import Obj


def matches(g: Game) -> list[Obj]:
    if ask_which not in g.cache:
        g.problem("Inform 6 can see the parser's matches only while asking which do you mean.")
    found: list[Obj] = g.cache.get(ask_which, [])
    return found


def classes(g: Game) -> list[int]:
    """Each match's set of indistinguishable things, from 1. The first of several has it negated."""
    keys = [likeness(g, each) for each in matches(g)]
    g.meter.spend(len(keys))
    sizes = Counter(keys)
    numbers = {key: number for number, key in enumerate(sizes, 1)}
    return [-numbers[key] if sizes.pop(key, 1) > 1 else numbers[key] for key in keys]
