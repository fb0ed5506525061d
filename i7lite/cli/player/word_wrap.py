"""Laying out styled text in rows."""

from __future__ import annotations

import re
from itertools import groupby

from rich.cells import cell_len, chop_cells

Line = list[tuple[str, str]]  # each character, with its style

_WORD = re.compile(r" *[^ ]+| +")


def text_of(line: Line) -> str:
    return "".join(character for character, _ in line)


def wrapped(line: Line, width: int) -> list[Line]:
    """At least one row. The spaces at a break are dropped, and a word too long is divided."""
    rows: list[Line] = [[]]
    used = 0
    for found in _WORD.finditer(text_of(line)):
        word, start = found[0], found.start()
        if used and used + cell_len(word) > width:
            word = word.lstrip(" ")
            start, used = found.end() - len(word), 0
            rows += [[]] if word else []
        for number, part in enumerate(
            chop_cells(word, width) if cell_len(word) > width else [word]
        ):
            if number:
                rows.append([])
                used = 0
            rows[-1] += line[start : start + len(part)]
            start, used = start + len(part), used + cell_len(part)
    return rows


def painted(line: Line) -> str:
    """A style is the number of a terminal's graphic rendition, or "" for none."""
    runs = ((style, text_of(list(run))) for style, run in groupby(line, lambda each: each[1]))
    return "".join(f"\x1b[{style}m{text}\x1b[0m" if style else text for style, text in runs)


def boxed(lines: list[str], width: int) -> list[str]:
    """A frame around some lines, in the middle of the screen."""
    inner = max(width - 8, 2)
    rows = [text_of(row) for line in lines for row in wrapped([(c, "") for c in line], inner)]
    longest = max(map(cell_len, rows))
    margin = " " * max((width - longest - 4) // 2, 0)
    return [
        f"{margin}┌{'─' * (longest + 2)}┐",
        *(f"{margin}│ {row}{' ' * (longest - cell_len(row))} │" for row in rows),
        f"{margin}└{'─' * (longest + 2)}┘",
    ]
