"""The words of the player's command, and snippets, which are ranges of them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from i7lite.runtime.game import Game
from i7lite.runtime.variables import Snippet

MOST_WORDS = 20  # the rest of a command is ignored

_WORD = re.compile(r'[.,"]|(?:[^\s.,"]|\n)+')  # a line break, which only a story can put in, joins

_UNTYPED = "\0"
# Its comma and its digit change what a rule that copies the command makes of it.
_UNTYPED_AS_PRINTED = (
    "\n[** Programming error: tried to print (char) 0, "
    "which is not a valid Glk character code for output **]\n"
)


class Typed(NamedTuple):
    """A line of input, divided into words."""

    text: str
    words: tuple[str, ...]  # in lower case
    spans: tuple[tuple[int, int], ...]  # where each starts and ends in the text


@lru_cache(maxsize=64)
def divided(text: str) -> Typed:
    found = list(islice(_WORD.finditer(text), MOST_WORDS))
    return Typed(text, tuple([word[0].lower() for word in found]), tuple(map(re.Match.span, found)))


def typed_command(g: Game) -> Typed:
    stale: dict[str, Typed] | None = g.cache.get(overwritten)
    return stale[g.command] if stale and g.command in stale else divided(g.command)


@contextmanager
def overwritten(g: Game, text: str, leftovers: str) -> Iterator[None]:
    """Meanwhile the command has a new text, but its old words and their old places.

    An old place that runs past the end of the text shows the leftovers, and then Inform's
    complaint for each place that no reply has reached.
    """
    letters = (text + leftovers).ljust(len(g.command), _UNTYPED)
    g.cache[overwritten] = {text: divided(g.command)._replace(text=letters)}
    g.command = text
    try:
        yield
    finally:
        g.cache.pop(overwritten, None)


def command_words(g: Game) -> tuple[str, ...]:
    return typed_command(g).words


def whole_command(g: Game) -> Snippet:
    return 0, len(command_words(g))


def set_command(g: Game, text: str) -> None:
    """Replace the command, and make `the player's command` cover it."""
    g.cache.pop(overwritten, None)
    g.command = text
    g.players_command = whole_command(g)


def snippet_text(g: Game, snippet: Snippet) -> str:
    """What was typed from the snippet's first word to its last, as far as those still exist."""
    first, count = snippet
    typed = typed_command(g)
    spans = typed.spans[first : first + count]
    letters = typed.text[spans[0][0] : spans[-1][1]] if spans else ""
    return letters.replace(_UNTYPED, _UNTYPED_AS_PRINTED)
