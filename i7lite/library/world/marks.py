"""`mentioned` and `marked for listing`: two flags that the library keeps clearing from everything.

The things that have each flag are remembered, so that clearing it visits only those.
"""

from __future__ import annotations

from i7lite.library.declare import setup
from i7lite.model.kinds import THING
from i7lite.model.world import World
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import Obj, in_master_order


class Marks(Memory):
    """Each dict is an ordered set. It misses what the source flagged, until the first clearing."""

    mentioned: dict[Obj, bool] = {}
    marked: dict[Obj, bool] = {}
    mentions_cleared: bool = False
    marks_cleared: bool = False


def mention(g: Game, thing: Obj, truth: bool = True) -> None:
    if thing.mentioned != truth and thing.is_thing:
        thing.mentioned = truth
        g.store.touch(g.memory[Marks].mentioned)[thing] = True


def forget_mentions(g: Game) -> None:
    marks = g.memory[Marks]
    for thing in marks.mentioned if marks.mentions_cleared else g.all(THING):
        if thing.mentioned:
            thing.mentioned = False
    marks.mentioned, marks.mentions_cleared = {}, True


def set_marked(g: Game, thing: Obj, truth: bool = True) -> None:
    if thing.marked_for_listing != truth and (thing.is_thing or thing.is_direction):
        thing.marked_for_listing = truth
        g.store.touch(g.memory[Marks].marked)[thing] = True


def marked_things(g: Game) -> list[Obj]:
    """The things that are marked for listing, in master order."""
    marks = g.memory[Marks]
    candidates = in_master_order(marks.marked) if marks.marks_cleared else g.all(THING)
    return [thing for thing in candidates if thing.marked_for_listing and thing.is_thing]


def clear_marks(g: Game) -> None:
    for thing in marked_things(g):
        thing.marked_for_listing = False
    marks = g.memory[Marks]
    marks.marked, marks.marks_cleared = {}, True


@setup()
def _watch_flags(world: World) -> None:
    world.standard.mentioned.setter = mention
    world.standard.marked_for_listing.setter = set_marked
