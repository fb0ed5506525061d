"""Finding the object that some words name, in full or abbreviated."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.model.entities import Instance
from i7lite.model.world import World
from i7lite.source import ARTICLES, Heading, Words


def find_instance(world: World, words: Words) -> Instance | None:
    """The object or named value meant by words that have no article in front."""
    exact = [each for each in world.names.get(words, ()) if isinstance(each, Instance)]
    if len(exact) == 1:
        return exact[0]
    matches = exact or _abbreviated(world, words)
    return _nearest(matches, words) if len(matches) > 1 else next(iter(matches), None)


def _abbreviated(world: World, words: Words) -> list[Instance]:
    """The objects whose names have all these words, and the fewest others."""
    index = world.objects_by_word
    if (
        not words
        or words[0] not in index
        or world.uses(world.standard.unabbreviated_object_names_option)
    ):
        return []
    if len(words) == 1 and (words[0].isdigit() or words[0] in ARTICLES):
        return []
    rarest = min((index.get(word, []) for word in words), key=len)
    names = ((each, each.name.lower().split()) for each in rarest)
    matches = [
        (each, len(name))
        for each, name in names
        if len(words) <= len(name) and all(word in name for word in words)
    ]
    shortest = min((length for _, length in matches), default=0)
    return [each for each, length in matches if length == shortest]


def _nearest(matches: list[Instance], words: Words) -> Instance:
    oldest: dict[Heading, Instance] = {}
    for each in matches:
        if each.where:
            oldest.setdefault(each.where[0].file.heading_at(each.where[0].start), each)
    heading: Heading | None = words[0].file.heading_at(words[0].start)
    searched = None
    while heading:
        for below in _descend(heading, searched):
            if below in oldest:
                return oldest[below]
        heading, searched = heading.parent, heading
    return matches[0]


def _descend(heading: Heading, skipping: Heading | None) -> Iterator[Heading]:
    yield heading
    for child in heading.children:
        if child is not skipping:
            yield from _descend(child, None)
