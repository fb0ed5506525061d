"""Fitting names into boxes."""

from __future__ import annotations

import textwrap
import unicodedata


def text_width(text: str) -> int:
    """In columns, of which a Chinese or Japanese character takes two, and an accent none."""
    if text.isascii():
        return len(text)
    marks = sum(unicodedata.category(each) in ("Mn", "Me", "Cf") for each in text)
    return len(text) - marks + sum(unicodedata.east_asian_width(each) in "WF" for each in text)


def wrapped(text: str, columns: int, most_lines: int) -> list[str]:
    """Lines that fit the columns. The last ends with an ellipsis if there was more."""
    for letters in range(columns, 0, -1):
        lines = textwrap.wrap(text, letters)
        if len(lines) > most_lines:
            lines[most_lines - 1 :] = [" ".join(lines[most_lines - 1 :])[: letters - 1] + "…"]
        if all(text_width(line) <= columns for line in lines):
            break
    return lines
