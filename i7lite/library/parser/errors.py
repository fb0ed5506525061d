"""Parser errors, and how they are announced."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum, auto

from i7lite.library.declare import activity, responses_only
from i7lite.model.kinds import PARSER_ERROR
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import respond

ERRORS = "parser error internal rule"
_NOTHING = "parser nothing error internal rule"


class Error(IntEnum):
    """In the order of `command parser error`. Of those that a verb gives, the last is shown."""

    NOT_UNDERSTOOD = 0
    ONLY_AS_FAR_AS = auto()
    NOT_A_NUMBER = auto()
    NOT_ANIMATE = auto()
    CANNOT_SEE = auto()
    TOO_LITTLE = auto()
    NOT_HOLDING = auto()
    NO_MULTIPLES = auto()
    MULTIPLES_ONCE = auto()
    UNSET_PRONOUN = auto()
    NOT_INCLUDED = auto()
    NOT_A_VERB = auto()
    NOT_NEEDED = auto()
    PRONOUN_GONE = auto()
    BAD_FINISH = auto()
    TOO_FEW = auto()
    NOTHING_TO_DO = auto()
    NOT_ANYWHERE = auto()
    NO_SENSE = auto()
    PARDON = auto()
    AGAIN_IN_ORDER = auto()
    COMMA_FIRST = auto()
    NOBODY_THERE = auto()
    NOT_A_LISTENER = auto()
    BAD_LAST_NAME = auto()


_LETTERS = dict(zip(Error, "ABDMEFGHIJLNOKPQ--RXSTUVW", strict=True))

activity("printing a parser error")

responses_only(
    ERRORS,
    A="I didn't understand that sentence.",
    B="I only understood you as far as wanting to ",
    C="I only understood you as far as wanting to (go) ",
    D="I didn't understand that number.",
    E="[We] [can't] see any such thing.",
    F="You seem to have said too little!",
    G="[We] [aren't] holding that!",
    H="You can't use multiple objects with that verb.",
    I="You can only use multiple objects once on a line.",
    J="I'm not sure what ['][pronoun i6 dictionary word]['] refers to.",
    K="[We] [can't] see ['][pronoun i6 dictionary word]['] ([the noun]) at the moment.",
    L="You excepted something not included anyway!",
    M="You can only do that to something animate.",
    N="That's not a verb I [if American dialect option is active]recognize[otherwise]recognise"
    "[end if].",
    O="That's not something you need to refer to in the course of this game.",
    P="I didn't understand the way that finished.",
    Q="[if number understood is 0]None[otherwise]Only [number understood in words][end if] of "
    "those [regarding the number understood][are] available.",
    R="That noun did not make sense in this context.",
    S="To repeat a command like 'frog, jump', just say 'again', not 'frog, again'.",
    T="You can't begin with a comma.",
    U="You seem to want to talk to someone, but I can't see whom.",
    V="You can't talk to [the noun].",
    W="To talk to someone, try 'someone, hello' or some such.",
    X="I beg your pardon?",
)

responses_only(
    _NOTHING,
    A="Nothing to do!",
    B="[There] [adapt the verb are from the third person plural] none at all available!",
    C="[regarding the noun][Those] [seem] to belong to [the noun].",
    D="[regarding the noun][Those] [can't] contain things.",
    E="[The noun] [aren't] open.",
    F="[The noun] [are] empty.",
)


class ParserError(Exception):
    """A command cannot be understood. `explain` prints the message, if it is not the usual one."""

    def __init__(
        self, error: Error, explain: Callable[[], object] | None = None, at: int | None = None
    ) -> None:
        self.error = error
        self.explain = explain
        self.at = at  # the word that could not be read, if it is not the first


def report(g: Game, error: Error, explain: Callable[[], object] | None = None) -> None:
    def print_message() -> None:
        if explain:
            explain()
        else:
            respond(g, ERRORS, _LETTERS[error])
        g.out.write("\n")

    g.latest_parser_error = g.all(PARSER_ERROR)[error]
    if error is not Error.NOT_ANYWHERE or explain:
        activities.carry_out(g, g.standard.printing_a_parser_error, default=print_message)
    elif not activities.carry_out(g, g.standard.printing_a_parser_error):
        report(g, Error.NO_SENSE)
    g.out.pending = True


def explain_nothing(g: Game, source: Obj) -> None:
    """Say why a list is empty. `source` is what its things were to be removed from, if anything."""
    if not source:
        letter = "B"
    elif source.is_person:
        letter = "C"
    elif not (source.is_container or source.is_supporter):
        letter = "D"
    elif source.is_container and not source.open:
        letter = "E"
    else:
        letter = "B" if source.contents else "F"
    g.noun = source or g.noun
    respond(g, _NOTHING, letter)
