"""The text of a response, which may mention the locals of its rule."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.texts import say
from i7lite.analysis.state import Analysis
from i7lite.model import ir, primitives
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import Rule
from i7lite.source import Word
from i7lite.syntax.lexer import words_of
from i7lite.syntax.texts import as_printed


def response_text(analysis: Analysis, rule: Rule, word: Word) -> str | Template:
    if "[" not in word and word != '""':  # as a value, even that response is not `empty`
        return as_printed(word.text[1:-1])
    routine = Routine((word,), partial(analyse_response, analysis, rule, word))
    return analysis.made(Template(word, routine))


def analyse_response(analysis: Analysis, rule: Rule | None, text: str, routine: Routine) -> None:
    scope = Scope()
    if rule:
        rule.body.prepare()  # which finds its locals
        owner = rule.home and rule.home.owner
        scope.shared = owner.variables if owner else ()
    r = PhraseReader(analysis, scope)
    named = [scope.add(ir.Local(*each)) for each in rule.names.items()] if rule else []
    body = say.text_body(r, text if isinstance(text, Word) else words_of(text)[0])
    used = {node for statement in body for node in statement.walk()} if named else set()
    given = [
        ir.Assign(each, r.call(primitives.RESPONSE_NAME, each.name, each.kind, kind=each.kind))
        for each in named
        if each in used
    ]
    routine.body = [*scope.prelude, *given, *body]
