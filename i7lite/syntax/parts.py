"""What the builders of declarations do with the parts of a production."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from i7lite.source import Words
from i7lite.syntax.tags import Tag

Parts = Sequence[Any]  # tags, nodes, and None for what was left out


def words_in(*parts: Any) -> Words:
    words: Words = ()
    for part in parts:
        if part:
            words += part.words
    return words


def each_of(terminal: str, parts: Parts) -> list[Words]:
    return [part.words for part in parts if isinstance(part, Tag) and part.terminal == terminal]


def following(terminal: str, parts: Parts) -> Words:
    """The words that follow an optional connective."""
    for part, next_part in pairwise(parts):
        if isinstance(part, Tag) and part.terminal == terminal:
            return words_in(next_part)
    return ()


def plain(node: Any, *kept: int) -> Any:
    """The builder for a node whose fields are just the words of some parts."""
    return lambda _, parts: node(words_in(*parts), *[words_in(parts[at]) for at in kept])
