"""The two ends of a preamble: which rulebook the rule is for, and what the rule is called."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from i7lite.analysis.phrases.brackets import split_aside
from i7lite.model.entities import Instance
from i7lite.model.rules import Action, Activity, Place, Rulebook
from i7lite.model.world import World
from i7lite.problems import AlreadyReported, Mistake, closest, quoted
from i7lite.source import ARTICLES, Words, is_text, outside_brackets, without_article, without_the
from i7lite.wording import after, fits, without_prefix

_LONGEST_NAME = 16
_PLACES = {"first": Place.FIRST, "last": Place.LAST}
_FILLERS = (*ARTICLES, "rule", "for", "about", "on", *_PLACES)
_OPENINGS = ("a/an/the/some? first/last? rule?", "a/an/the/some? rule for/about/on first/last?")
_LINKS = ("of/for", "rule for/about/on")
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
    if alone := after("this is", preamble):
        words, name = (), alone
    if name and (not fits("the (name) rule", name) or "," in name or any(map(is_text, name))):
        message = f"{quoted(name)} cannot name a rule."
        help = "Write 'this is the ... rule', with no comma or quoted text in the name."
        raise Mistake("bad-rule-name", name, message, help)
    return words, without_the(name)


def find_stem(world: World, words: Words) -> Stem | None:
    place = Place.SORTED
    for at, word in enumerate(words):
        for book, stage, rest in _books(world, words[at:]):
            stem = Stem(book, stage, place, _without_filler(rest))
            _check_fillers(world, stem, words[:at], rest[: len(rest) - len(stem.rest)])
            return stem
        if word not in _FILLERS:
            break
        place = _PLACES.get(word, place)
    return None


def _check_fillers(world: World, stem: Stem, opening: Words, link: Words) -> None:
    """The small words on either side of a rulebook's name can be in only a few arrangements."""
    is_for_activity = stem.book and isinstance(stem.book.owner, Activity)
    if opening[:1] == ("the",) and stem.place is Place.SORTED and not is_for_activity:
        message = "A rulebook has many rules, so Inform does not let one begin with 'The'."
        world.problems.warning("inform-refuses", opening, message, "Begin it with 'A'.")
    elif opening and not any(fits(each, opening) for each in _OPENINGS):
        message = f"Inform does not take {quoted(opening)} before the name of a rulebook."
        help = "Write just 'First', 'Last' or 'Rule for'."
        world.problems.warning("inform-refuses", opening, message, help)
    has_subject = bool(stem.rest) and stem.rest[0] not in ("when", "while", "during")
    if link and not any(fits(each, link) for each in (_LINKS if has_subject else ("rule",))):
        message = f"Inform does not take {quoted(link)} here."
        world.problems.warning("inform-refuses", link, message, "Leave it out.")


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
    if fits("rule", words):
        return ()
    return without_prefix("of/for/about/on", without_prefix("rule", words))


def no_rulebook(world: World, words: Words) -> Exception:
    if not world.doubtful.isdisjoint(words):
        return AlreadyReported()
    opening = without_prefix("rule", words)
    names = [*world.rulebooks, "instead of", "check", "carry out", "report", "definition", "to"]
    guesses = (closest(" ".join(opening[:end]), names) for end in range(len(opening), 0, -1))
    meant = next(filter(None, guesses), None)
    help = "A rule begins with words such as 'Instead of', 'Before', 'After' or 'Every turn'."
    if meant:
        help = f"Did you mean '{'Rule ' if meant.startswith('for ') else ''}{meant}'?"
    message = f"{quoted(words)} does not begin with the name of a rulebook."
    return Mistake("unknown-rulebook", words, message, help)
