"""Describing a fault in i7lite itself, without a traceback."""

from __future__ import annotations

import traceback
from pathlib import Path

from i7lite.runtime.game import innermost_story_frame, story_line
from i7lite.source import Word, span_of


def _line_being_read(error: Exception) -> str:
    """The place of the innermost words of source that were in hand."""
    for frame, _ in reversed(list(traceback.walk_tb(error.__traceback__))):
        for value in frame.f_locals.values():
            if isinstance(value, tuple) and value and isinstance(value[0], Word):
                span = span_of(value[:1])
                if not span.file.name.startswith("<"):
                    return f" at {span.file.name}:{span.line}"
    return ""


def describe(error: Exception) -> str:
    place = story_line(innermost_story_frame(error)) or _line_being_read(error)
    last = traceback.extract_tb(error.__traceback__)[-1]
    cause = f"{type(error).__name__} in {Path(last.filename).name}:{last.lineno}"
    return (
        f"internal error{place} ({cause}). This is a fault in i7lite, not in the story. "
        "Set I7LITE_DEBUG=1 to see the details."
    )
