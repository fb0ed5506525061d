"""Objects that a slip of the pen has created."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache

from i7lite.analysis.state import Analysis
from i7lite.analysis.warnings.accidents import check_name
from i7lite.edit_distance import SlipIndex, neighbours
from i7lite.model import kinds
from i7lite.model.entities import Instance
from i7lite.model.kinds import Kind
from i7lite.model.world import World
from i7lite.problems import messages
from i7lite.source import ARTICLES, Word, Words, spelling, without_article

_PRONOUNS = ("it", "he", "she", "they", "there")


def check_names(analysis: Analysis) -> set[Instance]:
    """Gives the objects whose troubles are now explained, so that they get no second warning."""
    world = analysis.world
    objects = [each for each in world.instances if each.kind.is_object and each.where and each.name]
    uses = Counter(word for each in objects for word in set(each.name.lower().split()))
    of_bare = {word for each in objects if _is_bare(each) for word in each.name.lower().split()}
    every_word, bare_words = (SlipIndex(filter(str.isalpha, each)) for each in (uses, of_bare))
    explained: set[Instance] = set()
    for each in sorted(objects, key=lambda each: not _is_bare(each)):
        if (
            _runs_on(analysis, each.where, each.name)
            or check_name(analysis, each)
            or _swallows_place(analysis, each)
        ):
            explained.update([each, *(other for other in objects if other.holder is each)])
            explained.update(each.exits.values())
        elif each in explained:
            continue
        elif _is_bare(each) and (kind := _misspelt_kind(world, each)):
            explained.add(each)
            analysis.problems.add(
                messages.NAME_LIKE_KIND.at(each.where, kind=each.kind, name=each, meant=kind)
            )
        elif word := _misspelt_called(world, each):
            explained.add(each)
            analysis.problems.add(
                messages.CALLED_MISSPELT.at((word,), word=word.text, kind=each.kind, name=each)
            )
        elif meant := _misspelt(world, each, uses, every_word if _is_bare(each) else bare_words):
            explained.update([each, meant, *each.exits.values()])
            analysis.problems.add(
                messages.NAME_LIKE_ANOTHER.at(
                    each.where, kind=each.kind, name=each, meant=meant, note=meant.where
                )
            )
    for prop in world.properties:
        for name in (prop.name, prop.opposite):
            if " is " in name:
                _runs_on(analysis, prop.where, name)
    return explained


def _runs_on(analysis: Analysis, words: Words, name: str) -> bool:
    has_verb = "is" in words or "are" in words
    for at in range(1, len(words)):
        before, word = words[at - 1 : at + 1]
        is_new_line = "\n" in word.file.text[before.start + len(before.text) : word.start]
        opens = word in ARTICLES or word in _PRONOUNS
        if word.text[0].isupper() and opens + is_new_line + has_verb > 1:
            analysis.problems.add(
                messages.SENTENCES_MAKE_ONE_NAME.at((before,), name=name, before=before.text)
            )
            return True
    return False


def _swallows_place(analysis: Analysis, made: Instance) -> bool:
    words = made.where
    for at in range(1, len(words) - 1) if not (made.holder or made.placed_at) else ():
        if words[at] not in ("in", "on"):
            continue
        place = analysis.world.find(without_article(words[at + 1 :]), Instance)
        if place and made.kind.is_a(kinds.THING):
            name = spelling(words[:at])
            analysis.problems.add(messages.NAME_SWALLOWS_PLACE.at(words, made=made, name=name))
            return True
    return False


def _is_bare(made: Instance) -> bool:
    """Whether so little is said of it that it might not be meant to exist."""
    if made.kind.is_a(kinds.ROOM):
        return not made.kind_stated
    is_placed = made.holder or made.placed_at or made.sides or made.found_in or made.everywhere
    return made.kind.is_a(kinds.THING) and not is_placed


def _misspelt(
    world: World, made: Instance, uses: Counter[str], candidates: SlipIndex
) -> Instance | None:
    """The object that this one is the other half of, if a word of its name is a slip."""
    name = made.name.lower().split()
    for word in name:
        if uses[word] > 1 or len(word) + len(name) < 5 or not word.isalpha():
            continue
        for meant in candidates.neighbours(word):
            wanted = {meant if each == word else each for each in name}
            for other in world.objects_by_word.get(meant, ()):
                is_named = (
                    other.where and other is not made and wanted <= set(other.name.lower().split())
                )
                if is_named and _are_halves(world, made, other) and _is_written_once(made, word):
                    return other
    return None


def _are_halves(world: World, made: Instance, other: Instance) -> bool:
    texts = world.standard.description, world.standard.initial_appearance
    is_meant = made.kind_stated or made.kind.is_a(kinds.ROOM) or not _is_bare(made)
    if is_meant and any(each in made.stated and each in other.stated for each in texts):
        return False
    if made.kind.is_a(kinds.ROOM):
        is_apart = other.kind.is_a(kinds.ROOM) and other not in made.exits.values()
        return is_apart and (_is_bare(made) or (_is_bare(other) and not made.exits))
    return _is_bare(made) or (_is_bare(other) and not other.kind_stated)


def _is_written_once(made: Instance, word: str) -> bool:
    return _word_counts(made.where[0].file.text)[word] == 1


@lru_cache(maxsize=1)
def _word_counts(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text.lower()))


def _misspelt_called(world: World, made: Instance) -> Word | None:
    for kind, word in zip(made.where[1:], made.where[2:-1], strict=False):
        is_near = word[0] == "c" and neighbours(word, ["called"], 1)
        if is_near and world.find((kind,), Kind) is not None:
            return word
    return None


def _misspelt_kind(world: World, made: Instance) -> str | None:
    """`A thng is usually dry` makes an object, and so does `The plyer wears a hat`."""
    word = made.name.lower()
    if made.kind_stated or made.kind.is_a(kinds.ROOM) or len(word) < 4 or not word.isalpha():
        return None
    names = ["player", *(name for kind in world.kinds for name in (kind.name, kind.plural))]
    near = neighbours(word, (each for each in names if each[0] == word[0]), 1)
    return near[0] if near and _is_written_once(made, word) else None
