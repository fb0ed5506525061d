"""The options of the list writer, and the pieces of text that it is made of."""

from __future__ import annotations

from i7lite.library.declare import responses_only
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import issue


class Style:
    """Flags, to be combined with `|`. They are plain numbers, which an `IntFlag` is slower than."""

    NEWLINES = 1 << 0
    INDENTED = 1 << 1
    INVENTORY_DETAILS = 1 << 2
    SENTENCE = 1 << 3
    CONTENTS = 1 << 4
    ALL_CONTENTS = 1 << 5
    TERSE = 1 << 6
    BRIEF_DETAILS = 1 << 7
    DEFINITE = 1 << 8
    MARKED_ONLY = 1 << 9
    IS_ARE = 1 << 10
    HIDE_CONCEALED = 1 << 11
    NO_ARTICLES = 1 << 12
    EXTRA_INDENT = 1 << 13
    CAPITAL = 1 << 14

    AS_IN_ROOM = SENTENCE | CONTENTS | BRIEF_DETAILS | TERSE | HIDE_CONCEALED


LIST_WRITER = "list writer internal rule"
_WHICH = "[if the noun is a person]whom[otherwise]which[end if] "

responses_only(
    LIST_WRITER,
    A=" (",
    B=")",
    C=" and ",
    D="providing light",
    E="closed",
    F="empty",
    G="closed and empty",
    H="closed and providing light",
    I="empty and providing light",
    J="closed, empty[if serial comma option is active],[end if] and providing light",
    K="providing light and being worn",
    L="being worn",
    M="open",
    N="open but empty",
    O="closed",
    P="closed and locked",
    Q="containing",
    R="on " + _WHICH,
    S=", on top of " + _WHICH,
    T="in " + _WHICH,
    U=", inside " + _WHICH,
    V="[regarding list writer internals][are]",
    W="[regarding list writer internals][are] nothing",
    X="Nothing",
    Y="nothing",
)


def print_pieces(g: Game, letters: str, about: Obj | None = None) -> None:
    """Print some of the list writer's responses, in which `about` is the noun."""
    responses = g.world.named_rules[LIST_WRITER].responses
    for letter in letters:
        noun = g.noun
        g.noun = about or noun
        issue(g, responses[letter], {})
        g.noun = noun
