"""Printing styled text with rich."""

from __future__ import annotations

import os
from typing import TextIO

from rich.console import Console


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """The command chooses its own exit status. Left alone, rich would exit with 1."""
        raise BrokenPipeError


def console_on(stream: TextIO, soft_wrap: bool = True, width: int | None = None) -> Console:
    # For rich, NO_COLOR turns off only the colours. With no colour system it has no styles.
    return _Console(
        file=stream,
        soft_wrap=soft_wrap,
        width=width,
        highlight=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
    )
