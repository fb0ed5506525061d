"""Run and check Inform 7 stories. The names in `__all__` are the whole public interface."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from i7lite.version import VERSION

if TYPE_CHECKING:
    from i7lite.api.game import Game
    from i7lite.api.problems import Edit, Fix, Note, Problem, StoryError
    from i7lite.api.story import Story, check, load, loads
    from i7lite.api.turns import Turn
    from i7lite.api.world import Object, World
    from i7lite.runtime.host import SaveError

__version__ = VERSION
__all__ = [
    "Edit",
    "Fix",
    "Game",
    "Note",
    "Object",
    "Problem",
    "SaveError",
    "Story",
    "StoryError",
    "Turn",
    "World",
    "check",
    "load",
    "loads",
]

_HOMES = {
    "api.game": ("Game",),
    "api.problems": ("Edit", "Fix", "Note", "Problem", "StoryError"),
    "api.story": ("Story", "check", "load", "loads"),
    "api.turns": ("Turn",),
    "api.world": ("Object", "World"),
    "runtime.host": ("SaveError",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use, so that each command pays only for what it needs."""
        for home, names in _HOMES.items():
            if name in names:
                return getattr(_import_module(f"i7lite.{home}"), name)
        raise AttributeError(f"module 'i7lite' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
