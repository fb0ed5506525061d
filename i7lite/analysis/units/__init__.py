"""Sentences with the verb `specifies`, which give units their notations and dimensions."""

from __future__ import annotations

from i7lite.analysis.units.dimensions import declare_product
from i7lite.model.world import World
from i7lite.source import Words


def specify(world: World, left: Words, right: Words) -> None:
    """Obey `left specifies right`."""
    if "times" in left[1:-1] and not any(character.isdigit() for character in left[0]):
        cut = left.index("times", 1)
        declare_product(world, left[:cut], left[cut + 1 :], right)
    else:
        from i7lite.analysis.units.notations import declare_notations

        declare_notations(world, left, right)
