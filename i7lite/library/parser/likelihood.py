"""Scoring the objects that a name could mean."""

from __future__ import annotations

from i7lite.library.attempts.rulebooks import LIKELIHOODS
from i7lite.library.declare import rule
from i7lite.library.parser.candidates import candidates_for, fits
from i7lite.library.parser.descriptors import Descriptors, read_descriptors
from i7lite.library.parser.names import longest_matches
from i7lite.library.parser.reading import Reading
from i7lite.library.world import ceiling_of, parent_of
from i7lite.model.grammar import Literal, ObjectToken
from i7lite.model.rules import Purpose
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.rulebooks import decide, follow

_MEANING = "does the player mean"
_VERY_LIKELY, _, _POSSIBLE, _, _VERY_UNLIKELY = LIKELIHOODS
_DEGREES = {outcome.name: degree for degree, outcome in enumerate(reversed(LIKELIHOODS))}

rule(
    _MEANING,
    "very unlikely to mean taking what's already carried rule",
    "taking something which is carried by the player",
)(lambda g: decide(g, _VERY_UNLIKELY))
rule(_MEANING, "", "taking off something worn")(lambda g: decide(g, _VERY_LIKELY))


def scores(
    r: Reading, token: ObjectToken, wanted: Descriptors, objects: list[Obj], end: int
) -> dict[Obj, int]:
    """`end` is the position after the name."""
    actor, ceiling = r.actor, ceiling_of(r.g, r.actor)
    held, nearby = (40, 60) if r.is_taking else (60, 40)
    partners = _partners(r, wanted, end)
    found = {}
    for thing in objects:
        degree = max((_likelihood(r, thing, partner) for partner in partners), default=0)
        parent = parent_of(thing)
        if parent is actor:
            place = held
        elif parent and parent is ceiling:
            place = nearby
        else:
            place = 0 if thing.is_direction else 20
        found[thing] = (
            1000 * (fits(r, token, thing) + degree)
            + 100 * (not thing.undescribed)
            + place
            + 10 * (not thing.scenery)
            + 5 * (thing is not actor)
            + (wanted.plural_named in (None, thing.plural_named))
        )
    return found


def _partners(r: Reading, wanted: Descriptors, at: int) -> list[Obj]:
    """What might stand for the action's other noun."""
    cache = r.g.cache
    if _partners not in cache:
        later = _later_matches(r, at)
        cache[_partners] = (later or None) if wanted.indefinite else later
    if r.values:
        first = r.values[0]
        return [first if isinstance(first, Obj) and first.is_object else NOTHING]
    partners: list[Obj] | None = cache[_partners]
    return [r.foreseen] if partners is None else partners


def forget_partners(g: Game) -> None:
    """A command's first scoring finds them for every later name and line, and any reply."""
    g.cache.pop(_partners, None)


def named_next(r: Reading, at: int) -> list[Obj]:
    """What the words for the line's next token could mean. `at` is the end of this token."""
    return _later_matches(r, at) or []


def _later_matches(r: Reading, at: int) -> list[Obj] | None:
    """None if no later token has words typed for it.

    Any preposition is passed over, so the line `ask P for S` reads `ask man about life` that far.
    After the last token it still looks, and in `take book and pin` finds nothing called "and".
    """
    later = r.line.elements[r.element + 1 :]
    token = next((each for each in later if not isinstance(each, Literal)), ObjectToken())
    while r.word(at) in r.g.world.grammar.prepositions:
        at += 1
    if not isinstance(token, ObjectToken) or token.kind or r.word(at) in ("", ".", "then"):
        return None
    at = read_descriptors(r, at).end
    return longest_matches(r, candidates_for(r, token, at, False), at).objects


def _follows_a_noun(r: Reading) -> bool:
    """A topic does not count unless it is spoken, so `look up T in S` scores a second noun."""
    return any(r.purpose is Purpose.SPEECH or not isinstance(each, tuple) for each in r.values)


def _likelihood(r: Reading, thing: Obj, partner: Obj) -> int:
    g = r.g
    outer = g.noun, g.second_noun, g.request
    g.request = r.actor is not g.player  # so that rules say `asking Bob to try`
    is_second = _follows_a_noun(r) != r.line.reversed
    g.noun, g.second_noun = (partner, thing) if is_second else (thing, partner)
    follow(g, g.standard.does_the_player_mean)
    g.noun, g.second_noun, g.request = outer
    return _DEGREES[g.result.name if g.result in LIKELIHOODS else _POSSIBLE.name]
