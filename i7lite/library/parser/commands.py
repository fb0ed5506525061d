"""From a line of input to one command: AGAIN, bare directions, orders and chains."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from i7lite.library.attempts.try_action import forget_action
from i7lite.library.describing import print_name
from i7lite.library.parser.descriptors import Descriptors
from i7lite.library.parser.dialogue import Dialogue
from i7lite.library.parser.disambiguation import choose
from i7lite.library.parser.echoes import announce_guesses, remember_command
from i7lite.library.parser.errors import ERRORS, Error, ParserError, report
from i7lite.library.parser.generate_action import plan_action, plan_reply
from i7lite.library.parser.grammar_lines import match_verb
from i7lite.library.parser.keyboard import COMMANDS, read_at_prompt, remark
from i7lite.library.parser.likelihood import forget_partners
from i7lite.library.parser.names import longest_matches, possibly_named
from i7lite.library.parser.nouns import read_objects
from i7lite.library.parser.reading import SEPARATORS, Reading, Reparse
from i7lite.library.parser.testing.do import DO, is_phrase
from i7lite.library.world import scope_of
from i7lite.library.world.pronouns import set_pronouns
from i7lite.library.world.scope import Reason
from i7lite.model.grammar import Line, ObjectToken, Preference
from i7lite.model.kinds import DIRECTION
from i7lite.runtime import activities
from i7lite.runtime.game import Game
from i7lite.runtime.objects import Obj
from i7lite.runtime.responses import respond
from i7lite.runtime.rulebooks import follow
from i7lite.runtime.snippets import command_words, set_command

_AGAIN = ("again", "g")
_LISTENER = ObjectToken(Preference.PERSON)


def parse_command(g: Game) -> None:
    """Read until a command is understood, and make its action the current one."""
    dialogue = g.memory[Dialogue]
    forget_action(g)
    while True:
        g.meter.spend(100)  # a story that supplies its own commands might never prompt
        forget_partners(g)
        if dialogue.held_back:
            set_command(g, dialogue.held_back)
            dialogue.held_back = ""
        elif not _read_command(g):
            continue
        if _understand(g):
            return


def _read_command(g: Game) -> bool:
    """False if the story has rejected it."""
    reading = g.standard.reading_a_command
    if not reading.customised:
        set_command(g, read_at_prompt(g))
        return True
    activities.begin(g, reading)
    if activities.handling(g, reading):
        set_command(g, read_at_prompt(g))
    rejected = not is_phrase(g, g.command) and follow(g, reading.after, divide=False)
    activities.abandon(g, reading)
    return not rejected


def _understand(g: Game) -> bool:
    dialogue = g.memory[Dialogue]
    while True:
        if (words := command_words(g)) and words[0] in _AGAIN:
            if not dialogue.again:
                remark(g, COMMANDS, "D")
                return False
            set_command(g, dialogue.again)
        if words:
            dialogue.again = g.command
        if is_phrase(g, g.command):
            plan_reply(g, DO, [])
            return True
        try:
            _parse(Reading(g, read_objects, g.player), 0)
        except Reparse as reply:
            _abandon_action(g)
            set_command(g, reply.text)
        except ParserError as failure:
            _abandon_action(g)
            for tracer in g.tracers:
                tracer.command_refused(failure.error, failure.at or dialogue.verb_at)
            report(g, failure.error, failure.explain)
            return False
        else:
            return True


def _abandon_action(g: Game) -> None:
    """A noun that an error has named stays, for later errors, until a command is understood."""
    g.action, g.actor = g.standard.waiting, g.player


def _parse(r: Reading, at: int) -> None:
    """Understand the command that starts at this word, or raise `ParserError`."""
    grammar, word = r.g.world.grammar, r.word(at)
    is_order = r.actor is not r.g.player
    r.g.memory[Dialogue].verb_at = at
    if not word:
        raise ParserError(Error.NOT_UNDERSTOOD)
    if word == ",":
        raise ParserError(Error.COMMA_FIRST)
    if word in _AGAIN:
        raise ParserError(Error.AGAIN_IN_ORDER)
    lines = grammar.commands.get(word)
    if lines is None and _parse_direction(r, at):
        return
    if not is_order and "," in r.words[at:] and _parse_order(r, at):
        return
    if lines is not None:
        r.verb = word
        _parse_lines(r, lines, at, at + 1)
    elif grammar.verbless and not is_order:
        try:
            _parse_lines(r, grammar.verbless, at, at)
        except ParserError as failure:
            if failure.error is Error.CANNOT_SEE:
                failure.error = Error.NOT_A_VERB
            raise
    else:
        raise ParserError(Error.NOT_A_VERB)


def _parse_lines(r: Reading, lines: Sequence[Line], start: int, at: int) -> None:
    g = r.g
    end = match_verb(r, lines, at)
    g.memory[Dialogue].oops_at = None
    remember_command(r)
    announce_guesses(r)
    _hold_back(r, start, end)
    values = r.values[::-1] if r.line.reversed else r.values
    if r.line.action:
        plan_action(g, r.actor, r.line.action, values)
    else:
        plan_reply(g, r.line, values)
    set_pronouns(g, g.noun)


def _parse_direction(r: Reading, at: int) -> bool:
    g = r.g
    matches = longest_matches(r, possibly_named(g, DIRECTION, r.word(at)), at)
    if not matches.objects:
        return False
    way = choose(r, ObjectToken(), Descriptors(at), matches, is_last=False)
    if not isinstance(way, Obj):
        return False
    end = at + matches.length
    if r.word(end) and r.word(end) not in SEPARATORS:
        raise ParserError(Error.ONLY_AS_FAR_AS, partial(_explain_going, g, way), end)
    _hold_back(r, at, end)
    plan_action(g, r.actor, g.standard.going, [way])
    return True


def _explain_going(g: Game, way: Obj) -> None:
    respond(g, ERRORS, "C")
    print_name(g, way)
    g.out.write(".")


def _parse_order(r: Reading, at: int) -> bool:
    """False if the words before the comma are a command, and not someone's name."""
    g, comma = r.g, r.words.index(",", at)
    matches = longest_matches(r, scope_of(g, g.player, Reason.TALKING, held_first=True), at)
    listener = choose(r, _LISTENER, Descriptors(at), matches, is_last=False)
    if isinstance(listener, Obj) and not (listener.is_person or listener.addressable):
        g.noun = listener
        raise ParserError(Error.NOT_A_LISTENER)
    if not isinstance(listener, Obj) or at + matches.length != comma:
        if r.word(at) in g.world.grammar.commands:
            return False
        raise ParserError(Error.BAD_LAST_NAME if isinstance(listener, Obj) else Error.NOBODY_THERE)
    set_pronouns(g, listener)
    g.actor = listener
    try:
        _parse(Reading(g, read_objects, listener), comma + 1)
    except ParserError:
        if listener is g.player:
            raise
        speech = comma + 1, len(r.words) - comma - 1
        plan_action(g, g.player, g.standard.answering_it_that, [listener, speech])
    return True


def _hold_back(r: Reading, start: int, end: int) -> None:
    """Keep what follows the separator at `end`, along with the name of anyone addressed."""
    if r.has_run_out(end + 1):
        return
    dialogue, text, spans = r.g.memory[Dialogue], r.typed.text, r.typed.spans
    dialogue.held_back = text[: spans[start][0]] + text[spans[end + 1][0] :]
    if r.word(end + 1) in _AGAIN:  # or repeating this command would repeat the AGAIN too
        dialogue.again = text[: spans[end][0]] + text[spans[end + 1][1] :]
