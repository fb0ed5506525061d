"""The order of analysis. Each step may use whatever those before it have named or settled."""

from __future__ import annotations

from typing import TYPE_CHECKING

from i7lite.analysis.assertions import Assertions
from i7lite.analysis.exhaustion import EXHAUSTION, exhaustion
from i7lite.analysis.missing_extensions import keep_own_errors
from i7lite.analysis.phrases.definitions.defined_adjectives import define_adjective
from i7lite.analysis.phrases.definitions.to_phrases import (
    DefinedPhrase,
    check_phrase,
    define_phrase,
)
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.phrasebook import phrasebook_of
from i7lite.analysis.phrases.reading.remarks import report_remarks
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.rules import Rules
from i7lite.analysis.understanding import check_topics, understand
from i7lite.analysis.withdrawn import supply_withdrawn_actions
from i7lite.model.entities import Equation
from i7lite.model.world import World
from i7lite.problems import TooLarge
from i7lite.source import SourceFile
from i7lite.syntax.declaration_nodes import Translation
from i7lite.syntax.outline import read_outline
from i7lite.syntax.structure_nodes import Definition, Outline

if TYPE_CHECKING:
    from i7lite.analysis.inform6 import Inform6

_MEMORY_TO_REPORT_WITH = 50_000_000


def analyse(world: World, file: SourceFile, folders: list[str]) -> None:
    reserve = bytes(_MEMORY_TO_REPORT_WITH)  # never touched, so it costs only addresses
    try:
        _analyse(world, file, folders)
        world.problems.check_count()
    except TooLarge as excess:
        world.problems.cut_short(excess.problem)
    except EXHAUSTION as error:
        del reserve
        world.problems.cut_short(exhaustion(error, file))


def _analyse(world: World, file: SourceFile, folders: list[str]) -> None:
    outline = read_outline(file, world.problems, folders)
    from_reading = world.problems.in_source_order()
    try:
        _analyse_outline(world, file, outline)
    finally:
        if outline.incomplete:
            keep_own_errors(world, from_reading)


def _analyse_outline(world: World, file: SourceFile, outline: Outline) -> None:
    world.extension_files = outline.extension_files
    if file.is_for_release:
        world.is_release = True
        world.grammar.testing.clear()
    assertions = Assertions(world, outline, file)
    rules = Rules(world)
    assertions.create()
    supply_withdrawn_actions(world, outline)
    definitions = [each for each in outline.items if isinstance(each, Definition)]
    inform6 = _inform6_of(world, outline, definitions, assertions.translations)
    defined = _name_definitions(world, rules, definitions, inform6)
    assertions.relate()
    assertions.complete()

    phrasebook = phrasebook_of(world)
    phrasebook.add_library()  # again, for those that assertions have made, such as a unit's parts
    phrasebook.is_complete = True
    for phrase in defined:
        check_phrase(phrase)
    rules.place(assertions.rule_sentences, assertions.kinds_of_action)
    understand(world, assertions.understandings)
    _check_equations(world)
    read_routines(world)
    check_topics(world)
    read_routines(world)  # topics may have added some
    while inform6 and inform6.link():
        read_routines(world)  # those that `(+ ... +)` has added
    if inform6:
        inform6.finish()
    rules.check()
    report_remarks(world)


def _inform6_of(
    world: World, outline: Outline, definitions: list[Definition], translations: list[Translation]
) -> Inform6 | None:
    """A use option's constant matters only if there is other Inform 6 to see it."""
    is_named = any(each.language for each in translations)
    if not (outline.inclusions or is_named or any(each.inform6 for each in definitions)):
        return None
    from i7lite.analysis.inform6 import Inform6

    return Inform6(world, outline, translations)


def _name_definitions(
    world: World, rules: Rules, definitions: list[Definition], inform6: Inform6 | None
) -> list[DefinedPhrase]:
    phrasebook_of(world).add_library()
    defined = []
    for definition in definitions:
        if definition.is_adjective:
            with world.problems:
                define_adjective(world, definition, inform6.read_adjective if inform6 else None)
    for definition in definitions:
        with world.problems:
            if definition.is_adjective:
                continue
            if inform6 and definition.inform6:
                defined.append(inform6.define_phrase(definition))
            elif definition.preamble[0] == "to":
                defined.append(define_phrase(world, definition))
            else:
                rules.name(definition)
    return defined


def _check_equations(world: World) -> None:
    named = (each for found in world.names.values() for each in found if isinstance(each, Equation))
    for equation in dict.fromkeys(named):
        from i7lite.analysis.equations import check_equation

        with world.problems:
            check_equation(world, equation, PhraseReader(world, Scope()).reading)


def read_routines(world: World) -> None:
    """Read all the wording that was put off. Reading one routine may add others."""
    for routine in world.routines:
        with world.problems:
            routine.prepare()
