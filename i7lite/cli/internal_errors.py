"""Describing a fault in i7lite itself, without a traceback."""

from __future__ import annotations

import traceback
from pathlib import Path

from i7lite.analysis.exhaustion import words_in_hand
from i7lite.runtime.game import innermost_story_frame, story_line


def _line_being_read(error: Exception) -> str:
    span = words_in_hand(error)
    return f" at {span.file.name}:{span.line}" if span else ""


def describe(error: Exception) -> str:
    place = story_line(innermost_story_frame(error)) or _line_being_read(error)
    last = traceback.extract_tb(error.__traceback__)[-1]
    cause = f"{type(error).__name__} in {Path(last.filename).name}:{last.lineno}"
    return (
        f"internal error{place} ({cause}). This is a fault in i7lite, not in the story. "
        "Set I7LITE_DEBUG=1 to see the details."
    )
