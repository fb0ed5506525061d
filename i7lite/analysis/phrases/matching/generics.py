"""Kind variables: finding what `K` stands for in one use of a phrase."""

from __future__ import annotations

from collections.abc import Mapping

from i7lite.model.kinds import VALUE, Constructed, Kind, KindVariable


def bind(pattern: Kind, given: Kind, letters: dict[str, Kind]) -> None:
    """Note the letters in `pattern` that `given` settles, unless they are settled already."""
    if isinstance(pattern, KindVariable):
        if letters.get(pattern.name, VALUE) is VALUE:
            letters[pattern.name] = given
    elif len(pattern.parts) == len(given.parts):
        for part, other in zip(pattern.parts, given.parts, strict=True):
            bind(part, other, letters)


def substitute(kind: Kind, letters: Mapping[str, Kind]) -> Kind:
    """The kind with its letters filled in. One that is not settled gives way to its bound."""
    if isinstance(kind, KindVariable):
        return letters.get(kind.name, kind.bound)
    parts = kind.parts and tuple([substitute(part, letters) for part in kind.parts])
    return kind if parts == kind.parts else Constructed(kind.constructor, parts)
