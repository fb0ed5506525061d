"""Giving an object or a kind another name, from an `Understand` sentence."""

from __future__ import annotations

from i7lite.analysis.state import Analysis
from i7lite.analysis.understanding.lines import check_one_multiple, warn_of_numbers_among_words
from i7lite.analysis.understanding.meanings import SomeOfKind
from i7lite.analysis.understanding.ordering import insert_longest_first
from i7lite.model.entities import Instance
from i7lite.model.grammar import Line, Literal, gives_value
from i7lite.model.kinds import Kind
from i7lite.model.routines import Routine
from i7lite.problems import messages


def add_name(analysis: Analysis, owner: Instance | Kind | SomeOfKind, line: Line) -> None:
    first = line.elements[0]
    choices = first.words if isinstance(first, Literal) and len(line.elements) == 1 else ()
    if len(choices) != 1:
        check_one_multiple(line)
        warn_of_numbers_among_words(analysis, line)
        if sum(map(gives_value, line.elements)) > 1:
            analysis.problems.add(messages.NAME_WITH_TWO_VALUES.at(line.where))
    if isinstance(owner, SomeOfKind):
        line.condition = _of_item_described(owner.test, line.condition)
        owner = owner.kind
    synonyms = analysis.world.grammar.synonyms_of(owner)
    if len(choices) == 1 and not (line.condition or line.plural):
        synonyms.words += choices
    else:
        insert_longest_first(analysis, synonyms.phrases, line)


def _of_item_described(test: Routine, condition: Routine | None) -> Routine:
    return Routine.native(
        lambda g: test.run(g, g.item_described) and (condition is None or condition.run(g))
    )
