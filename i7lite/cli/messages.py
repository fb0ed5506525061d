"""Text on its way to a terminal, and the command's own complaints."""

from __future__ import annotations

import sys
from contextlib import suppress

_CONTROLS = dict.fromkeys(
    {*range(32), *range(127, 160), *range(0xD800, 0xE000)} - set(b"\t\n"), "\ufffd"
)


class UsageError(Exception):
    """The command was asked for something that it cannot do."""


def harmless(text: str) -> str:
    """With no control characters, so that a story cannot send a terminal escape sequences."""
    return text if text.replace("\n", "").isprintable() else text.translate(_CONTROLS)


def complain(trouble: str | Exception) -> None:
    if isinstance(trouble, OSError) and trouble.filename:
        trouble = f"{trouble.filename}: {trouble.strerror}"
    with suppress(OSError):  # there is nowhere left to say so
        print(harmless(f"i7lite: {trouble}"), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
