"""How each style of text looks on a terminal, as the numbers of a graphic rendition."""

from __future__ import annotations

import os
from collections import defaultdict

from rich.color import Color, ColorSystem

Looks = dict[str, str]  # by the columns of the Table of User Styles

_BOLD, _ITALIC = {"font weight": "bold-weight"}, {"italic": "true"}
_USUAL: dict[str, Looks] = {
    **dict.fromkeys(("roman", "blockquote", "special-style-1", "special-style-2"), {}),
    **dict.fromkeys(("bold", "header", "input"), _BOLD),
    **dict.fromkeys(("italic", "note"), _ITALIC),
    "alert": _BOLD | _ITALIC,
}
_OUR_OWN = {"status": "7", "problem": "1;31"}
_SWITCHES = {
    ("font weight", "bold-weight"): "1",
    ("font weight", "light-weight"): "2",
    ("italic", "true"): "3",
    ("reversed", "true"): "7",
}
_COLOURS = ("color", "background color")


class Styles:
    def __init__(self) -> None:
        self._is_plain = bool(os.environ.get("NO_COLOR"))
        is_exact = os.environ.get("COLORTERM") in ("truecolor", "24bit")
        self._palette = ColorSystem.TRUECOLOR if is_exact else ColorSystem.EIGHT_BIT
        self._chosen: dict[str, Looks] = defaultdict(dict)

    def set_look(self, style: str, look: str, setting: str) -> None:
        self._chosen[style][look] = setting

    def rendition(self, style: str) -> str | None:
        """None for a style that a terminal cannot tell apart, such as fixed letter spacing."""
        if style not in _USUAL and style not in _OUR_OWN:
            return None
        if self._is_plain:
            return ""
        return _OUR_OWN.get(style) or ";".join(self._codes(self._looks(style)))

    def _looks(self, style: str) -> Looks:
        looks = _USUAL[style] | self._chosen["all"] | self._chosen[style]
        if all(each in looks for each in _COLOURS):
            return looks
        # One colour for all the text assumes a page of the other, which a terminal may not have.
        own = {} if style == "roman" else self._chosen[style]
        return {look: it for look, it in looks.items() if look not in _COLOURS or look in own}

    def _codes(self, looks: Looks) -> list[str]:
        codes = [code for (look, setting), code in _SWITCHES.items() if looks.get(look) == setting]
        for look in filter(looks.__contains__, _COLOURS):
            colour = Color.parse(looks[look]).downgrade(self._palette)
            codes += colour.get_ansi_codes(foreground=look == "color")
        return codes
