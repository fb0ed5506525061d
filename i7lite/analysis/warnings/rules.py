"""Rules and phrases that can never run, and actions that nothing sets off."""

from __future__ import annotations

from itertools import pairwise

from i7lite.analysis.phrases.reading.brackets import split_aside
from i7lite.analysis.state import Analysis
from i7lite.analysis.warnings.usage import Usage
from i7lite.model import ir
from i7lite.model.rules import Action, Rule, Rulebook
from i7lite.problems import messages, quoted
from i7lite.source import ARTICLES, Words

_CIRCUMSTANCES = frozenset({"when", "while", "during", "in", "for", "from", "which", "that"})


def check_rules(analysis: Analysis) -> None:
    world = analysis.world
    for routine in world.routines:
        _check_block(analysis, routine.body)
    for book in world.rulebooks.values():
        if book.customised:
            _check_shadows(analysis, book)
    _check_stages(analysis)
    for action in world.actions.values():
        _check_blocked(analysis, action)


def _check_block(analysis: Analysis, block: list[ir.Statement]) -> None:
    ending: Words = ()
    for statement in block:
        is_new = statement.where and statement.where is not ending
        if ending and is_new and not _only_fails_again(ending, statement.where):
            analysis.problems.add(
                messages.UNREACHABLE_PHRASE.at(statement.where, ending=quoted(ending), note=ending)
            )
            return
        if _leaves(statement):
            ending = statement.where
        if isinstance(statement, ir.If):
            _check_block(analysis, statement.then)
            _check_block(analysis, statement.otherwise)
        elif isinstance(statement, (ir.While, ir.ForEach)):
            _check_block(analysis, statement.body)


def _only_fails_again(ending: Words, phrase: Words) -> bool:
    """Nothing is lost in `say "No." instead; rule fails`."""
    return "instead" in ending and " ".join(phrase) in ("rule fails", "stop", "stop the action")


def _leaves(statement: ir.Statement) -> bool:
    if isinstance(statement, ir.If):
        return any(map(_leaves, statement.otherwise)) and any(map(_leaves, statement.then))
    return isinstance(statement, (ir.Return, ir.Jump))


def _check_stages(analysis: Analysis) -> None:
    """An action that a rule always stops never gets to the rules of a later stage."""
    world = analysis.world
    books = [world.standard.before, world.standard.instead, world.standard.after]
    middle = [book for each in world.actions.values() for book in (each.check, each.carry_out)]
    reports = [action.report for action in world.actions.values()]
    final: dict[Words, Rule] = {}
    for book in (*books[:2], *middle, books[2], *reports):
        own = [(_subject(rule), rule) for rule in book.rules if rule.where]
        for subject, rule in own:
            if earlier := final.get(subject):
                analysis.problems.add(
                    messages.RULE_HIDDEN_BY_EARLIER_STAGE.at(
                        rule.where, earlier=quoted(earlier.where), note=earlier.where
                    )
                )
        if book in books[:2]:
            for subject, rule in own:
                if subject and _is_unconditional(rule, subject) and _always_decides(rule):
                    final.setdefault(subject, rule)


def _subject(rule: Rule) -> Words:
    """The preamble, without its articles or the words that name the stage."""
    words = split_aside(rule.where, "this", "is")[0]
    opening = 2 if words[:2] in (("instead", "of"), ("carry", "out")) else 1
    return tuple(word for word in words[opening:] if word not in ARTICLES)


def _is_unconditional(rule: Rule, subject: Words) -> bool:
    """Whether it depends on nothing that the action itself could change."""
    is_plain = rule.noun or len(subject) == 1 or subject[1:] == ("something",)
    return bool(is_plain) and _CIRCUMSTANCES.isdisjoint(subject)


def _check_shadows(analysis: Analysis, book: Rulebook) -> None:
    twins: dict[Words, list[Rule]] = {}
    for rule in book.rules:
        words = split_aside(rule.where, "this", "is")[0]
        if not words or "random" in words or words[0] == "this":
            continue
        key = (*(word for word in words[:-1] if word not in ARTICLES), words[-1])
        twins.setdefault(key, []).append(rule)
    for alike in twins.values():
        final = None
        for earlier, rule in pairwise(alike):
            if final := final or (earlier if _always_decides(earlier) else None):
                analysis.problems.add(messages.RULE_HIDDEN_BY_TWIN.at(rule.where, note=final.where))


def _always_decides(rule: Rule) -> bool:
    body = rule.body.body
    if rule.overrides or not (body and isinstance(body[-1], ir.Return)):
        return False
    exits = (node for node in rule.body.nodes() if isinstance(node, ir.Return))
    return all(each.value is ir.TRUE for each in exits)


def _check_blocked(analysis: Analysis, action: Action) -> None:
    blocks = [
        each for each in action.check.rules if each.name.startswith("block ") and not each.where
    ]
    if not blocks or blocks[0].overrides:
        return
    after = (
        each for each in analysis.world.standard.after.rules if each.actions == frozenset([action])
    )
    for rule in (*action.carry_out.rules, *action.report.rules, *after):
        if rule.where and not (
            rule.home and rule.home is analysis.world.standard.after and "asking" in rule.where
        ):
            name = blocks[0].name
            analysis.problems.add(messages.RULE_HIDDEN_BY_BLOCK_RULE.at(rule.where, name=name))


def check_commands(analysis: Analysis, usage: Usage) -> None:
    world = analysis.world
    groups = [*world.grammar.commands.values(), world.grammar.verbless]
    typed = {line.action for lines in groups for line in lines}
    for action in world.actions.values():
        if action.where and action not in typed and action not in usage.used:
            example = " ".join(["...", *("[something]" for _ in action.slots[:1])])
            analysis.problems.add(
                messages.ACTION_WITHOUT_COMMAND.at(
                    action.where, action=action.name, example=example
                )
            )
