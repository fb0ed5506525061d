"""The little that the extensions in `i7lite/extensions/` cannot say in Inform 7."""

from __future__ import annotations

import re

from i7lite.library.declare import condition, on_including, phrase
from i7lite.library.play.score import ScoreNotification
from i7lite.library.values.screen import draw_status_line
from i7lite.model import kinds
from i7lite.model.entities import Sense
from i7lite.model.world import World
from i7lite.runtime.game import Game
from i7lite.runtime.output import effect

_COLOUR = r"#?([0-9A-Fa-f]{6})"
_KNOWN_TO_HOSTS_AS = {
    "all-styles": "all",
    "normal-style": "roman",
    "fixed-letter-spacing-style": "fixed",
}

phrase("redraw status line", extension="Menus")(draw_status_line)
phrase("update/redraw the? status line", extension="Glulx Entry Points")(draw_status_line)


@condition("no keyboard is attached", extension="Menus")
def _has_no_keyboard(g: Game) -> bool:
    return not g.input.key_was_pressed


@condition("notify mode is on", extension="Basic Help Menu")
def _notifies_score(g: Game) -> bool:
    return g.memory[ScoreNotification].is_on


def _host_name(style: str) -> str:
    return _KNOWN_TO_HOSTS_AS.get(style, style.removesuffix("-style"))


@phrase("switch the screen to the style (text)", extension="Glulx Text Effects")
def _begin_style(g: Game, style: str) -> None:
    g.out.write(effect("style", "", _host_name(style)))


@phrase(
    "tell the screen that (text) has the look (text) set to (text)", extension="Glulx Text Effects"
)
def _set_look(g: Game, style: str, look: str, setting: str) -> None:
    """It reaches the host even while printing is captured, as it is at start-up."""
    if look.endswith("color"):  # which a host only ever gets as `#RRGGBB`
        if not (colour := re.fullmatch(_COLOUR, setting.strip())):
            return
        setting = f"#{colour[1]}"
    g.out.screen.append(effect("look", "", _host_name(style), look, setting))


@on_including("Inanimate Listeners")
def _let_things_listen(world: World) -> None:
    addressable = world.add_property("addressable", kinds.TRUTH, "addressable")
    addressable.either_or, addressable.owners = True, [kinds.THING]
    world.add_sense("addressable", Sense(kinds.OBJECT, property=addressable))


@on_including("Skeleton Keys")
def _let_locks_have_many_keys(world: World) -> None:
    fitting = world.standard.lock_fitting
    fitting.one_left, fitting.left_property = False, None
