"""Reading the values, conditions and descriptions that stand outside any rule.

Anything that may mention a name declared later is put off: it is a routine, read once every name
is known.
"""

from typing import Any, NamedTuple

from i7lite.analysis.phrases.actions import patterns
from i7lite.analysis.phrases.actions.action_names import action_named
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.descriptions.specificity import Rank, compare_ranks, rank_of
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.callings import declare_callings
from i7lite.analysis.phrases.reading.citations import citation_of
from i7lite.analysis.phrases.reading.conversions import convert
from i7lite.analysis.phrases.reading.diagnosis import required_condition
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.texts import say
from i7lite.analysis.state import Analysis
from i7lite.model import ir
from i7lite.model.kinds import TEXT, VALUE, Kind
from i7lite.model.routines import Routine, Template
from i7lite.model.rules import Action
from i7lite.source import Word, Words, is_text, without_article


class Constant(NamedTuple):
    """A value that is known before play."""

    value: Any
    kind: Kind


def constant(analysis: Analysis, words: Words, kind: Kind | None = None) -> Constant | None:
    """A value outside any rule, where it may have a spare article, as in `a 3`."""
    if not words:
        return None
    if len(words) == 1 and is_text(words[0]) and kind in (None, VALUE, TEXT):
        return Constant(text(analysis, words[0]), TEXT)
    r, wanted = PhraseReader(analysis, Scope()), kind or VALUE
    made_before = analysis.products_made
    found = r.reading(words, wanted) or r.reading(without_article(words), wanted)
    read = [found] if found else []  # which may be a constant's name
    if isinstance(found, ir.Global) and found.variable.constant:
        initial = found.variable.initial
        found = None if initial is None else ir.Const(initial, found.kind)
    if isinstance(found, ir.Const) and kind:
        converted = convert(analysis.world, found, kind)
        found = converted if isinstance(converted, ir.Const) else None
    if not isinstance(found, ir.Const):
        return None
    analysis.keep([found, *read], made_before)
    return Constant(found.value, found.kind)


def text(analysis: Analysis, word: Word) -> str | Template:
    found = say.stored_text(PhraseReader(analysis, Scope()), word)
    analysis.keep_declared_text(word, found)
    return found


def condition(analysis: Analysis, words: Words) -> Routine:
    """A routine that takes nothing, and tests a condition."""
    return relation_test(analysis, words, [])


def relation_test(analysis: Analysis, words: Words, terms: list[tuple[Words, Kind]]) -> Routine:
    """A routine that tests a condition about some named values."""

    def analyse(routine: Routine) -> None:
        scope = Scope()
        routine.parameters = [
            scope.declare(without_article(name), kind) if name else ir.Local("", kind)
            for name, kind in terms
        ]
        r = PhraseReader(analysis, scope)
        test = declare_callings(r, required_condition(r, words, is_proviso=True), words)
        routine.body = [*scope.prelude, ir.Return(test)]

    analysis.waiting.append(routine := Routine(words, analyse))
    return routine


class Descriptor(NamedTuple):
    """A description: of one `value`, or of a kind, with a `test` if it says more than that."""

    kind: Kind
    value: Any
    test: Routine | None
    rank: Rank
    is_of_kind: bool  # unlike `open` or `the open box`
    has_clause: bool


def describe(analysis: Analysis, words: Words) -> Descriptor | None:
    r = PhraseReader(analysis, scope := Scope())
    for noun in propositions.nouns(r, words):
        term = ir.Local("", noun.domain)
        test = propositions.matches(r, noun, term)
        if test is None:
            continue
        value = noun.value.value if isinstance(noun.value, ir.Const) else None
        routine = None
        if noun.adjectives or noun.clauses or (noun.value and value is None):
            routine = Routine(words)
            routine.parameters = [term]
            test = declare_callings(r, test, words)
            routine.body = [*scope.prelude, ir.Return(test)]
            analysis.keep(routine.body)
        analysis.mentions.note_all([citation_of(noun)])
        is_of_kind = noun.kind is not None and noun.value is None
        rank = rank_of(r, noun)
        return Descriptor(noun.domain, value, routine, rank, is_of_kind, bool(noun.clauses))
    return None


def compare_descriptions(one: Descriptor, other: Descriptor) -> int:
    """Positive if the first is the more specific."""
    return compare_ranks(one.rank, other.rank)


def find_action(analysis: Analysis, words: Words) -> Action | None:
    return action_named(PhraseReader(analysis, Scope()), words)


def is_action(analysis: Analysis, words: Words) -> bool:
    return patterns.pattern(PhraseReader(analysis, Scope()), words) is not None
