"""Plain play: no wrapping and no styles."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress

from i7lite.cli.messages import UsageError, complain, harmless
from i7lite.cli.player.player import Screen
from i7lite.files.text import ADVICE, flaw_in
from i7lite.runtime.host import Suspend


class Pipe(Screen):
    """Each line that is read is echoed, unless a terminal has done that already."""

    def __init__(self) -> None:
        self._echoes = not (sys.stdin.isatty() and sys.stdout.isatty())
        self._prompt = ""
        self._lines_read = 0

    def show(self, pieces: list[str]) -> None:
        text = harmless("".join(pieces))
        self._prompt = text.rpartition("\n")[2]
        if "*** Run-time problem" in text:
            self._show_with_backtraces(pieces)
        else:
            sys.stdout.write(text)
        sys.stdout.flush()

    def _show_with_backtraces(self, pieces: list[str]) -> None:
        """They go to standard error, since they are no part of the story's transcript."""
        from i7lite.cli.debugging.backtraces import backtrace_of

        for piece in pieces:
            if lines := backtrace_of(piece):
                print(harmless(piece.removesuffix("\n")), end="", flush=True)
                with suppress(OSError):
                    print(harmless("\n".join(lines)), file=sys.stderr, flush=True)
                print()
            else:
                sys.stdout.write(harmless(piece))

    def read_line(self) -> str:
        typed = sys.stdin.readline()
        line = typed.rstrip("\r\n").removeprefix("\ufeff")
        self._lines_read += 1
        if flaw := flaw_in(line):
            trouble = f"Line {self._lines_read} of the input {flaw.reason}. {ADVICE}"
            if self._lines_read == 1 and self._echoes:  # so the rest will be no better
                raise UsageError(trouble)
            complain(trouble)
        if self._echoes or not typed:
            self.echo(line)
        if not typed:
            raise Suspend
        return line

    def echo(self, line: str) -> None:
        sys.stdout.write(harmless(line) + "\n")

    def aside(self, printer: Callable[[], None]) -> None:
        printer()
        self.show(["\n", self._prompt])

    def close(self) -> None:
        sys.stdout.flush()
