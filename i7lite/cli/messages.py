"""Text on its way to a terminal, and the command's own complaints."""

from __future__ import annotations

import re
import sys
from contextlib import suppress

_CONTROL = r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]"


class UsageError(Exception):
    """The command was asked for something that it cannot do."""


def harmless(text: str) -> str:
    """With no control characters, so that a story cannot send a terminal escape sequences."""
    return text if text.replace("\n", "").isprintable() else re.sub(_CONTROL, "\ufffd", text)


def complain(trouble: str | Exception) -> None:
    if isinstance(trouble, OSError) and trouble.filename:
        trouble = f"{trouble.filename}: {trouble.strerror}"
    with suppress(OSError):  # there is nowhere left to say so
        print(harmless(f"i7lite: {trouble}"), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
