"""What the player may type: the result of `Understand` sentences."""

from __future__ import annotations

from dataclasses import dataclass

from i7lite.source import Words


@dataclass(eq=False, repr=False)
class Topic:
    """A pattern of words used as a value: `"rain/snow" or "bad weather"`."""

    texts: Words  # each is a quoted text


class Grammar:
    """Every command, name and token that the story understands."""
