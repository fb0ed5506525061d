"""Comments that silence a warning: `[i7lite: allow unreachable-room]`."""

from __future__ import annotations

import re

from i7lite.problems import Problem

_ALLOWING = re.compile(r"\[\s*i7lite:\s*allow\s([^\]]*)\]", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n[ \t]*\n")


def is_silenced(warning: Problem) -> bool:
    """A comment covers its own paragraph or, if it ends with `everywhere`, the whole file."""
    file, start, _ = warning.span
    if file.is_extension:
        return True
    for comment in file.comments:
        found = _ALLOWING.fullmatch(file.text, comment.start, comment.end)
        words = found[1].lower().replace(",", " ").split() if found else []
        if warning.name in words:
            between = sorted((start, comment.start))
            if words[-1] == "everywhere" or not _BLANK_LINE.search(file.text, *between):
                return True
    return False
