"""Which things the player has no way to tell apart."""

from __future__ import annotations

from collections.abc import Hashable

from i7lite.model.grammar import VisibleProperty
from i7lite.model.routines import Template
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.texts import peek


def likeness(g: Game, thing: Obj) -> Hashable:
    """A key that is equal for two things exactly when no command could name just one of them."""
    naming = g.world.grammar.namings.get(thing.instance)
    if naming is None or thing is g.player:
        return thing
    shown = (_shown(g, thing, visible) for visible in naming.properties)
    return naming.words, naming.family, *shown


def _shown(g: Game, thing: Obj, visible: VisibleProperty) -> Hashable:
    """The property's value, or None while the player cannot use it in a name."""
    outer, g.item_described = g.item_described, thing
    is_usable = visible.condition is None or visible.condition.run(g)
    value = vars(thing).get(visible.property.slot) if is_usable else None
    shown = peek(g, value) if isinstance(value, Template) else value
    g.item_described = outer
    return shown
