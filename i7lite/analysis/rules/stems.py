"""The two ends of a preamble: which rulebook the rule is for, and what the rule is called."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from i7lite.analysis.phrases.brackets import split_aside
from i7lite.model.entities import Instance
from i7lite.model.rules import Action, Place, Rulebook
from i7lite.model.world import World
from i7lite.problems import AlreadyReported, Mistake, closest, quoted
from i7lite.source import Words, outside_brackets, without_article, without_the

_LONGEST_NAME = 16
_PLACES = {"first": Place.FIRST, "last": Place.LAST}
_FILLERS = ("a", "an", "the", "rule", "for", "about", "on", *_PLACES)
STAGES = {("check",): "check", ("carry", "out"): "carry_out", ("report",): "report"}


class Stem(NamedTuple):
    """How a preamble opens. For `Check ...` the action settles the book, so there is a `stage`."""

    book: Rulebook | None
    stage: str
    place: Place
    rest: Words


def split_name(preamble: Words) -> tuple[Words, Words]:
    """The preamble without `this is the ... rule`, and that name."""
    words, name = split_aside(preamble, "this", "is")
    if preamble[:2] == ("this", "is"):
        words, name = (), preamble[2:]
    if name and (name[0] != "the" or "," in name):
        message = f"{quoted(name)} cannot name a rule: it must begin with 'the' and have no comma."
        raise Mistake("bad-rule-name", name, message, "Write 'this is the ... rule'.")
    name = without_the(name)
    if name and (name[-1] != "rule" or len(name) == 1):
        message = f"A rule's name must end with the word 'rule', and {quoted(name)} does not."
        raise Mistake("bad-rule-name", name, message, "Write 'this is the ... rule'.")
    return words, name


def find_stem(world: World, words: Words) -> Stem | None:
    place = Place.SORTED
    for at, word in enumerate(words):
        for book, stage, rest in _books(world, words[at:]):
            return Stem(book, stage, place, _without_filler(rest))
        if word not in _FILLERS:
            break
        place = _PLACES.get(word, place)
    return None


def _books(world: World, words: Words) -> Iterator[tuple[Rulebook | None, str, Words]]:
    if words[0] == "when":
        yield from _scene_books(world, words)
    for end in range(min(len(words), _LONGEST_NAME), 0, -1):
        book = world.rulebooks.get(" ".join(words[:end]))
        if book and not isinstance(book.owner, Action):
            yield book, "", words[end:]
        if words[:end] in STAGES:
            yield None, STAGES[words[:end]], words[end:]
    for at in outside_brackets(words) if words[0] == "when" else ():
        if at > 1 and words[at] in ("begins", "ends"):
            yield world.rulebooks[f"when scene {words[at]}"], "", words[1:at] + words[at + 1 :]


def _scene_books(world: World, words: Words) -> Iterator[tuple[Rulebook, str, Words]]:
    for at in outside_brackets(words):
        if at < 2 or words[at] not in ("begins", "ends"):
            continue
        named = world.names.get(without_article(words[1:at]), ())
        for scene in (world.scenes.get(each) for each in named if isinstance(each, Instance)):
            ends = (
                [] if scene is None else scene.endings if words[at] == "ends" else [scene.beginning]
            )
            for end in sorted(ends, key=lambda each: -len(each.name)):
                name = tuple(end.name.lower().split())
                if words[at + 1 : at + 1 + len(name)] == name:
                    yield end.rules, "", words[at + 1 + len(name) :]


def _without_filler(words: Words) -> Words:
    words = words[words[:1] == ("rule",) :]
    return words[len(words) > 1 and words[0] in ("of", "for", "about", "on") :]


def no_rulebook(world: World, words: Words) -> Exception:
    if not world.doubtful.isdisjoint(words):
        return AlreadyReported()
    opening = words[words[0] == "rule" :]
    names = [*world.rulebooks, "instead of", "check", "carry out", "report", "definition", "to"]
    guesses = (closest(" ".join(opening[:end]), names) for end in range(len(opening), 0, -1))
    meant = next(filter(None, guesses), None)
    help = "A rule begins with words such as 'Instead of', 'Before', 'After' or 'Every turn'."
    if meant:
        help = f"Did you mean '{'Rule ' * meant.startswith('for ')}{meant}'?"
    message = f"{quoted(words)} does not begin with the name of a rulebook."
    return Mistake("unknown-rulebook", words, message, help)
