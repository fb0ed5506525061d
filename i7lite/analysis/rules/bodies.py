"""The two routines of a rule: its guard, which says whether it applies, and its body."""

from __future__ import annotations

from functools import partial

from i7lite.analysis.phrases.descriptions.propositions import conjunction
from i7lite.analysis.phrases.grammar import PhraseReader
from i7lite.analysis.phrases.reading.scope import Scope
from i7lite.analysis.phrases.statements.blocks import Body
from i7lite.analysis.phrases.statements.control import deciding
from i7lite.analysis.rules.preambles import Preamble, read_constraints
from i7lite.analysis.rules.stems import Stem
from i7lite.analysis.state import Analysis
from i7lite.model import ir
from i7lite.model.entities import Instance
from i7lite.model.kinds import VALUE
from i7lite.model.routines import Routine
from i7lite.model.rules import Action, Place, Rule
from i7lite.syntax.lexer import words_of
from i7lite.syntax.structure_nodes import Definition


def add_guard(rule: Rule, preamble: Preamble, scope: Scope) -> list[ir.Local]:
    """Give the rule its guard. The locals that this gives are passed on to the body."""
    passed = list(scope.visible().values())
    if any(test is not ir.TRUE for _, test in preamble.stages):
        rule.guard = Routine(rule.where)
        rule.guard.body = _guard_body(preamble, scope, passed)
        rule.tests = [
            (name, _stage(rule, scope, preamble, at))
            for at, (name, _) in enumerate(preamble.stages)
        ]
    scope.prelude = []
    pattern = preamble.pattern
    if pattern and preamble.tests_action_name and not (pattern.kinds or pattern.excluding):
        rule.actions = frozenset(pattern.actions)
    noun = pattern.nouns[0] if pattern and not pattern.excluding_all else None
    named = noun.value.value if noun and isinstance(noun.value, ir.Const) else None
    if isinstance(named, Instance) and named.kind.is_object and named.index >= 0:
        rule.noun = named
    return passed


def _guard_body(preamble: Preamble, scope: Scope, passed: list[ir.Local]) -> list[ir.Statement]:
    test = conjunction([each for _, each in preamble.stages])
    answer = ir.Pack(list(passed), VALUE) if passed else ir.TRUE
    return [*scope.prelude, ir.If(test, [ir.Return(answer)], [])]


def _stage(rule: Rule, scope: Scope, preamble: Preamble, last: int) -> Routine:
    """The guard as far as one stage, since that may use names from those before it."""
    routine = Routine(rule.where)
    tests = [each for _, each in preamble.stages[: last + 1]]
    routine.body = [*scope.prelude, ir.Return(ir.And(tests))]
    return routine


def analyse_body(
    analysis: Analysis,
    definition: Definition,
    scope: Scope,
    passed: list[ir.Local],
    routine: Routine,
) -> None:
    routine.parameters = passed
    body = Body(analysis, scope).read(definition.body)
    if scope.book and scope.book.default is not None:
        body += deciding(PhraseReader(analysis, scope), scope.book.default)
    routine.body = [*scope.prelude, *body]


def library_preamble(analysis: Analysis, rule: Rule) -> Preamble | None:
    book = rule.home
    if book is None or not (rule.pattern or isinstance(book.owner, Action)):
        return None
    owner = book.owner if isinstance(book.owner, Action) else None
    words = words_of(rule.pattern or f"an actor {owner and owner.name}")
    stem = Stem(None if owner else book, "check", Place.SORTED, words)
    return read_constraints(PhraseReader(analysis, Scope()), stem, words)


def guard_library_rules(analysis: Analysis) -> None:
    """Their patterns are read when first needed, which for most of them is never."""
    for rule in analysis.world.rules:
        if rule.pattern:
            rule.guard = Routine((), partial(_analyse_library_guard, analysis, rule))


def _analyse_library_guard(analysis: Analysis, rule: Rule, routine: Routine) -> None:
    preamble = library_preamble(analysis, rule)
    assert preamble is not None
    routine.body = _guard_body(preamble, preamble.reader.scope, [])
