"""Finding the object that some words name, in full or abbreviated."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite import budget
from i7lite.model.entities import Instance
from i7lite.model.world import World
from i7lite.source import ARTICLES, Heading, Words, name_of

_MANY_NAMESAKES = 20  # objects that share a word, from which an answer is worth keeping


def find_instance(world: World, words: Words) -> Instance | None:
    """The object or named value meant by words that have no article in front."""
    meanings = world.names.get(words)
    if meanings and (exact := [each for each in meanings if isinstance(each, Instance)]):
        return _nearest(exact, words)
    if not _may_be_abbreviation(world, words):
        return None
    rarest = min([world.objects_by_word[word] for word in words], key=len)
    if len(rarest) < _MANY_NAMESAKES:
        return _nearest(_abbreviated(rarest, words), words)
    key = words, words[0].file.heading_at(words[0].start), len(world.instances)
    if key not in world.abbreviations:
        world.abbreviations[key] = _nearest(_abbreviated(rarest, words), words)
    return world.abbreviations[key]


def as_subject(instance: Instance) -> str:
    """How a hint's sentence should begin: `The lamp`, but `Mary`."""
    is_proper = instance.where and instance.where[0] not in ARTICLES
    return instance.name if is_proper else f"The {instance}"


def _may_be_abbreviation(world: World, words: Words) -> bool:
    if not (words and all(map(world.objects_by_word.__contains__, words))):
        return False
    if len(words) == 1 and (words[0].isdigit() or words[0] in ARTICLES):
        return False
    return not world.uses(world.standard.unabbreviated_object_names_option)


def _abbreviated(among: list[Instance], words: Words) -> list[Instance]:
    """The objects whose names have all these words, and the fewest others."""
    budget.spend(len(among))
    wanted = set(words)
    by_length: dict[int, list[Instance]] = {}
    for each in among:
        name = name_of(each.name)
        if len(words) <= len(name) and wanted.issubset(name):
            by_length.setdefault(len(name), []).append(each)
    return by_length[min(by_length)] if by_length else []


def _nearest(matches: list[Instance], words: Words) -> Instance | None:
    if len(matches) < 2:
        return matches[0] if matches else None
    budget.spend(len(matches))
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
    budget.spend(1)
    yield heading
    for child in heading.children:
        if child is not skipping:
            yield from _descend(child, None)
