"""Objects that a slip of the pen has created."""

from __future__ import annotations

from collections import Counter

from i7lite.model import kinds
from i7lite.model.entities import Instance
from i7lite.model.world import World
from i7lite.problems import closest
from i7lite.source import ARTICLES, without_article


def check_names(world: World) -> set[Instance]:
    """Gives the objects whose troubles are now explained, so that they get no second warning."""
    objects = [each for each in world.instances if each.kind.is_object and each.where and each.name]
    uses = Counter(word for each in objects for word in set(each.name.lower().split()))
    explained: set[Instance] = set()
    for each in objects:
        if _runs_on(world, each) or _swallows_place(world, each):
            explained.update([each, *(other for other in objects if other.holder is each)])
        elif _is_bare(each) and (meant := _misspelt(world, each, uses)):
            explained.add(each)
            if each.kind.is_a(kinds.ROOM):
                explained.update(each.exits.values())
            message = f"This makes a new {each.kind} called '{each}', which is very like '{meant}'."
            note = meant.where, f"'{meant}' is made here."
            world.problems.warning(
                "similar-name", each.where, message, f"Did you mean '{meant}'?", note
            )
    return explained


def _runs_on(world: World, made: Instance) -> bool:
    for before, word in zip(made.where, made.where[1:], strict=False):
        gap = word.file.text[before.start + len(before.text) : word.start]
        has_verb = "is" in made.where or "are" in made.where
        if word in ARTICLES and word.text[0].isupper() and ("\n" in gap or has_verb):
            message = f"Two sentences have run together, making one {made.kind} called '{made}'."
            help = f"Put a full stop after '{before.text}'."
            world.problems.warning("missing-full-stop", (before,), message, help)
            return True
    return False


def _swallows_place(world: World, made: Instance) -> bool:
    words = made.where
    for at in range(1, len(words) - 1) if not (made.holder or made.placed_at) else ():
        place = world.find(without_article(words[at + 1 :]), Instance)
        if words[at] in ("in", "on") and place and made.kind.is_a(kinds.THING):
            message = f"This makes something called '{made}', and leaves it out of play."
            help = (
                "Everything after 'called' is the name. Put the place first: "
                f"'{words[at].capitalize()} the {place} is ... called ...'."
            )
            world.problems.warning("name-swallows-place", words, message, help)
            return True
    return False


def _is_bare(made: Instance) -> bool:
    """Whether so little is said of it that it might not be meant to exist."""
    if made.kind.is_a(kinds.ROOM):
        return not made.kind_stated
    is_placed = made.holder or made.placed_at or made.sides or made.found_in or made.everywhere
    return made.kind.is_a(kinds.THING) and not is_placed


def _misspelt(world: World, made: Instance, uses: Counter[str]) -> Instance | None:
    text, name = made.where[0].file.text, made.name.lower().split()
    for word in name:
        if uses[word] > 1 or len(word) < 4 or not word.isalpha() or text.lower().count(word) > 1:
            continue
        near = (each for each in uses if abs(len(each) - len(word)) < 2 and each.isalpha())
        meant = closest(word, (each for each in near if _one_slip_apart(word, each)))
        wanted = {meant if each == word else each for each in name}
        for other in world.objects_by_word.get(meant or "", ()):
            is_alike = other.kind.is_a(kinds.ROOM) or not made.kind.is_a(kinds.ROOM)
            if is_alike and other.where and wanted <= set(other.name.lower().split()):
                return other
    return None


def _one_slip_apart(one: str, other: str) -> bool:
    """A letter added, dropped or changed, or two letters swapped."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    while one and other and one[-1] == other[-1]:
        one, other = one[:-1], other[:-1]
    return max(len(one), len(other)) == 1 or (len(one) == 2 and one == other[::-1])
