"""Naming a kind of action: `Kissing Mr Carr is unmaidenly behaviour`."""

from __future__ import annotations

from i7lite.analysis.assertions.creating import check_name
from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.nouns import read_noun
from i7lite.model.entities import Instance
from i7lite.model.rules import KindOfAction
from i7lite.problems import Mistake, quoted
from i7lite.source import Words, spelling, without_article


def name_action(d: Draft, pattern: Words, words: Words) -> bool:
    """Add a pattern to a kind of action, if that is what the sentence does."""
    world, name = d.world, without_article(words)
    named = world.find(name, KindOfAction)
    if named is None:
        namesake = world.find(without_article(pattern), Instance)
        if namesake or not _mentions_action(d, pattern):
            return False
        meaning = read_noun(d, words, predicate=True)
        is_placed = bool(world.verbs.prepositions_at(words, 0)) and not words[0].endswith("ing")
        is_listed = any(word in ("and", ",", "with", "called", "from") for word in words)
        if meaning.is_description or meaning.is_literal or is_placed or is_listed:
            return False
        if meaning.variable or world.find(name, Instance) or " ".join(name) in world.actions:
            message = f"{quoted(words)} already has a meaning, so it cannot name a kind of action."
            raise Mistake("duplicate-name", words, message, "Choose another name.")
        if meaning.instance and not pattern[0].endswith("ing"):
            return False
        check_name(d, name)
        named = KindOfAction(spelling(name))
        world.define(name, named)
        d.kinds_of_action.append(named)
    named.patterns.append(pattern)
    return True


def _mentions_action(d: Draft, words: Words) -> bool:
    gerunds = {word for word in words if word.endswith("ing")}
    if not gerunds:
        return False
    known = (*d.world.actions, *(each.name.lower() for each in d.kinds_of_action), "doing")
    return not gerunds.isdisjoint(word for name in known for word in name.split()[:1])
