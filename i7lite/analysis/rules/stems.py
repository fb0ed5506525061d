"""The two ends of a preamble: which rulebook the rule is for, and what the rule is called."""

from collections.abc import Iterator
from typing import NamedTuple

from i7lite.analysis.phrases.reading.brackets import split_aside
from i7lite.analysis.state import Analysis
from i7lite.model.entities import Instance
from i7lite.model.rules import Action, Activity, Place, Rulebook
from i7lite.model.world import World
from i7lite.problems import AlreadyReported, Mistake, closest, messages
from i7lite.source import (
    ARTICLES,
    Words,
    is_text,
    name_of,
    outside_brackets,
    without_article,
    without_the,
)
from i7lite.wording import after, fits, without_prefix

_LONGEST_NAME = 16
_PLACES = {"first": Place.FIRST, "last": Place.LAST}
_FILLERS = (*ARTICLES, "rule", "for", "about", "on", *_PLACES)
_OPENINGS = ("a/an/the/some? first/last? rule?", "a/an/the/some? rule for/about/on first/last?")
_LINKS = ("of/for", "rule for/about/on")
STAGES = {"check": "check", "carry out": "carry_out", "report": "report"}


class Stem(NamedTuple):
    """How a preamble opens. For `Check ...` the action settles the book, so there is a `stage`."""

    book: Rulebook | None
    stage: str
    place: Place
    rest: Words
    unread: Words = ()  # in `When game begins`, any one word can stand for "scene"


def split_name(preamble: Words) -> tuple[Words, Words]:
    """The preamble without `this is the ... rule`, and that name."""
    words, name = split_aside(preamble, "this", "is")
    if alone := after("this is", preamble):
        words, name = (), alone
    if name and (not fits("the (name) rule", name) or any(map(_is_punctuation_or_text, name))):
        raise Mistake(messages.IMPOSSIBLE_RULE_NAME.at(name))
    return words, without_the(name)


def is_procedural(words: Words) -> bool:
    return without_article(words)[:2] == ("procedural", "rule")


def _is_punctuation_or_text(word: str) -> bool:
    return word in (",", "(", ")", "{", "}") or is_text(word)


def find_stem(analysis: Analysis, words: Words) -> Stem | None:
    place = Place.SORTED
    for at, word in enumerate(words):
        for found in _stems(analysis.world, words[at:]):
            stem = Stem(found.book, found.stage, place, _without_filler(found.rest), found.unread)
            _check_fillers(
                analysis, stem, words[:at], found.rest[: len(found.rest) - len(stem.rest)]
            )
            return stem
        if word not in _FILLERS:
            break
        place = _PLACES.get(word, place)
    return None


def _check_fillers(analysis: Analysis, stem: Stem, opening: Words, link: Words) -> None:
    """The small words on either side of a rulebook's name can be in only a few arrangements."""
    is_for_activity = stem.book and isinstance(stem.book.owner, Activity)
    if opening[:1] == ("the",) and stem.place is Place.SORTED and not is_for_activity:
        analysis.problems.add(messages.THE_BEFORE_RULEBOOK.at(opening))
    elif opening and not any(fits(each, opening) for each in _OPENINGS):
        analysis.problems.add(messages.WORDS_BEFORE_RULEBOOK.at(opening))
    has_subject = bool(stem.rest) and stem.rest[0] not in ("when", "while", "during")
    if link and not any(fits(each, link) for each in (_LINKS if has_subject else ("rule",))):
        analysis.problems.add(messages.STRAY_WORD_IN_PREAMBLE.at(link))


def _stems(world: World, words: Words) -> Iterator[Stem]:
    """The rulebooks that the words may begin by naming, the likeliest first."""
    scene_ends = [*_scene_ends(words)] if words[0] == "when" else []
    for scene, verb, rest in scene_ends:
        yield from _scene_stems(world, without_article(scene), verb, rest)
    for end in range(min(len(words), _LONGEST_NAME), 0, -1):
        book = world.rulebooks.get(name := " ".join(words[:end]))
        if book and not isinstance(book.owner, Action):
            yield Stem(book, "", Place.SORTED, words[end:])
        if name in STAGES:
            yield Stem(None, STAGES[name], Place.SORTED, words[end:])
    for scene, verb, rest in scene_ends:
        book = (
            world.standard.when_scene_begins if verb == "begins" else world.standard.when_scene_ends
        )
        if len(scene) == 1:
            yield Stem(book, "", Place.SORTED, rest, unread=scene)
        yield Stem(book, "", Place.SORTED, scene + rest)


def _scene_ends(words: Words) -> Iterator[tuple[Words, str, Words]]:
    """Each way of reading `when (scene) begins/ends ...`."""
    words = after("when", words)
    for at in outside_brackets(words):
        if at and words[at] in ("begins", "ends"):
            yield words[:at], words[at], words[at + 1 :]


def _scene_stems(world: World, name: Words, verb: str, rest: Words) -> Iterator[Stem]:
    for named in world.names.get(name, ()):
        if scene := isinstance(named, Instance) and world.scenes.get(named):
            ends = scene.endings if verb == "ends" else [scene.beginning]
            for end in sorted(ends, key=lambda each: -len(each.name)):
                manner = name_of(end.name)
                if rest[: len(manner)] == manner:
                    yield Stem(end.rules, "", Place.SORTED, rest[len(manner) :])


def _without_filler(words: Words) -> Words:
    if not words or words == ("rule",):
        return ()
    return without_prefix("of/for/about/on", without_prefix("rule", words))


def no_rulebook(analysis: Analysis, words: Words) -> Exception:
    if not analysis.doubtful.isdisjoint(words):
        return AlreadyReported()
    opening = without_prefix("rule", words)
    names = [
        *analysis.world.rulebooks,
        "instead of",
        "check",
        "carry out",
        "report",
        "definition",
        "to",
    ]
    ends = range(min(len(opening), _LONGEST_NAME), 0, -1)
    guesses = (closest(" ".join(opening[:end]), names) for end in ends)
    meant = next(filter(None, guesses), None)
    help = messages.HOW_RULES_BEGIN
    if meant:
        help = messages.DID_YOU_MEAN_RULEBOOK.format(
            opening="Rule " if meant.startswith("for ") else "", meant=meant
        )
    return Mistake(messages.UNKNOWN_RULEBOOK.at(words, help=help))
