"""Reading what the author types during play, which does not become part of the story."""

from __future__ import annotations

import re

from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.statements.blocks import Body
from i7lite.analysis.state import Analysis, products_of
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import PastCondition
from i7lite.problems import Mistake, Problem, Problems, messages
from i7lite.source import Span, Words
from i7lite.syntax.characters import source_from_text
from i7lite.syntax.headings import sections_of
from i7lite.syntax.structure_nodes import Definition


def read_phrase(analysis: Analysis, text: str) -> Routine | list[Problem]:
    """The code of a phrase, or of several with semicolons between. Failing that, the errors."""
    problems, routine = Problems(), Routine()
    with problems, analysis.aside(problems):
        definition, scope = _as_definition(text, problems), Scope()
        body = Body(analysis, scope).read(definition.body)
        routine.body = [*scope.prelude, *body]
        finish_reading(analysis, routine, definition.preamble)
    return problems.errors() or routine


def _as_definition(text: str, problems: Problems) -> Definition:
    file = source_from_text("<phrase>", f"To do:\n\t{_laid_out(text.strip())}")
    if not text.strip():
        raise Mistake(messages.NOT_ONE_PHRASE.at(Span(file, 0, 0)))
    section = sections_of(file, problems)[0]
    items = section.items
    for error in section.problems.errors():
        raise Mistake(error)
    match items:
        case [Definition(body=[_, *_]) as definition]:
            return definition
    raise Mistake(messages.NOT_ONE_PHRASE.at(Span(file, 0, 0)))


def _laid_out(line: str) -> str:
    """In `repeat through the Table of Fish: say name entry`, the block is the rest of the line."""
    depth = 1

    def with_line_break(found: re.Match[str]) -> str:
        nonlocal depth
        depth += found[1] == ":"
        return f"{found[1]}\n" + "\t" * depth if found[1] else found[0]

    return re.sub(r'"[^"]*"|([:;])(?!\d)\s*', with_line_break, line)


def finish_reading(analysis: Analysis, routine: Routine, words: Words) -> None:
    """Read the texts in a routine. Nothing is kept, as every game of the story shares the world."""
    analysis.waiting.append(routine)
    while analysis.waiting:
        (each := analysis.waiting.popleft()).prepare()
        for made in products_of(each.body):
            if isinstance(made, Template):
                analysis.waiting.append(made.routine)
            elif isinstance(made, PastCondition):
                raise Mistake(messages.PAST_EVALUATED.at(words))
