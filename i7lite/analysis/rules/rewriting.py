"""Adding, deleting or rewording whole rules, in a story that has been read."""

from contextlib import ExitStack

from i7lite.analysis.rules import Rules, events, responses
from i7lite.analysis.rules.stems import is_procedural, split_name
from i7lite.analysis.state import Analysis
from i7lite.model.routines import Routine
from i7lite.model.rules import Rule, Rulebook
from i7lite.problems import Mistake
from i7lite.source import spelling
from i7lite.syntax.edits import Recut, restore_later
from i7lite.syntax.structure_nodes import Definition, Item


def can_rewrite(analysis: Analysis, recut: Recut) -> bool:
    """Whether it is only rules that come and go, and so no name."""
    old, new = ([_name_of(analysis, each) for each in items] for items in (recut.old, recut.new))
    return None not in old + new and [*filter(None, old)] == [*filter(None, new)]


def _name_of(analysis: Analysis, item: Item) -> str | None:
    """None unless it is a rule that declares nothing else, and "" if that has no name."""
    if not isinstance(item, Definition) or item.is_adjective or item.preamble[0] == "to":
        return None
    try:
        words, name = split_name(item.preamble)
    except Mistake:
        return None
    is_special = is_procedural(words) or events.is_event(words)
    may_need_an_action = any(
        each.split()[0] in words for each in analysis.world.hooks.withdrawn_actions
    )
    if is_special or may_need_an_action or responses.has_responses(item.body):
        return None
    return spelling(name)


def rewrite(analysis: Analysis, rules: Rules, recut: Recut, undo: ExitStack) -> bool:
    """Read the new preambles, and sort their rulebooks again. False if that is not enough."""
    restore_later(undo, rules, rules.ordering)
    rule_of = {definition: rule for rule, definition in analysis.definitions.items()}
    gone = [rule_of[each] for each in recut.old if isinstance(each, Definition)]
    books = {rule: rules.places.pop(rule)[0] for rule in gone if rule in rules.places}
    named = [each for each in gone if each.name]  # which are kept, since other code refers to them
    restore_later(undo, *named)
    come, reused = [], iter(named)
    for definition in (each for each in recut.new if isinstance(each, Definition)):
        words, name = split_name(definition.preamble)
        rule = next(reused, None) if name else Rule("", Routine())
        if rule is None:  # its name was taken
            return False
        rule.where = definition.preamble
        rule.guard = rule.first_failure = rule.actions = rule.noun = None
        rule_of[definition], rules.preambles[rule] = rule, words
        come.append(rule)

    others = [each for each in analysis.world.rules if each not in analysis.definitions]
    in_order = (each for each in recut.syntax.outline.items if isinstance(each, Definition))
    analysis.definitions = {rule_of[each]: each for each in in_order if each in rule_of}
    analysis.world.rules[:] = [*others, *analysis.definitions]
    rules.preambles = {each: rules.preambles[each] for each in analysis.definitions}
    rules.read_preambles()

    homes = {rule: rules.places[rule][0] for rule in come if rule in rules.places}
    changed = {*books.values(), *homes.values()}
    if any(each not in homes or homes[each] is not books.get(each) for each in named):
        return False
    for book in rules.ordering.rearranged:
        if book in changed or any(each in book.places for each in named):
            return False
    for book in changed:
        _sort_again(rules, book, undo)
    return True


def _sort_again(rules: Rules, book: Rulebook, undo: ExitStack) -> None:
    restore_later(undo, book, *filter(None, [book.owner]))
    rules.ordering.empty(book)
    for rule in filter(rules.places.__contains__, rules.preambles):
        home, place = rules.places[rule]
        if home is book:
            rules.ordering.add(book, rule, place)
