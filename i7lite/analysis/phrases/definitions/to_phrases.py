"""The phrases that a story defines with `To ...`."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial

from i7lite.analysis.literals import read_literal
from i7lite.analysis.phrases.definitions.headings import (
    Heading,
    read_heading,
    read_parameter,
    read_result,
)
from i7lite.analysis.phrases.descriptions.specificity import compare_ranks, is_within, rank_of
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.matching.generics import bind, substitute
from i7lite.analysis.phrases.reading.conversions import default
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.reading.signatures import Parameter, Phrase, StoryPhrase
from i7lite.analysis.phrases.statements.blocks import Body
from i7lite.analysis.state import Analysis
from i7lite.model import ir, kinds
from i7lite.model.kinds import NO_VALUE, TRUTH, UNKNOWN, Fit, Kind
from i7lite.model.phrases import PhraseValue
from i7lite.model.routines import Routine
from i7lite.problems import Mistake, messages
from i7lite.source import Words, is_text, without_article
from i7lite.syntax import limits
from i7lite.syntax.structure_nodes import Definition
from i7lite.wording import Fixed, Wording


class DefinedPhrase(StoryPhrase):
    """Its parameters are read on first use, since they may use adjectives defined further on."""

    def __init__(self, analysis: Analysis, definition: Definition, heading: Heading) -> None:
        super().__init__(heading.role, heading.wording)
        self.where = definition.preamble
        self.options, self.exclusive_options = heading.options, heading.exclusive_options
        self.running_on, self.capitalised = heading.running_on, heading.capitalised
        self._analysis = analysis
        self._world = analysis.world
        self._definition = definition
        self._heading = heading
        self._versions: dict[tuple[object, ...], Routine] = {}

    def check(self) -> None:
        """Have its body read even if nothing uses it. A generic one is read for each use."""
        if not self.is_generic:
            self.routine_for({}, [])
        self.result  # noqa: B018

    @cached_property
    def parameters(self) -> list[Parameter]:
        found = []
        for name, words in self._heading.gaps:
            found.append(Parameter(UNKNOWN, name=name))
            with self._analysis.problems:
                r = PhraseReader(self._analysis, Scope())
                found[-1] = read_parameter(r, name, words, self._heading.letters)
        return found

    @cached_property
    def result(self) -> Kind:
        with self._analysis.problems:
            result = read_result(self._world, self._heading)
            self._analysis.mentions.note(self._heading.result, result)
            return result
        return UNKNOWN

    @cached_property
    def is_generic(self) -> bool:
        vague = (each.kind for each in self.parameters if each.kind.constructor != "description")
        return bool(self._heading.letters) or not all(map(kinds.is_definite, vague))

    def routine_for(self, letters: dict[str, Kind], given: list[Kind]) -> Routine:
        declared = [substitute(each.kind, letters) for each in self.parameters]
        if self.is_generic:
            self._analysis.has_side_effects = True  # the first use of a version has it read
            pairs = zip(declared, given, strict=True)
            declared = [each if kinds.is_definite(each) else actual for each, actual in pairs]
        key = (*declared, *sorted(letters.items()))
        if key not in self._versions:
            if len(self._versions) >= (most := limits.PHRASE_VERSIONS):
                raise Mistake(messages.TOO_MANY_KINDS_FOR_PHRASE.at(self.where, limit=most))
            routine = Routine(self.where, partial(self._analyse, dict(letters), declared))
            self._versions[key] = routine
            self._analysis.waiting.append(routine)
        return self._versions[key]

    def _analyse(self, letters: dict[str, Kind], declared: list[Kind], routine: Routine) -> None:
        scope = Scope()
        scope.letters = {
            name: letters.get(name, each.bound) for name, each in self._heading.letters.items()
        }
        scope.is_generic, scope.phrase = self.is_generic, self
        scope.result = substitute(self.result, letters)
        for parameter, kind in zip(self.parameters, declared, strict=True):
            named = parameter.name and scope.declare(parameter.name, kind)
            routine.parameters.append(named or ir.Local("", kind))
        scope.options = {option: ir.Local("", TRUTH) for option in self.options}
        routine.parameters += scope.options.values()
        body = self.read_body(scope, routine.parameters)
        if scope.result is not NO_VALUE:
            body.append(ir.Return(default(self._world, scope.result)))
        routine.body = [*scope.prelude, *body]

    def read_body(self, scope: Scope, parameters: list[ir.Local]) -> list[ir.Statement]:
        return Body(self._analysis, scope).read(self._definition.body)

    def as_value(self) -> PhraseValue:
        self.users.add(None)
        taken = [substitute(each.kind, {}) for each in self.parameters]
        kind = kinds.phrase_from(tuple(taken), substitute(self.result, {}))
        value = PhraseValue(" ".join(self._heading.name), kind, Routine.native(lambda *_: None))
        if self.is_generic:
            value.specialise = self._specialised
        else:
            value.routine = self.routine_for({}, taken)
        return value

    def _specialised(self, wanted: Kind) -> PhraseValue | None:
        if len(wanted.parts) != len(self.parameters) + 1:
            return None
        letters: dict[str, Kind] = {}
        for parameter, kind in zip(self.parameters, wanted.parts, strict=False):
            bind(parameter.kind, kind, letters)
        taken = list(wanted.parts[:-1])
        kind = kinds.phrase_from(tuple(taken), substitute(self.result, letters))
        return PhraseValue(" ".join(self._heading.name), kind, self.routine_for(letters, taken))


def define_phrase(
    analysis: Analysis,
    definition: Definition,
    make: Callable[[Analysis, Definition, Heading], DefinedPhrase] = DefinedPhrase,
) -> DefinedPhrase:
    world = analysis.world
    heading = read_heading(definition.preamble)
    _check_masks_no_relation(analysis, heading.wording, definition.preamble)
    phrase = make(analysis, definition, heading)
    analysis.mentions.note_definition(heading.words, phrase)
    phrasebook = analysis.phrasebook
    if len(phrasebook.family(phrase.role, phrase.wording).phrases) >= limits.OVERLOADS:
        raise Mistake(messages.TOO_MANY_DEFINITIONS.at(definition.preamble, limit=limits.OVERLOADS))
    phrasebook.add(phrase, partial(_goes_before, analysis, phrase))
    if name := without_article(heading.name):
        if world.find(name, PhraseValue):
            raise Mistake(messages.PHRASE_NAME_TAKEN.at(name))
        if read_literal(world, name) or any(map(is_text, name)):
            raise Mistake(messages.PHRASE_NAMED_AS_VALUE.at(name))
        if phrase.is_generic and not heading.letters:
            raise Mistake(messages.GENERIC_PHRASE_NAMED.at(name))
        world.define(name, value := phrase.as_value())
        analysis.mentions.note_definition(name, value)
    return phrase


def _check_masks_no_relation(analysis: Analysis, wording: Wording, preamble: Words) -> None:
    """`To decide whether (X - thing) is in (Y - thing)` would take over every `is in`."""
    match wording:
        case (None, Fixed(choices=("is",)), *between, None) if all(between):
            preposition = tuple("/".join(word.choices) for word in between if word)
            if preposition in analysis.world.verbs.prepositions:
                analysis.problems.add(
                    messages.PHRASE_HIDES_RELATION.at(preamble, preposition=" ".join(preposition))
                )


def _goes_before(analysis: Analysis, phrase: Phrase, other: Phrase) -> bool:
    pairs = list(zip(phrase.parameters, other.parameters, strict=True))
    if not all(_is_as_narrow(analysis, ours, theirs) for ours, theirs in pairs):
        return False
    results = phrase.result, other.result
    must_agree = phrase.role == "value" and other.where and all(map(kinds.is_definite, results))
    if must_agree and kinds.common_kind(*results) is None:
        analysis.problems.add(
            messages.RESULTS_DISAGREE.at(
                phrase.where,
                result=results[0].with_article,
                other=results[1].with_article,
                note=other.where,
            )
        )
    return True


def _is_as_narrow(analysis: Analysis, ours: Parameter, theirs: Parameter) -> bool:
    if theirs.condition is None:
        kind = ours.condition.domain if ours.condition else ours.kind
        return kinds.fit(kind, theirs.kind) is Fit.ALWAYS
    if ours.condition is None:
        return False
    r = PhraseReader(analysis, Scope())
    one, other = rank_of(r, ours.condition), rank_of(r, theirs.condition)
    if ours.condition.value or theirs.condition.value:
        return compare_ranks(one, other) >= 0
    return is_within(one, other) and one.length >= other.length
