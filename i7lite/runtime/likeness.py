"""Which things the player has no way to tell apart."""

from __future__ import annotations

from collections.abc import Hashable

from i7lite.model.routines import Template
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.texts import peek


def likeness(g: Game, thing: Obj) -> Hashable:
    """A key that is equal for two things exactly when no command could name just one of them."""
    naming = g.world.grammar.namings.get(thing.instance)
    if naming is None:
        return thing
    values = [vars(thing).get(visible.property.slot) for visible in naming.properties]
    shown = (peek(g, value) if isinstance(value, Template) else value for value in values)
    return naming.words, naming.family, *shown
