"""Cutting down the input that shows a difference."""

from __future__ import annotations

from collections.abc import Callable


def shrunk(items: list, still_differs: Callable[[list], bool], tries: int) -> list:
    """Drop ever shorter runs of the items while the difference stays, with at most so many tries."""
    size = len(items)
    while size > 1:
        size, start = (size + 1) // 2, 0
        while start < len(items) and tries:
            fewer, tries = items[:start] + items[start + size :], tries - 1
            if still_differs(fewer):
                items = fewer
            else:
                start += size
    return items
