"""The words of the player's command, and snippets, which are ranges of them."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from i7lite.runtime.game import Game
from i7lite.runtime.variables import Snippet

MOST_WORDS = 20  # the rest of a command is ignored

_WORD = re.compile(r'[.,"]|[^\s.,"]+')


class Typed(NamedTuple):
    """A line of input, divided into words."""

    text: str
    words: tuple[str, ...]  # in lower case
    spans: tuple[tuple[int, int], ...]  # where each starts and ends in the text


@lru_cache(maxsize=64)
def divided(text: str) -> Typed:
    found = list(islice(_WORD.finditer(text), MOST_WORDS))
    return Typed(
        text, tuple(word[0].lower() for word in found), tuple(word.span() for word in found)
    )


def command_words(g: Game) -> tuple[str, ...]:
    return divided(g.command).words


def whole_command(g: Game) -> Snippet:
    return 0, len(command_words(g))


def set_command(g: Game, text: str) -> None:
    """Replace the command, and make `the player's command` cover it."""
    g.command = text
    g.players_command = whole_command(g)


def snippet_text(g: Game, snippet: Snippet) -> str:
    """What was typed from the snippet's first word to its last, as far as those still exist."""
    first, count = snippet
    spans = divided(g.command).spans[first : first + count]
    return g.command[spans[0][0] : spans[-1][1]] if spans else ""
