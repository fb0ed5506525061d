"""The order of analysis. Each step may use whatever those before it have named or settled."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from i7lite.analysis.assertions import Assertions
from i7lite.analysis.exhaustion import EXHAUSTION, exhaustion
from i7lite.analysis.phrases.definitions.defined_adjectives import define_adjective
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.rules import Rules
from i7lite.analysis.rules.events import check_scheduled
from i7lite.analysis.state import Analysis
from i7lite.analysis.understanding import check_topics, understand
from i7lite.analysis.withdrawn import supply_withdrawn_actions
from i7lite.model.entities import Equation
from i7lite.problems import TooLarge
from i7lite.source import SourceFile
from i7lite.syntax.declaration_nodes import Translation
from i7lite.syntax.structure_nodes import Definition, Outline

if TYPE_CHECKING:
    from i7lite.analysis.inform6 import Inform6
    from i7lite.analysis.phrases.definitions.to_phrases import DefinedPhrase

# Never touched, so it costs only addresses. In a browser it would cost the memory itself.
_MEMORY_TO_REPORT_WITH = 0 if sys.platform == "emscripten" else 50_000_000


def analyse(analysis: Analysis, file: SourceFile, folders: list[str]) -> None:
    within_limits(analysis, file, lambda: _analyse(analysis, file, folders))


def within_limits(analysis: Analysis, file: SourceFile, read: Callable[[], None]) -> None:
    reserve = bytes(_MEMORY_TO_REPORT_WITH)
    try:
        read()
        analysis.problems.check_count()
    except TooLarge as excess:
        analysis.problems.cut_short(excess.problem)
    except EXHAUSTION as error:
        del reserve
        analysis.problems.cut_short(exhaustion(error, file))


def _analyse(analysis: Analysis, file: SourceFile, folders: list[str]) -> None:
    outline = analysis.read_outline(file, folders)
    from_reading = analysis.problems.in_source_order()
    try:
        _analyse_outline(analysis, file, outline)
    finally:
        if outline.incomplete:
            from i7lite.analysis.missing_extensions import keep_own_errors

            keep_own_errors(analysis, from_reading)


def _analyse_outline(analysis: Analysis, file: SourceFile, outline: Outline) -> None:
    definitions = [each for each in outline.items if isinstance(each, Definition)]
    is_well_formed = not (analysis.problems.has_errors or outline.incomplete)
    analysis.world.story_file = file
    analysis.world.extension_files = outline.extension_files
    if file.is_for_release:
        analysis.world.is_release = True
        analysis.world.grammar.testing.clear()
    assertions = Assertions(analysis, outline, file)
    rules = Rules(analysis)
    analysis.editable = rules if is_well_formed else None
    assertions.create()
    supply_withdrawn_actions(analysis, outline)
    inform6 = _inform6_of(analysis, outline, definitions, assertions.translations)
    if inform6:
        analysis.editable = None
    defined = _name_definitions(analysis, rules, definitions, inform6)
    assertions.relate()
    assertions.complete()

    phrasebook = analysis.phrasebook
    phrasebook.add_library()  # again, for those that assertions have made, such as a unit's parts
    phrasebook.is_complete = True
    for phrase in defined:
        phrase.check()
    rules.place(assertions.rule_sentences, assertions.kinds_of_action)
    understand(analysis, assertions.understandings)
    _check_equations(analysis, assertions.equations)
    analysis.end_declarations()
    read_bodies(analysis, inform6)


def read_bodies(analysis: Analysis, inform6: Inform6 | None = None) -> None:
    analysis.read_waiting()
    check_topics(analysis)
    analysis.read_waiting()  # topics may have added some
    while inform6 and inform6.link():
        analysis.read_waiting()  # those that `(+ ... +)` has added
    if inform6:
        inform6.finish()
    check_scheduled(analysis)


def _inform6_of(
    analysis: Analysis,
    outline: Outline,
    definitions: list[Definition],
    translations: list[Translation],
) -> Inform6 | None:
    """A use option's constant matters only if there is other Inform 6 to see it."""
    is_named = any(each.language for each in translations)
    if not (outline.inclusions or is_named or any(each.inform6 for each in definitions)):
        return None
    from i7lite.analysis.inform6 import Inform6

    return Inform6(analysis, outline, translations)


def _name_definitions(
    analysis: Analysis, rules: Rules, definitions: list[Definition], inform6: Inform6 | None
) -> list[DefinedPhrase]:
    analysis.phrasebook.add_library()
    defined = []
    for definition in definitions:
        if definition.is_adjective:
            with analysis.problems:
                define_adjective(analysis, definition, inform6.read_adjective if inform6 else None)
    for definition in definitions:
        with analysis.problems:
            if definition.is_adjective:
                continue
            if inform6 and definition.inform6:
                defined.append(inform6.define_phrase(definition))
            elif definition.preamble[0] == "to":
                from i7lite.analysis.phrases.definitions.to_phrases import define_phrase

                defined.append(define_phrase(analysis, definition))
            else:
                rules.name(definition)
    return defined


def _check_equations(analysis: Analysis, equations: list[Equation]) -> None:
    for equation in equations:
        from i7lite.analysis.equations import check_equation

        with analysis.problems:
            check_equation(analysis.world, equation, PhraseReader(analysis, Scope()).reading)
