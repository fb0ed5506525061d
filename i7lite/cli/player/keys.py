"""Reading one key from a terminal, without waiting for Enter."""

from __future__ import annotations

import os
import sys

from i7lite.runtime.host import Suspend

# The numbers that stories know these keys by: left, right, up, down, delete and escape.
_SPECIAL = {
    **{
        f"\x1b{mode}{key}": code
        for mode in "[O"
        for key, code in zip("DCAB", range(-2, -6, -1), strict=True)
    },
    **{f"\xe0{key}": code for key, code in zip("KMHP", range(-2, -6, -1), strict=True)},
    "\x7f": -7,
    "\x1b": -8,
    "\n": 13,
}
_UNKNOWN = -1

if sys.platform == "win32":

    def _pressed() -> str:
        import msvcrt

        key = msvcrt.getwch()
        return key + msvcrt.getwch() if key in "\0\xe0" else key

else:

    def _pressed() -> str:
        import termios
        import tty

        terminal = sys.stdin.fileno()
        before = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal, termios.TCSANOW)
            return os.read(terminal, 16).decode(errors="replace")
        finally:
            termios.tcsetattr(terminal, termios.TCSANOW, before)


def read_key() -> int:
    key = _pressed()
    if key == "\x03":
        raise KeyboardInterrupt
    if key in ("", "\x04"):
        raise Suspend
    if key.startswith(("\x1b[", "\x1bO")):  # several come at once while an arrow is held down
        return _SPECIAL.get(key[:3], _UNKNOWN)
    return _SPECIAL.get(key, ord(key[0]))
