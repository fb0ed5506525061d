"""The adjectives that a story defines with `Definition:`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from i7lite.analysis.kind_names import read_kind
from i7lite.analysis.names import find_instance
from i7lite.analysis.phrases.descriptions import relations
from i7lite.analysis.phrases.descriptions.determiners import COMPOUNDS
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.brackets import split_aside
from i7lite.analysis.phrases.reading.callings import declare_callings
from i7lite.analysis.phrases.reading.conversions import inner_kind
from i7lite.analysis.phrases.reading.diagnosis import diagnose, required_condition, required_value
from i7lite.analysis.phrases.reading.local_names import check_local_name
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.reading.signatures import InlinePhrase
from i7lite.analysis.phrases.statements.blocks import Body
from i7lite.analysis.state import Analysis
from i7lite.model import english, ir, kinds, primitives
from i7lite.model.entities import Adjective, Instance, Property, Sense
from i7lite.model.kinds import TRUTH, Kind
from i7lite.model.routines import Routine
from i7lite.model.verbs import Meaning
from i7lite.model.world import World
from i7lite.problems import Mistake, fixes, messages, quoted
from i7lite.source import ARTICLES, Words, is_text, without_article
from i7lite.syntax.structure_nodes import Definition
from i7lite.wording import match, matches

_MEASURE = "if/unless its/his/her/their (property) is/are (threshold) or more/less"


def define_adjective(
    analysis: Analysis,
    definition: Definition,
    read_inform6: Callable[[Words, Kind, Routine], None] | None = None,
) -> None:
    world, words = analysis.world, definition.preamble
    head, _ = match("(head) if/unless (condition)", words) or (words, ())
    test = words[len(head) :]
    subject, names = match("(subject) is/are (adjective)", head) or (head, ())
    if not names or names[-1] in ("if", "unless") or bool(test) == bool(definition.body):
        analysis.doubtful.update(names or head[1:])
        raise Mistake(messages.DEFINITION_MISWORDED.at(words))
    name, opposite = map(_adjective, match("(one) rather than (other)", names) or (names, ()))
    subject, called = split_aside(subject, "called")
    check_local_name(called)
    domain = _domain(analysis, subject, names)
    analysis.mentions.note(subject, domain)
    kind = domain if isinstance(domain, Kind) else domain.kind
    if read_inform6 and definition.inform6:
        routine = Routine(words, partial(read_inform6, test, kind))
    else:
        routine = Routine(words, partial(_analyse, analysis, definition, kind, called, test))
    analysis.waiting.append(routine)
    measured = _measurement(world, test)
    if found := match("if/unless its (property) is not (value)", test):
        fix = fixes.reworded(test, "{} the {} of it is not {}", test[:1], *found)
        analysis.problems.add(messages.OLD_IF_ITS_IS_NOT.at(test, fix=fix))
    measure = measured and measured[0]
    analysis.mentions.note(test, measure)
    _add_sense(analysis, name, Sense(domain, test=routine, measure=measure, where=words))
    if opposite:
        _add_sense(analysis, opposite, Sense(domain, test=routine, value=False, where=words))
    if measured and len(name) > 1:
        raise Mistake(messages.MEASURE_NOT_ONE_WORD.at(name))
    if measured and (called or test[0] == "unless"):
        raise Mistake(messages.MEASURE_WITH_UNLESS.at(words))
    if measured:
        _add_degrees(analysis, name[0], measured[0], measured[2])


def _adjective(words: Words) -> Words:
    """An article is no part of it: `a marrow is the winner if ...` defines "winner"."""
    name = without_article(words)
    if name and (
        name[0] in ARTICLES or any(is_text(word) or word in (",", "(", "{") for word in name)
    ):
        raise Mistake(messages.IMPOSSIBLE_ADJECTIVE.at(words))
    return name


def _add_sense(analysis: Analysis, name: Words, sense: Sense) -> None:
    """A story may redefine a built-in adjective or an extension's, but not one of its own."""
    adjective = analysis.world.find(name, Adjective)
    for other in adjective.senses if adjective else ():
        is_own = other.test and other.where and other.where[0].file is name[0].file
        if is_own and other.domain is sense.domain:
            analysis.problems.add(
                messages.ADJECTIVE_DEFINED_TWICE.at(
                    sense.where, name=quoted(name), note=other.where
                )
            )
    analysis.world.add_sense(name, sense)
    analysis.mentions.note_definition(name, analysis.world.find(name, Adjective))


def _domain(analysis: Analysis, words: Words, names: Words) -> Kind | Instance:
    world = analysis.world
    if words in COMPOUNDS:
        return COMPOUNDS[words][1]
    kind = read_kind(world, words) if words else None
    instance = find_instance(world, without_article(words)) if words else None
    is_synonym = kind and not world.find(without_article(words), Kind)
    found = instance if instance and (kind is None or is_synonym) else kind
    if found in kinds.VAGUE_KINDS[1:] or found is kinds.TOPIC:
        raise Mistake(messages.ADJECTIVE_FOR_VAGUE_KIND.at(words))
    if not found:
        mistake = diagnose(PhraseReader(analysis, Scope()), words or names, "description")
        analysis.doubtful.update(names)
        if isinstance(mistake, Mistake) and mistake.problem.name == "not-understood":
            raise Mistake(messages.ADJECTIVE_FOR_DESCRIPTION.at(words))
        raise mistake
    return found


def _measurement(world: World, test: Words) -> tuple[Property, Words, str] | None:
    """The parts of `if its height is 6 feet or more`."""
    for name, threshold in matches(_MEASURE, test):
        if prop := world.find(name, Property):
            return prop, threshold, ">" if test[-1] == "more" else "<"
    return None


def _analyse(
    analysis: Analysis,
    definition: Definition,
    kind: Kind,
    called: Words,
    test: Words,
    routine: Routine,
) -> None:
    scope = Scope()
    scope.it = scope.declare(without_article(called), kind) if called else ir.Local("", kind)
    scope.result = TRUTH
    routine.parameters = [scope.it]
    r = PhraseReader(analysis, scope)
    if measured := _measurement(analysis.world, test):
        prop, words, direction = measured
        held, threshold = (
            ir.PropertyOf(prop, scope.it, prop.kind),
            required_value(r, words, prop.kind),
        )
        if not isinstance(threshold, ir.Const) or not (
            prop.kind.is_arithmetic or prop.kind.enumerated
        ):
            raise Mistake(messages.MEASURE_NOT_CONSTANT.at(words))
        reaches = relations.compare(r, direction + "=", held, threshold)
        found: ir.Expr = ir.And([r.call(primitives.PROVIDES, scope.it, prop), reaches])
    elif test:
        found = declare_callings(r, required_condition(r, test[1:], is_proviso=True), test)
    else:
        found = ir.FALSE
    body = Body(analysis, scope).read(definition.body)
    answer = ir.Return(ir.Not(found) if test[:1] == ("unless",) else found)
    routine.body = [*scope.prelude, *body, answer]


def _add_degrees(analysis: Analysis, adjective: str, prop: Property, direction: str) -> None:
    comparative = f"{english.comparative(adjective)} than"
    relation = relations.property_comparison(
        PhraseReader(analysis, Scope()), comparative, prop, direction
    )
    analysis.world.verbs.add_preposition(comparative, Meaning(relation))

    def most(r: Reader, among: ir.Expr) -> ir.Expr:
        kind = inner_kind(among)
        wanted = kinds.OBJECT if kind is kinds.VALUE else kind
        return r.call(primitives.EXTREME, among, prop, direction == ">", wanted, kind=wanted)

    notation = f"{english.superlative(adjective)} (description of values)"
    analysis.phrasebook.add(InlinePhrase(analysis.world, "value", notation, most))
