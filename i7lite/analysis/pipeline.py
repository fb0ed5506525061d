"""The order of analysis. Each step may use whatever those before it have named or settled."""

from __future__ import annotations

from i7lite.analysis.assertions import Assertions
from i7lite.analysis.excess import EXHAUSTION, exhaustion
from i7lite.analysis.phrases.defined_adjectives import define_adjective
from i7lite.analysis.phrases.definitions import DefinedPhrase, check_phrase, define_phrase
from i7lite.analysis.phrases.phrasebook import phrasebook_of
from i7lite.analysis.phrases.reader import Reader
from i7lite.analysis.phrases.remarks import report_remarks
from i7lite.analysis.phrases.scope import Scope
from i7lite.analysis.rules import Rules
from i7lite.analysis.understanding import check_topics, understand
from i7lite.analysis.withdrawn import supply_withdrawn_actions
from i7lite.model.entities import Equation
from i7lite.model.world import World
from i7lite.problems import TooLarge
from i7lite.source import SourceFile
from i7lite.syntax.outline import read_outline
from i7lite.syntax.structure_nodes import Definition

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
    if outline.incomplete:  # every name from the missing extension would be an error too
        return
    if file.is_for_release:
        world.is_release = True
        world.grammar.testing.clear()
    assertions = Assertions(world, outline, file)
    rules = Rules(world)
    assertions.create()
    supply_withdrawn_actions(world, outline)
    defined = _name_definitions(
        world, rules, [e for e in outline.items if isinstance(e, Definition)]
    )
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
    rules.check()
    report_remarks(world)


def _name_definitions(
    world: World, rules: Rules, definitions: list[Definition]
) -> list[DefinedPhrase]:
    phrasebook_of(world).add_library()
    defined = []
    for definition in definitions:
        if definition.is_adjective:
            with world.problems:
                define_adjective(world, definition)
    for definition in definitions:
        with world.problems:
            if definition.is_adjective:
                continue
            if definition.preamble[0] == "to":
                defined.append(define_phrase(world, definition))
            else:
                rules.name(definition)
    return defined


def _check_equations(world: World) -> None:
    named = (each for found in world.names.values() for each in found if isinstance(each, Equation))
    for equation in dict.fromkeys(named):
        from i7lite.analysis.equations import check_equation

        with world.problems:
            check_equation(world, equation, Reader(world, Scope()).reading)


def read_routines(world: World) -> None:
    """Read all the wording that was put off. Reading one routine may add others."""
    for routine in world.routines:
        with world.problems:
            routine.prepare()
