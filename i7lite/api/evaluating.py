"""Evaluating a value or a condition against a game in play."""

from __future__ import annotations

from typing import Any

from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.callings import declare_callings
from i7lite.analysis.phrases.reading.diagnosis import diagnose
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.state import Analysis
from i7lite.analysis.typed_wording import finish_reading
from i7lite.api.analysing import AnalysedProgram
from i7lite.api.problems import raise_errors
from i7lite.api.turns import effects
from i7lite.api.values import plain
from i7lite.model import ir, kinds
from i7lite.model.kinds import Kind
from i7lite.model.routines import READING, Routine
from i7lite.problems import Mistake, Problems, messages
from i7lite.runtime.depth import at_depth_zero, room_to_recurse
from i7lite.runtime.limits import LIMITS, limit_message
from i7lite.runtime.session import Session
from i7lite.runtime.state import baseline_of
from i7lite.source import Span, Words
from i7lite.syntax.characters import source_from_text
from i7lite.syntax.lexer import lex
from i7lite.syntax.sentences import check_size


def evaluate(session: Session, phrase: str) -> tuple[Any, Kind]:
    """A plain Python value, and its kind in Inform. Raises `StoryError`."""
    g, problems = session.game, Problems()
    assert isinstance(session.program, AnalysedProgram)
    analysis = session.program.analysis
    names = baseline_of(session.program, g).names
    routine, kind, value = Routine(), kinds.NO_VALUE, None
    with READING, problems, analysis.aside(problems), room_to_recurse():
        words = _words(phrase, problems)
        kind = _read(analysis, words, routine)
    raise_errors(problems)
    with g.trial_alone():
        g.add_new_variables()
        printed = len(g.out.screen)
        try:
            value = plain(g, names, at_depth_zero(routine.run, g), kind)
        except LIMITS as error:
            problems.add(messages.RUN_TIME_PROBLEM.at(words, detail=limit_message(error)))
        for each in effects(g.out.screen[printed:], "problem"):
            problems.add(messages.RUN_TIME_PROBLEM.at(words, detail=each.details[1]))
    raise_errors(problems)
    return value, kind


def _words(phrase: str, problems: Problems) -> Words:
    file = source_from_text("<phrase>", phrase)
    words = tuple(lex(file, problems).words)
    words = words[:-1] if words[-1:] in ((".",), ("?",)) else words
    if not words:
        raise Mistake(messages.NOTHING_TO_EVALUATE.at(Span(file, 0, 0)))
    check_size(words)
    return words


def _read(analysis: Analysis, words: Words, routine: Routine) -> Kind:
    r = PhraseReader(analysis, scope := Scope())
    found = r.value(words)
    kind = found.kind if found else kinds.TRUTH
    if not found and (noun := r.noun(words)):
        kind = kinds.description_of(noun.domain)
        found = r.value(words, kind)
    if not found and (test := r.test(words)):
        found, kind = declare_callings(r, test, words), kinds.TRUTH
    if not found:
        raise diagnose(r, words, "condition" if {"is", "are"} & set(words) else "value")
    routine.body = [*scope.prelude, ir.Return(found)]
    finish_reading(analysis, routine, words)
    return kind
