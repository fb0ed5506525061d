"""What every story is given: Inform's standard world, actions, command parser and phrases.

Each part imports only those before it in this list. `inform6` comes last, if a story needs it.
"""

from importlib import import_module

from i7lite.library import declare
from i7lite.model.world import World

PARTS = (
    "standard",
    "variables",
    "attempts",
    "world",
    "describing",
    "values",
    "parser",
    "tables",
    "actions",
    "play",
    "extensions",
)

for _part in PARTS:
    import_module(f"{__name__}.{_part}")

from i7lite.library.hooks import LibraryHooks  # noqa: E402, since parts load in the order above


def install(world: World) -> None:
    declare.replay(world)
    world.hooks = LibraryHooks(world)
