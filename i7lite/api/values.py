"""Looking into a game without changing it, and giving its values as plain Python."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, cast

from i7lite.library.values.printing import say_value
from i7lite.model import kinds
from i7lite.model.kinds import Kind
from i7lite.runtime.encoding import Names
from i7lite.runtime.game import Game
from i7lite.runtime.input import Input
from i7lite.runtime.limits import LimitReached, room_to_recurse
from i7lite.runtime.objects import Obj
from i7lite.runtime.texts import capture
from i7lite.runtime.values import Described


class _NoPlayer:
    """Stands in for the session, whose log of answers must not grow."""

    def screen_size(self) -> None:
        return None

    def __getattr__(self, request: str) -> NoReturn:
        raise LimitReached("Only a rule in play can read input, use files or leave the game.")


@contextmanager
def looking(g: Game) -> Iterator[None]:
    """Story code that is run inside this leaves no trace."""
    with room_to_recurse(), g.trial():
        g.input, g.tracers = cast(Input, _NoPlayer()), ()
        yield


def plain(g: Game, names: Names, value: Any, kind: Kind) -> Any:
    """Objects and named values become names. What Python has no type for becomes text."""
    if isinstance(value, Obj):
        return (names.of(value) if value.is_object else value.instance.name) if value else None
    if isinstance(value, Described):
        value = value.members()
    if isinstance(value, list):
        return [plain(g, names, each, (kind.parts or (kinds.VALUE,))[0]) for each in value]
    if kind is kinds.TRUTH:
        return bool(value)
    if kind in (kinds.NUMBER, kinds.REAL) or type(value) is str:
        return value
    return capture(g, say_value, g, value, kind)
