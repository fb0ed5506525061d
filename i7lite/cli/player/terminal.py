"""Playing at a terminal.

Finished lines are printed once, and scroll away like any others. The status line and the line
that is not yet finished are drawn while input is awaited, and then rubbed out. So the terminal's
own scrollback holds a clean transcript, and there is no mode to restore if the program is killed.
"""

from __future__ import annotations

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rich.cells import cell_len, set_cell_size

from i7lite.cli.debugging.backtraces import with_backtrace
from i7lite.cli.messages import harmless
from i7lite.cli.player import keys
from i7lite.cli.player.player import Screen
from i7lite.cli.player.styles import Styles
from i7lite.cli.player.word_wrap import Line, boxed, painted, text_of, wrapped
from i7lite.runtime.host import Suspend
from i7lite.runtime.output import Effect

readline: Any
try:
    import readline
except ImportError:  # as on Windows, whose console has line editing and history of its own
    readline = None

if sys.platform == "win32":
    from colorama import just_fix_windows_console

    just_fix_windows_console()  # or the console would print escape codes, and not obey them

_WIDEST = 100
_CLEAR_SCREEN = "\x1b[H\x1b[2J"


class Terminal(Screen):
    def __init__(self) -> None:
        self._styles = Styles()
        self._style = "roman"
        self._line: Line = []  # not yet finished
        self._prompt: Line = []  # the latest
        self._status: list[str] = []
        self._unfinished = ""

    def size(self) -> tuple[int, int]:
        columns, rows = shutil.get_terminal_size()
        return max(min(columns - 1, _WIDEST), 10), rows

    def show(self, pieces: list[str]) -> None:
        for piece in pieces:
            if isinstance(piece, Effect):
                self._apply(piece)
            else:
                self._add(piece, self._style)
        sys.stdout.flush()

    def _apply(self, effect: Effect) -> None:
        match effect.name:
            case "style":
                if self._styles.rendition(effect.details[0]) is not None:
                    self._style = effect.details[0]
            case "look":
                self._styles.set_look(*effect.details)
            case "status":
                self._status = [harmless(row).replace("\t", " ") for row in effect.details]
            case "clear":
                self._line = []
                sys.stdout.write(_CLEAR_SCREEN)
            case "quotation":
                lines = [harmless(line).expandtabs(4) for line in effect.details]
                print(*boxed(lines, self.size()[0]), "", sep="\n")
            case "problem":
                self._add(with_backtrace(effect), "problem")
            case _:
                self._add(effect, self._style)

    def _add(self, text: str, style: str) -> None:
        rendition = self._styles.rendition(style) or ""
        for number, part in enumerate(harmless(text).expandtabs(4).split("\n")):
            if number:
                print(*map(painted, wrapped(self._line, self.size()[0])), sep="\n")
                self._line = []
            self._line += [(character, rendition) for character in part]

    @contextmanager
    def _waiting(self, typed: list[str]) -> Iterator[Line]:
        """Draw all but the last row, and give that. Add to `typed` whatever is echoed after it."""
        screen, width = shutil.get_terminal_size(), self.size()[0]
        style = self._styles.rendition("status") or ""
        rows = [[(c, style) for c in set_cell_size(row, width)] for row in self._status]
        rows += wrapped(self._line, width)
        sys.stdout.writelines(painted(row) + "\n" for row in rows[:-1])
        try:
            yield rows[-1]
        finally:
            entered = "".join(typed)
            cells = cell_len(text_of(rows[-1]) + entered.rstrip("\n"))
            height = len(rows) - 1 + max(cells - 1, 0) // screen.columns + entered.count("\n")
            if shutil.get_terminal_size() == screen:
                sys.stdout.write("\r" + f"\x1b[{height}A" * bool(height) + "\x1b[J")
            else:  # the terminal has laid the rows out again, so their place is unknown
                sys.stdout.write("\n")

    def read_line(self) -> str:
        typed: list[str] = []
        with self._waiting(typed) as prompt:
            try:
                line = self._input(text_of(prompt), typed)
            except EOFError:
                raise Suspend from None
            typed.append(line + "\n")
        self.echo(line)
        return line

    def echo(self, line: str) -> None:
        self._prompt = self._line[:]
        self._add(line, "input")
        self._add("\n", "")

    def _input(self, prompt: str, typed: list[str]) -> str:
        """A line that was interrupted, as by --watch, is offered again."""
        if readline is None:
            return input(prompt)
        unfinished, self._unfinished = self._unfinished, ""
        readline.set_startup_hook(lambda: readline.insert_text(unfinished))
        try:
            return input(prompt)
        except BaseException:
            self._unfinished = readline.get_line_buffer()
            typed.append(self._unfinished)
            raise

    def can_be_interrupted(self) -> bool:
        """libedit, which stands in for readline on macOS, cannot offer a line again."""
        if readline is None or "libedit" not in readline.__doc__:
            return True
        so_far: str = readline.get_line_buffer()
        return not so_far or "\n" in so_far  # with a newline, it is still the previous line

    def read_key(self) -> int:
        with self._waiting([]) as last_row:
            print(painted(last_row), end="", flush=True)
            return keys.read_key()

    def aside(self, printer: Callable[[], None]) -> None:
        prompt, self._line = self._line or self._prompt, []
        printer()
        print()
        self._line = prompt[:]

    def close(self) -> None:
        if self._line:
            self._add("\n", "")
        sys.stdout.flush()
