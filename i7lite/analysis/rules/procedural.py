"""Procedural rules, which older stories used to ignore, replace and move other rules."""

from __future__ import annotations

from i7lite.analysis.phrases import fragments
from i7lite.analysis.rules.listing import move, override, rule_named
from i7lite.analysis.rules.running_order import Ordering
from i7lite.analysis.rules.stems import split_name
from i7lite.analysis.state import Analysis
from i7lite.model import ir
from i7lite.model.kinds import TRUTH
from i7lite.model.routines import Routine
from i7lite.problems import Fix, Mistake, fixes, messages
from i7lite.source import Words, spelling, without_article
from i7lite.syntax import structure_nodes as nodes
from i7lite.wording import after, fits, match, matches


def obey(analysis: Analysis, ordering: Ordering, definition: nodes.Definition) -> None:
    words = without_article(split_name(definition.preamble)[0])
    found = match("procedural rule when/while (condition)", words)
    if not (found or fits("procedural rule", words)):
        raise Mistake(messages.PROCEDURAL_RULE.at(words))
    tests = [_test(analysis, *found)] if found else []
    _obey_block(analysis, ordering, definition.body, tests)
    fix = _as_sentences(definition, found or ())
    analysis.problems.add(messages.OLD_PROCEDURAL_RULE.at(definition.preamble, fix=fix))


def _as_sentences(definition: nodes.Definition, conditions: tuple[Words, ...]) -> Fix | None:
    """For a rule that only ignores others, each perhaps after a one-line `if`."""
    sentences, last = [], definition.preamble
    for node in definition.body:
        tests = conditions
        if isinstance(node, nodes.If) and node.inline and not (node.unless or node.otherwise):
            tests, node = (*tests, node.condition), node.then[0]
        ignored, last = after("ignore", node.words), node.words
        if not ignored:
            return None
        written = [fixes.as_typed(each) for each in tests]
        when = " and ".join(f"({each})" for each in written) if written[1:] else "".join(written)
        rule = spelling(without_article(ignored))
        sentences.append(f"The {rule} does nothing{when and ' when '}{when}")
    whole = fixes.with_stop(definition.preamble + last)
    return fixes.reworded(whole, " ".join(f"{each}." for each in sentences))


def _test(analysis: Analysis, words: Words) -> ir.Expr:
    return ir.Invoke(fragments.condition(analysis, words), [], TRUTH)


def _obey_block(
    analysis: Analysis, ordering: Ordering, block: nodes.Block, tests: list[ir.Expr]
) -> None:
    for node in block:
        if isinstance(node, nodes.If):
            test = _test(analysis, node.condition)
            holds, fails = (ir.Not(test), test) if node.unless else (test, ir.Not(test))
            _obey_block(analysis, ordering, node.then, [*tests, holds])
            _obey_block(analysis, ordering, node.otherwise, [*tests, fails])
        elif not _obey_step(analysis, ordering, node.words, tests):
            raise Mistake(messages.PROCEDURAL_PHRASE.at(node.words))


def _obey_step(analysis: Analysis, ordering: Ordering, words: Words, tests: list[ir.Expr]) -> bool:
    world = analysis.world
    when = None
    if tests:
        when = Routine()
        when.body = [ir.Return(ir.And(tests))]
    if ignored := after("ignore", words):
        override(world, rule_named(analysis, ignored), when, None)
        return True
    for new, old in matches("substitute (new) for (old)", words):
        if new[-1] == "rule":
            override(world, rule_named(analysis, old), when, rule_named(analysis, new))
            return True
    for position in () if tests else ("before", "after"):
        if found := match(f"move (rule) to {position} (anchor)", words):
            rule, anchor = (rule_named(analysis, name) for name in found)
            for book in [each for each in world.rulebooks.values() if anchor in each.places]:
                move(ordering, book, rule, position, anchor)
            return True
    return False
