"""How much a story may do in play. Past a limit it gets a run-time problem, and play goes on."""

import sys


def _safe_depth() -> int:
    """Past this, Python itself would crash for want of stack."""
    if sys.platform in ("emscripten", "wasi"):
        return 800
    return 1_500 if sys.platform == "win32" and sys.version_info < (3, 11) else 10_000


WORK_PER_TURN = 100_000_000  # steps, as `meter` counts them
OUTPUT_PER_TURN = 1_000_000  # characters
CHANGES_PER_TURN = 500_000  # each is copied, so that it can be undone
CALL_DEPTH = _safe_depth()  # Python frames
TEXT_LENGTH = 1_000_000
LIST_LENGTH = 200_000
LIST_BULK = 20_000_000  # entries, times the length of a text or list that is added
EXPRESSION_LENGTH = 10_000  # characters in a regular expression
EXPRESSION_DEPTH = 100  # its brackets inside one another
EXPRESSION_CHOICES = 2_000_000  # places that one match of it may have to go back to
FILE_SIZE = 10_000_000  # characters in an external file
READING_PER_TURN = 200_000_000  # characters from files, which are kept for replaying the turn
SAVE_SIZE = 100_000_000  # bytes
COMMAND_LENGTH = 10_000  # characters in one line of input
TURNS_WITHOUT_INPUT = 20_000
SCRIPT_LINES = 10_000  # typed by one TEST command, and the tests that it calls
UNDO_STEPS = 100


class LimitReached(Exception):
    """Abandons the turn. The message says which limit, and has the word "limit" in it."""


def check_text_length(length: int) -> None:
    if length > TEXT_LENGTH:
        raise LimitReached(f"A text grew past the limit of {TEXT_LENGTH:,} characters.")


def limit_message(error: BaseException) -> str:
    if isinstance(error, RecursionError):
        return "Rules or phrases called one another past the limit on depth, perhaps endlessly."
    if isinstance(error, MemoryError):
        return "The story went past the limit of this machine's memory."
    return str(error)


LIMITS = (LimitReached, RecursionError, MemoryError)
