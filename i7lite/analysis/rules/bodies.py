"""The two routines of a rule: its guard, which says whether it applies, and its body."""

from __future__ import annotations

from collections.abc import Iterator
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
from i7lite.model.rules import Action, Place, Rule, Stage
from i7lite.syntax.lexer import words_of
from i7lite.syntax.structure_nodes import Definition


def add_guard(rule: Rule, preamble: Preamble, scope: Scope) -> list[ir.Local]:
    """Give the rule its guard. The locals that this gives are passed on to the body."""
    passed = list(scope.visible().values())
    if any(each.test is not ir.TRUE for each in preamble.stages):
        rule.guard = Routine(rule.where)
        rule.guard.body = _guard_body(preamble, scope, passed)
        rule.first_failure = Routine(
            rule.where, partial(_find_failure, preamble.stages, scope.prelude)
        )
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
    test = conjunction([each.test for each in preamble.stages])
    answer = ir.Pack(list(passed), VALUE) if passed else ir.TRUE
    return [*scope.prelude, ir.If(test, [ir.Return(answer)], [])]


def _find_failure(stages: list[Stage], prelude: list[ir.Statement], routine: Routine) -> None:
    routine.body = [*prelude]
    for stage in (part for each in stages for part in _divided(each)):
        routine.body.append(ir.If(stage.test, [], [ir.Return(ir.Const(stage, VALUE))]))


def _divided(stage: Stage) -> Iterator[Stage]:
    """`when A and B` is a stage for A, and one for B."""
    if stage.role == "condition" and isinstance(stage.test, ir.And) and stage.test.sides:
        for test, words in zip(stage.test.operands, stage.test.sides, strict=True):
            yield from _divided(Stage("condition", test, words))
    else:
        yield stage


def analyse_body(
    analysis: Analysis,
    definition: Definition,
    scope: Scope,
    passed: list[ir.Local],
    routine: Routine,
) -> None:
    routine.parameters, scope = passed, scope.copy()  # it may be read again, after an edit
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
    shared: dict[object, Routine] = {}
    for rule in analysis.world.rules:
        if rule.pattern:
            guard = Routine((), partial(_analyse_library_guard, analysis, rule))
            home = rule.home and (rule.home.owner or rule.home)
            rule.guard = shared.setdefault((home, rule.pattern), guard)


def _analyse_library_guard(analysis: Analysis, rule: Rule, routine: Routine) -> None:
    preamble = library_preamble(analysis, rule)
    assert preamble is not None
    routine.body = _guard_body(preamble, preamble.reader.scope, [])
