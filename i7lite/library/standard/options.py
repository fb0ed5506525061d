"""The built-in use options. `World.options` holds those in use, by name without "option"."""

from __future__ import annotations

from i7lite.library.declare import adjective, setup
from i7lite.library.standard.instances import add_named_values
from i7lite.model.kinds import USE_OPTION
from i7lite.model.world import World
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj

_OPTIONS = (
    "ineffectual",
    "American dialect",
    "serial comma",
    "memory economy",
    "engineering notation",
    "unabbreviated object names",
    "predictable randomisation",
    "numbered rules",
    "telemetry recordings",
    "no deprecated features",
    "gn testing version",
    "authorial modesty",
    "dynamic memory allocation",
    "maximum text length",
    "index figure thumbnails",
    "command line echoing",
    "full-length room descriptions",
    "abbreviated room descriptions",
    "scoring",
    "no scoring",
    "manual pronouns",
    "undo prevention",
    "VERBOSE room descriptions",
    "BRIEF room descriptions",
    "SUPERBRIEF room descriptions",
    "fast route-finding",
    "slow route-finding",
    "maximum things understood at once",
)


@setup("model")
def _declare_options(world: World) -> None:
    add_named_values(world, USE_OPTION, [f"{name} option" for name in _OPTIONS])


@adjective("active", USE_OPTION, opposite="inactive")
def _is_active(g: Game, option: Obj) -> bool:
    return g.world.uses(option.instance)
