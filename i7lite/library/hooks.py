"""The library's side of `model.hooks`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from i7lite.library import declare
from i7lite.library.actions import withdrawn
from i7lite.library.world.relations import declare_mapping
from i7lite.model.entities import Instance
from i7lite.model.world import World

if TYPE_CHECKING:
    from i7lite.model.inform6 import Library


class LibraryHooks:
    withdrawn_actions = withdrawn.NAMES

    def __init__(self, world: World) -> None:
        self.world = world

    def supply_withdrawn_action(self, name: str) -> str:
        withdrawn.supply(self.world, name)
        return withdrawn.as_source(name)

    def declare_mapping(self, direction: Instance) -> None:
        declare_mapping(self.world, direction)

    def include(self, title: str) -> None:
        declare.include(self.world, title)

    def inform_6_library(self) -> Library:
        from i7lite.library.inform6 import LIBRARY  # which most stories never need

        return LIBRARY
