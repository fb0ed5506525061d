"""The built-in extension Punctuation Removal, which turns marks in a command into spaces."""

from __future__ import annotations

import re

from i7lite.library.declare import phrase
from i7lite.runtime.game import Game
from i7lite.runtime.snippets import set_command

_TITLE = "Punctuation Removal"
_TITLED = r'(?i)(?<![^ .,"])(mr|mrs|dr|st|prof|rev)\.'
_MARKS = {
    "stray punctuation": '"?!',
    "quotes": '"',
    "apostrophes": "'",
    "question marks": "?",
    "exclamation points": "!",
    "periods": ".",
}


def _declare_removal(name: str, marks: str) -> None:
    blanks = str.maketrans(marks, " " * len(marks))

    @phrase(f"remove {name}", extension=_TITLE)
    def _(g: Game) -> None:
        set_command(g, g.command.translate(blanks))


for _name, _marks in _MARKS.items():
    _declare_removal(_name, _marks)


@phrase("resolve punctuated titles", extension=_TITLE)
def _resolve_titles(g: Game) -> None:
    if title := re.search(_TITLED, g.command):
        stop = title.end(1)
        set_command(g, g.command[:stop] + g.command[stop:].replace(".", " "))
