"""Which word the parser stopped at, and why: it is unknown, out of scope, or fits no grammar."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.library.parser.descriptors import read_descriptors
from i7lite.library.parser.dialogue import Dialogue
from i7lite.library.parser.errors import Error
from i7lite.library.parser.names import longest_matches
from i7lite.library.parser.nouns import read_objects
from i7lite.library.parser.reading import CONNECTIVES, SEPARATORS, Reading
from i7lite.library.world import location_of, scope_of
from i7lite.library.world.scope import Reason
from i7lite.model.grammar import Grammar, Line, Literal, as_written
from i7lite.model.kinds import OBJECT
from i7lite.problems import closest
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.source import spelling

_MOST_THINGS = 5
_PLAIN_REASONS = {
    Error.NOT_A_NUMBER: "the grammar wants a number there",
    Error.NOT_ANIMATE: "the grammar wants a person there",
    Error.NO_MULTIPLES: "the grammar wants just one thing there",
    Error.UNSET_PRONOUN: "that pronoun does not yet stand for anything",
    Error.TOO_FEW: "there are not so many in scope",
    Error.NOTHING_TO_DO: "the list of things came out empty",
    Error.AGAIN_IN_ORDER: "an order cannot be AGAIN",
    Error.COMMA_FIRST: "a command cannot begin with a comma",
    Error.NOT_A_LISTENER: "only a person can be given an order",
    Error.BAD_LAST_NAME: "only a name can come before the comma of an order",
}


def explain_refusal(g: Game, error: Error, at: int) -> list[str]:
    """Lines for the author. It runs story code, so call it in a trial."""
    r = Reading(g, read_objects, g.player)
    r.quiet = True
    in_scope = scope_of(g, g.player, Reason.PARSING, directions=True)
    verb_at = g.memory[Dialogue].verb_at
    here, anywhere = (longest_matches(r, each, at).length for each in (in_scope, g.all(OBJECT)))
    if error is Error.CANNOT_SEE and here == anywhere and _is_unknown(r, at + here):
        at += here  # in `take red sock`, RED may be the name of several things that are here
    if error in _PLAIN_REASONS:  # in `eat all`, the name would have come after the word at fault
        at = min(at, len(r.words) - 1)
    reason, *more = _reasons(r, error, at, verb_at, in_scope)
    word = f"word {at + 1}, '{r.whole_word(at)}'" if r.word(at) else "the end of the command"
    return [f"The parser stopped at {word}: {reason}.", *(f"    {line}" for line in more)]


def _reasons(r: Reading, error: Error, at: int, verb_at: int, in_scope: list[Obj]) -> list[str]:
    g, grammar, verb = r.g, r.g.world.grammar, r.word(verb_at)
    if error in _PLAIN_REASONS:
        return [_PLAIN_REASONS[error]]
    if at == verb_at and error is not Error.NOBODY_THERE:
        reason = "unknown verb" if _is_unknown(r, at) else "no such grammar, as it is not a verb"
        return [reason, *_guess(r, at, list(grammar.commands))]
    if _is_unknown(r, at):
        nearby = sorted(word for each in in_scope for word in grammar.namings[each.instance].words)
        return ["unknown word", *_guess(r, at, nearby)]
    named = longest_matches(r, g.all(OBJECT), at).objects
    is_preposition = error is Error.ONLY_AS_FAR_AS and r.word(at) in grammar.prepositions
    is_elsewhere = named and set(named).isdisjoint(in_scope)
    if is_elsewhere and not is_preposition and error is not Error.NOT_ANYWHERE:
        return ["out of scope", *_whereabouts(g, named)]
    lines = grammar.commands.get(verb, grammar.verbless)
    known = (_wording(r.whole_word(verb_at), each) for each in lines)
    return ["no such grammar", *dict.fromkeys(known)]


def _is_unknown(r: Reading, at: int) -> bool:
    word = r.word(at)
    if not word or word in (*SEPARATORS, *CONNECTIVES) or read_descriptors(r, at).end > at:
        return False
    is_name = longest_matches(r, r.g.all(OBJECT), at).objects
    return not is_name and word not in _vocabulary(r.g.world.grammar)


def _vocabulary(grammar: Grammar) -> Iterator[str]:
    yield from (*grammar.commands, *grammar.prepositions, "it", "him", "her", "them")
    groups = [
        grammar.verbless,
        *grammar.values.values(),
        *grammar.states.values(),
        *(token.lines for token in grammar.tokens.values()),
        *(list(naming.phrases) for naming in grammar.namings.values()),
    ]
    for element in (each for lines in groups for line in lines for each in line.elements):
        if isinstance(element, Literal):
            yield from element.words


def _guess(r: Reading, at: int, words: list[str]) -> list[str]:
    guess = closest(r.word(at), words)
    return [f"The nearest that it knows is '{guess}'."] if guess else []


def _whereabouts(g: Game, things: list[Obj]) -> Iterator[str]:
    for thing in sorted(things, key=lambda each: not each.is_thing)[:_MOST_THINGS]:
        yield f"{thing} is {_place_of(g, thing)}."
    if len(things) > _MOST_THINGS:
        yield f"{len(things) - _MOST_THINGS} more have that name."
    if g.in_darkness:
        yield "The player is in darkness."


def _place_of(g: Game, thing: Obj) -> str:
    if not thing.is_thing:
        return f"{thing.kind.with_article}, which only an [any ...] token or a scope rule can reach"
    if not location_of(g, thing):
        return "out of play"
    steps = []
    while holder := thing.holder:
        if thing.is_part:
            steps.append(f"part of {holder}")
        elif holder.is_person:
            steps.append(f"{'worn' if thing.worn else 'carried'} by {holder}")
        else:
            shut = " (closed)" if holder.is_container and not holder.open else ""
            steps.append(f"{'on' if holder.is_supporter else 'in'} {holder}{shut}")
        if holder.is_room:
            break
        thing = holder
    return ", ".join(steps) or f"in {location_of(g, thing)}"


def _wording(verb: str, line: Line) -> str:
    if line.where:
        wording = line.where[0].text
    else:
        wording = '"' + " ".join([verb, *map(as_written, line.elements)]) + '"'
    return f"{wording} when {spelling(line.condition.where)}" if line.condition else wording
