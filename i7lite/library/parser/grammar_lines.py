"""Trying a verb's lines of grammar, in order, until one fits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from i7lite.library.parser.dialogue import Dialogue
from i7lite.library.parser.echoes import print_command, remember_command
from i7lite.library.parser.errors import ERRORS, Error, ParserError, explain_nothing
from i7lite.library.parser.nouns import read_objects
from i7lite.library.parser.numerals import is_digits
from i7lite.library.parser.patterns import read_token
from i7lite.library.parser.plurals import is_take_all, leaves_nothing, revise
from i7lite.library.parser.reading import SEPARATORS, VALUE, Echoed, Found, Reading
from i7lite.model.grammar import (
    Element,
    Line,
    Literal,
    ObjectToken,
    Preference,
    TextToken,
    ValueToken,
    gives_value,
)
from i7lite.model.kinds import NUMBER
from i7lite.model.rules import Purpose
from i7lite.runtime.game import Game
from i7lite.runtime.objects import NOTHING, Obj
from i7lite.runtime.responses import respond

_NO_SUCH_OBJECT = "There seems to be no such object anywhere in the model world."


def match_verb(r: Reading, lines: Sequence[Line], at: int) -> int:
    """Leave the first line that fits in the reading, and return where it ends."""
    g, waiting = r.g, r.g.action
    worst, stopped_at = Error.NOT_UNDERSTOOD, at
    explain: Callable[[], object] | None = None
    for line in lines:
        if line.action is None and r.actor is not g.player:
            continue
        had_tried_several = r.tried_several
        r.begin(line)
        g.action = line.action or waiting  # for rules with a clause such as `while taking`
        end = _match_line(r, at)
        if end is not None:
            return end
        if worst is Error.NO_MULTIPLES and r.tried_several and not had_tried_several:
            worst = Error.NOT_UNDERSTOOD
        if r.error >= worst:
            stopped_at = max(r.reached, stopped_at if r.error is worst else at)
            worst, explain = r.error, _explanation(r)
        if r.error is Error.TOO_FEW or (r.error is Error.NOTHING_TO_DO and is_take_all(r)):
            break
    if worst is Error.NOT_UNDERSTOOD:
        g.memory[Dialogue].oops_at = 0
    elif worst is Error.CANNOT_SEE:
        g.memory[Dialogue].oops_at = r.failed_name_at
    raise ParserError(worst, explain, stopped_at)


def _explanation(r: Reading) -> Callable[[], object] | None:
    g = r.g
    if r.error is Error.ONLY_AS_FAR_AS:
        remember_command(r)
        return partial(_explain_how_far, g)
    if r.error is Error.NOTHING_TO_DO:
        sources = [each for each in r.values if isinstance(each, Obj) and r.is_taking]
        return partial(explain_nothing, g, sources[0] if sources else NOTHING)
    if r.error is Error.TOO_FEW:
        return partial(respond, g, ERRORS, "Q", number_understood=r.shortfall)
    if r.error is Error.NOT_ANYWHERE and r.line.testing:
        return partial(g.out.write, _NO_SUCH_OBJECT)
    return None


def _explain_how_far(g: Game) -> None:
    respond(g, ERRORS, "B")
    print_command(g)
    g.out.write(".")


def _match_line(r: Reading, at: int) -> int | None:
    line = r.line
    last = line.elements[-1] if line.elements else None
    if isinstance(last, Literal) and not last.optional and r.words[-1] not in last.words:
        return None
    if line.condition and not line.condition.run(r.g):
        return None
    if not _look_ahead(r, at):
        return None
    for r.element, element in enumerate(line.elements):
        following, r.reached = line.elements[r.element + 1 :], at
        if isinstance(element, Literal):
            found = _read_literal(r, element, at, following)
        else:
            found = _read_token(r, element, at, following)
        if found is None:
            return None
        at = found.end
        r.echo.append(_echo(r, element, found.value))
        if gives_value(element):
            r.values.append(found.value)
    if not r.has_run_out(at) and r.word(at) not in SEPARATORS:
        r.error, r.reached = Error.ONLY_AS_FAR_AS, at
        return None
    return at if _settle_list(r) else None


def _look_ahead(r: Reading, at: int) -> bool:
    """In `put all in the box` the box decides what `all` means. False if the line cannot fit."""
    elements = r.line.elements
    if len(elements) < 3:
        return True
    first, word, *_, last = elements
    if not (
        isinstance(first, ObjectToken)
        and first.preference in (Preference.OTHERS, Preference.INSIDE)
        and isinstance(word, Literal)
        and isinstance(last, ObjectToken)
    ):
        return True
    typed = r.words[at:]
    if not any(each in word.words for each in typed):
        # The word may be assumed, unless something else that looks like a preposition is there.
        prepositions = r.g.world.grammar.prepositions
        if word.optional or prepositions.isdisjoint(typed[:-1]):
            return True
        r.reached = next(place for place, each in enumerate(typed, at) if each in prepositions)
        return False
    while r.word(at) not in word.words:
        at += 1
    for element in elements[1:-1]:
        at += isinstance(element, Literal) and r.word(at) in element.words
    if r.word(at):
        aside = r.aside()
        aside.element, aside.values = len(elements) - 1, [NOTHING]
        found = read_objects(aside, last, at, False)
        r.foreseen = found.value if found and isinstance(found.value, Obj) else NOTHING
    return True


def _read_literal(r: Reading, word: Literal, at: int, following: Sequence[Element]) -> Found | None:
    if r.word(at) in word.words:
        return Found(at + 1, r.word(at))
    if word.optional:
        return Found(at)
    if r.has_run_out(at) and any(isinstance(each, ObjectToken) for each in following):
        r.note_guess()
        r.assumed.append(word.words[0])
        return Found(at, word.words[0])
    return None


def _read_token(r: Reading, token: Element, at: int, following: Sequence[Element]) -> Found | None:
    if isinstance(token, ObjectToken):
        return read_objects(r, token, at, not following)
    found = read_token(r, token, at, following, is_last=not following)
    if isinstance(token, TextToken) and found and r.has_run_out(found.end):
        needs_word = any(isinstance(each, Literal) and not each.optional for each in following[:1])
        return None if needs_word and r.purpose is not Purpose.SPEECH else found
    wanted_number = isinstance(token, ValueToken) and token.kind is NUMBER
    if found is None and wanted_number and r.word(at) and not is_digits(r.whole_word(at)):
        r.error = Error.NOT_A_NUMBER
    return found


def _echo(r: Reading, element: Element, value: object) -> Echoed:
    if isinstance(element, Literal):
        return "" if element.optional else str(value)
    if isinstance(element, TextToken):
        return VALUE if r.purpose is Purpose.SPEECH else ""
    if isinstance(value, list) or (isinstance(value, Obj) and value.is_object):
        return value
    return VALUE if gives_value(element) else ""


def _settle_list(r: Reading) -> bool:
    if leaves_nothing(r):
        r.values[0] = []
    for position, objects in enumerate(r.values):
        if isinstance(objects, list):
            other = r.values[1 - position] if len(r.values) > 1 else NOTHING
            r.values[position] = revise(r, objects, other)
            if not r.values[position] or r.shortfall:
                r.error = Error.TOO_FEW if r.shortfall else Error.NOTHING_TO_DO
                return False
    return True
