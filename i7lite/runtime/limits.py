"""How much a story may do in play. Past a limit it gets a run-time problem, and play goes on."""

WORK_PER_TURN = 5_000_000  # passes of loops, and calls of phrases and rulebooks
CALL_DEPTH = 10_000  # Python frames
TEXT_LENGTH = 1_000_000
LIST_LENGTH = 1_000_000
UNDO_STEPS = 8


class LimitReached(Exception):
    """Abandons the turn. The message says which limit, and has the word "limit" in it."""
