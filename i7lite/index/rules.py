"""Rulebooks, each in the order in which it runs."""

from __future__ import annotations

from i7lite.index.entries import Entry, details
from i7lite.model.rules import Override, Rule, Rulebook
from i7lite.model.world import World
from i7lite.source import spelling

_UNLISTED = "In no rulebook"


def rulebooks(world: World) -> list[Entry]:
    books = [rulebook_entry(book) for book in world.rulebooks.values() if book.rules or book.where]
    unlisted = [rule_entry(rule) for rule in _in_no_rulebook(world)]
    return books + ([Entry(_UNLISTED, children=unlisted)] if unlisted else [])


def some_rules(world: World, chosen: set[Rule]) -> list[Entry]:
    """Just these, each under the rulebooks that have it."""
    groups = [(f"{book.name} rules", book.where, book.rules) for book in world.rulebooks.values()]
    groups.append((_UNLISTED, (), _in_no_rulebook(world)))
    return [
        Entry(name, "", where, [rule_entry(each) for each in rules if each in chosen])
        for name, where, rules in groups
        if not chosen.isdisjoint(rules)
    ]


def rulebook_entry(book: Rulebook) -> Entry:
    rules = [rule_entry(rule) for rule in book.rules]
    return Entry(f"{book.name} rules", "", book.where, rules, whole=True, changed=book.customised)


def _in_no_rulebook(world: World) -> list[Rule]:
    listed = {rule for book in world.rulebooks.values() for rule in book.rules}
    return [rule for rule in world.rules if rule.where and rule not in listed]


def rule_entry(rule: Rule) -> Entry:
    about = details(*map(_override, rule.overrides))
    name = spelling(rule.where) if rule.where else rule.name
    return Entry(name, about, rule.where, changed=bool(rule.overrides))


def _override(override: Override) -> str:
    what = f"replaced by the {override.substitute.name}" if override.substitute else "does nothing"
    return f"sometimes {what}" if override.condition else what
