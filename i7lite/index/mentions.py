"""The rules that mention a name."""

from __future__ import annotations

from bisect import bisect_left

from i7lite.analysis.mentions import Named
from i7lite.analysis.state import Analysis
from i7lite.model.rules import Rule, Rulebook
from i7lite.source import ARTICLES, name_of


def meanings_of(analysis: Analysis, name: str) -> set[Named]:
    """What has this name or, failing that, every object for which it could be short."""
    world, words = analysis.world, name_of(name)
    if words[1:] and words[0] in ARTICLES and words not in world.names:
        words = words[1:]
    found: set[Named] = {*world.names.get(words, ()), *world.names.get((*words, "action"), ())}
    found |= {
        each.named for each in analysis.mentions.all() if each.words == words and each.defines
    }
    return found or {
        each
        for word in words[:1]
        for each in world.objects_by_word.get(word, ())
        if set(words) <= set(name_of(each.name))
    }


def rules_mentioning(analysis: Analysis, meanings: set[Named]) -> set[Rule]:
    """A rule's name counts as being in that rule, and a rulebook's in each of its rules."""
    named = {each for each in meanings if isinstance(each, Rule)}
    named.update(*(each.rules for each in meanings if isinstance(each, Rulebook)))
    places = [each.place for each in analysis.mentions.all() if each.named in meanings]
    spans = ((rule, definition.span) for rule, definition in analysis.definitions.items())
    return named | {
        rule
        for rule, (file, start, end) in spans
        if bisect_left(places, (file.name, start)) < bisect_left(places, (file.name, end))
    }
