"""What analysis asks of the library while it reads a story."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Protocol

from i7lite.model.entities import Instance

if TYPE_CHECKING:
    from i7lite.model.inform6 import Library


class Hooks(Protocol):
    """These add to one world. `library.hooks` implements them."""

    @property
    def withdrawn_actions(self) -> Collection[str]:
        """The names of actions that Inform once had."""

    def supply_withdrawn_action(self, name: str) -> str:
        """Declare one of those, with its verbs and its reply. Gives source that does the same."""

    def declare_mapping(self, direction: Instance) -> None:
        """Declare the relation and the prepositions of a new direction."""

    def include(self, title: str) -> None:
        """Declare whatever a built-in extension cannot say in Inform 7."""

    def inform_6_library(self) -> Library:
        """What the story's Inform 6 can use."""
