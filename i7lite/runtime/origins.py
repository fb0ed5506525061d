"""The beginnings of turns, kept as data, from which a session can replay its log."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from i7lite.runtime.meter import Usage

if TYPE_CHECKING:
    from i7lite.runtime.state import State


class Origin(NamedTuple):
    """The beginning of a turn, from which the log can be replayed."""

    position: int
    state: State | None  # None for a new game
    chance: tuple[Any, ...]
    used: Usage = Usage()


def origin_before(origins: list[Origin], position: int) -> Origin:
    """The latest from which a replay reaches that position or, failing that, the first."""
    return next((each for each in reversed(origins) if each.position <= position), origins[0])


def renumbered(origins: list[Origin], cut: int) -> list[Origin]:
    """Those that are left when the log loses this many answers from its beginning."""
    return [each._replace(position=each.position - cut) for each in origins if each.position >= cut]
