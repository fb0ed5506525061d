"""Locating the source that was being read when Python ran out of stack or memory."""

from __future__ import annotations

from types import TracebackType

from i7lite.problems import Problem, TooLarge
from i7lite.source import LIBRARY, SourceFile, Span, Word, span_of

EXHAUSTION = (RecursionError, MemoryError)


def exhaustion(error: BaseException, file: SourceFile) -> Problem:
    """The problem to report when Python itself has run out of room."""
    where = words_in_hand(error) or Span(file, 0, 0)
    if isinstance(error, MemoryError):
        return TooLarge(where, "Here the story passes the limit of this machine's memory.").problem
    message = "This is past the limit on how deeply one thing may depend on another."
    return TooLarge(where, message, "Divide it into shorter parts.").problem


def words_in_hand(error: BaseException) -> Span | None:
    """The first of the innermost words of source that were being read."""
    found = None
    trace: TracebackType | None = error.__traceback__
    while trace:
        for value in trace.tb_frame.f_locals.values():
            is_words = isinstance(value, tuple) and value and isinstance(value[0], Word)
            if is_words and value[0].file.name != LIBRARY:
                found = value[:1]
                break
        trace = trace.tb_next
    return span_of(found) if found else None
