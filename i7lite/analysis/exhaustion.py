"""Locating the source that was being read when the budget, the stack or the memory ran out."""

from __future__ import annotations

from types import TracebackType

from i7lite.budget import Overspent
from i7lite.model.entities import Instance
from i7lite.model.rules import Rule
from i7lite.problems import Problem, messages
from i7lite.source import LIBRARY, SourceFile, Span, Word, span_of

EXHAUSTION = (Overspent, RecursionError, MemoryError)


def exhaustion(error: BaseException, file: SourceFile) -> Problem:
    where = words_in_hand(error) or Span(file, 0, 0)
    if isinstance(error, Overspent):
        return messages.OUT_OF_BUDGET.at(where)
    if isinstance(error, MemoryError):
        return messages.OUT_OF_MEMORY.at(where)
    return messages.OUT_OF_STACK.at(where)


def words_in_hand(error: BaseException) -> Span | None:
    """The first of the innermost words of source that were being read."""
    found = None
    trace: TracebackType | None = error.__traceback__
    while trace:
        for value in trace.tb_frame.f_locals.values():
            value = value.where if isinstance(value, Instance | Rule) else value
            is_words = isinstance(value, tuple) and value and isinstance(value[0], Word)
            if is_words and value[0].file.name != LIBRARY:
                found = value[:1]
                break
        trace = trace.tb_next
    return span_of(found) if found else None
