"""How much a story may do in play. Past a limit it gets a run-time problem, and play goes on."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

WORK_PER_TURN = 5_000_000  # passes of loops, and calls of phrases and rulebooks
SECONDS_PER_TURN = 6  # of processor time, for loops whose steps are slow
OUTPUT_PER_TURN = 1_000_000  # characters
CHANGES_PER_TURN = 500_000  # each is copied, so that it can be undone
CALL_DEPTH = 10_000  # Python frames
TEXT_LENGTH = 1_000_000
LIST_LENGTH = 200_000
LIST_BULK = 20_000_000  # entries, times the length of a text or list that is added
EXPRESSION_SIZE = 100_000  # parts of a regular expression, with its repetitions written out
EXPRESSION_SECONDS = 2  # for one regular expression against one text
FILE_SIZE = 10_000_000  # characters in an external file
READING_PER_TURN = 100_000_000  # characters from files, which are kept for replaying the turn
SAVE_SIZE = 50_000_000  # characters
COMMAND_LENGTH = 10_000  # characters in one line of input
TURNS_WITHOUT_INPUT = 20_000
SCRIPT_LINES = 10_000  # typed by one TEST command, and the tests that it calls
UNDO_STEPS = 8


class LimitReached(Exception):
    """Abandons the turn. The message says which limit, and has the word "limit" in it."""


def check_text_length(length: int) -> None:
    if length > TEXT_LENGTH:
        raise LimitReached(f"A text grew past the limit of {TEXT_LENGTH:,} characters.")


@contextmanager
def room_to_recurse() -> Iterator[None]:
    outer = sys.getrecursionlimit()
    sys.setrecursionlimit(max(outer, CALL_DEPTH))
    try:
        yield
    finally:
        sys.setrecursionlimit(outer)


def limit_message(error: BaseException) -> str:
    if isinstance(error, RecursionError):
        return "Rules or phrases called one another past the limit on depth, perhaps endlessly."
    if isinstance(error, MemoryError):
        return "The story went past the limit of this machine's memory."
    return str(error)


LIMITS = (LimitReached, RecursionError, MemoryError)
