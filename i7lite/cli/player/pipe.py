"""Plain play: no wrapping and no styles, with each line of input echoed."""

from __future__ import annotations

import sys

from i7lite.cli.messages import harmless
from i7lite.runtime.host import Host, Suspend


class Pipe(Host):
    def show(self, pieces: list[str]) -> None:
        sys.stdout.write(harmless("".join(pieces)))
        sys.stdout.flush()

    def read_line(self) -> str:
        typed = sys.stdin.readline()
        line = typed.rstrip("\r\n").removeprefix("\ufeff")
        sys.stdout.write(harmless(line) + "\n")
        if not typed:
            raise Suspend
        return line
