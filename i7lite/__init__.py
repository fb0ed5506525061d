"""Run and check Inform 7 stories. The names in `__all__` are the whole public interface."""

from typing import TYPE_CHECKING

from i7lite.version import VERSION

if TYPE_CHECKING:
    from i7lite.api import (
        Game,
        Note,
        Problem,
        Story,
        StoryError,
        Turn,
        check,
        load,
        loads,
    )

__version__ = VERSION
__all__ = ["Game", "Note", "Problem", "Story", "StoryError", "Turn", "check", "load", "loads"]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use, so that `i7lite --help` does not pay for the whole compiler."""
        if name not in __all__:
            raise AttributeError(f"module 'i7lite' has no attribute {name!r}")
        from i7lite import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
