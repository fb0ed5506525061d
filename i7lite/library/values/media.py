"""Figures and sounds. A page presents them, and a terminal shows only where each one falls."""

from __future__ import annotations

from i7lite.library.declare import phrase, value
from i7lite.model.kinds import FIGURE, SOUND
from i7lite.runtime.game import Game
from i7lite.runtime.memories import Memory
from i7lite.runtime.objects import Obj
from i7lite.runtime.output import effect

_ONCE = ("one time only",)


class Presented(Memory):
    """The figures shown and the sounds played so far."""

    resources: tuple[Obj, ...] = ()


@value("Glulx resource ID of (figure name)", "number")
@value("Glulx resource ID of (sound name)", "number")
def _resource_id(g: Game, resource: Obj) -> int:
    """The cover is 1. The rest count from 3, figures and sounds together."""
    index = resource.instance.index
    earlier = sum(each.instance.index < index for each in g.all(FIGURE) + g.all(SOUND))
    return earlier + 2 if earlier else 1


def _present(g: Game, resource: Obj, once: bool, notice: str) -> None:
    presented = g.memory[Presented]
    if resource not in presented.resources:
        presented.resources += (resource,)
    elif once:
        return
    g.out.write(
        effect("resource", notice.format(_resource_id(g, resource)), resource.instance.name)
    )


@phrase("display (figure name)", options=_ONCE)
def _display(g: Game, figure: Obj, one_time_only: bool = False) -> None:
    _present(g, figure, one_time_only, "\n[Picture number {} here.]\n\n")


@phrase("display (figure name) inline", extension="Glulx Image Centering")
def _display_inline(g: Game, figure: Obj) -> None:
    """A text player has nothing to show within a line."""
    g.out.write(effect("resource", "", figure.instance.name))


@phrase("play (sound name)", options=_ONCE)
def _play(g: Game, sound: Obj, one_time_only: bool = False) -> None:
    _present(g, sound, one_time_only, "[Sound effect number {} here.]\n")
