"""Standard input and output, which may be closed, missing or in any encoding."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from i7lite.files.text import ENCODING, ERRORS


def prepare() -> None:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # as after `<&-`
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        encoding = "utf-8" if sys.stdin.isatty() else ENCODING
        sys.stdin.reconfigure(encoding=encoding, errors=ERRORS, newline=None)


def discard_output() -> None:
    """What Python's manual advises after a `BrokenPipeError`, so that there is no second one."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def heard_or_not() -> Iterator[None]:
    """For printing a verdict. If nobody is reading, the work goes on and decides the status."""
    try:
        yield
    except BrokenPipeError:
        discard_output()
