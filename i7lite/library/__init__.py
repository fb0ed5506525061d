"""What every story is given: Inform's standard world, actions, command parser and phrases.

Each part imports only those before it in this list.
"""

from importlib import import_module

from i7lite.library.declare import install

PARTS = (
    "standard",
    "variables",
    "attempts",
    "world",
    "describing",
    "values",
    "parser",
    "actions",
    "play",
    "extensions",
    "inform6",
)

for _part in PARTS:
    import_module(f"{__name__}.{_part}")

__all__ = ["install"]
