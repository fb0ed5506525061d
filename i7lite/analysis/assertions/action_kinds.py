"""Naming a kind of action: `Kissing Mr Carr is unmaidenly behaviour`."""

from __future__ import annotations

from functools import lru_cache

from i7lite.analysis.assertions.draft import Draft
from i7lite.analysis.assertions.new_objects import check_name
from i7lite.analysis.assertions.nouns import read_noun
from i7lite.model.entities import Instance, Variable
from i7lite.model.rules import KindOfAction
from i7lite.problems import Mistake, messages
from i7lite.source import Words, spelling, without_article


def names_action(d: Draft, pattern: Words, name: Words) -> bool:
    """Whether a sentence with these two sides adds a pattern to a kind of action."""
    world = d.world
    if d.kinds_of_action and world.has(without_article(name), KindOfAction):
        return True
    if not _mentions_action(d, pattern) or world.has(without_article(pattern), Instance):
        return False
    meaning = read_noun(d, name, predicate=True)
    is_placed = bool(world.verbs.prepositions_at(name, 0)) and not name[0].endswith("ing")
    is_listed = any(word in ("and", ",", "with", "called", "from") for word in name)
    if meaning.is_description or meaning.is_literal or is_placed or is_listed:
        return False
    return _is_taken(d, name) or not meaning.instance or pattern[0].endswith("ing")


def name_action(d: Draft, pattern: Words, words: Words) -> None:
    name = without_article(words)
    named = d.world.find(name, KindOfAction)
    if named is None:
        if _is_taken(d, words):
            raise Mistake(messages.ACTION_KIND_NAME_TAKEN.at(words))
        check_name(d, name)
        d.world.define(name, named := KindOfAction(spelling(name)))
        d.kinds_of_action.append(named)
        d.analysis.mentions.note_definition(name, named)
    d.analysis.mentions.note(name, named)
    named.patterns.append(pattern)


def _is_taken(d: Draft, words: Words) -> bool:
    name = without_article(words)
    is_value = any(isinstance(each, Variable | Instance) for each in d.world.names.get(name, ()))
    return is_value or " ".join(name) in d.world.actions


def _mentions_action(d: Draft, words: Words) -> bool:
    if "ing " not in " ".join(words) + " ":
        return False
    gerunds = {word for word in words if word.endswith("ing")}
    known = (*d.world.actions, *(each.name.lower() for each in d.kinds_of_action), "doing")
    return not gerunds.isdisjoint(map(_first_gerund, known))


@lru_cache(1024)
def _first_gerund(name: str) -> str:
    """It need not come first, as in `idle musing`."""
    return next((word for word in name.split() if word.endswith("ing")), "")
