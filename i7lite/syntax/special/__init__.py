"""The sentences that are not ordinary assertions. Each file has their nodes, tags and builder.

A story has few sorts of them, so a file is imported when it is first used, as `special.verbs`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["actions", "relations", "rule_changes", "scripts", "understand", "units", "verbs"]

if TYPE_CHECKING:
    from i7lite.syntax.special import (
        actions,
        relations,
        rule_changes,
        scripts,
        understand,
        units,
        verbs,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.{name}")
