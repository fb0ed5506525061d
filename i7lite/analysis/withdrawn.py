"""Finding the actions that an older story takes for granted, but that Inform has since dropped."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.analysis.state import Analysis
from i7lite.model.world import World
from i7lite.problems import fixes, messages
from i7lite.source import Name, Words, name_of
from i7lite.syntax.structure_nodes import Definition, Outline, Sentence

_BEFORE_AN_ACTION = ("before", "after", "check", "out", "report", "or", ",", "actor", "as", "block")


def supply_withdrawn_actions(analysis: Analysis, outline: Outline) -> None:
    world = analysis.world
    withdrawn = world.hooks.withdrawn_actions
    missing = {name: name_of(name) for name in withdrawn if name not in world.actions}
    openings = {name[0] for name in missing.values()}
    for words in _places(outline):
        if openings.isdisjoint(words):
            continue
        for spelt, name in missing.items():
            if spelt not in world.actions and (mention := _mention(world, words, name)):
                fix = fixes.added_at_top(
                    mention[0].file, world.hooks.supply_withdrawn_action(spelt)
                )
                analysis.problems.add(
                    messages.OLD_ACTION.at(mention, action=spelt.capitalize(), fix=fix)
                )


def _places(outline: Outline) -> Iterator[Words]:
    for item in outline.items:
        if isinstance(item, Definition) and item.preamble[0] != "to" and not item.is_adjective:
            yield item.preamble
        elif isinstance(item, Sentence) and (item.words[0] == "understand" or "rule" in item.words):
            yield item.words


def _could_be_meant(declared: str, name: Name, words: Words) -> bool:
    """Whether the story's own action is meant: `filling` may be short for `filling it with`."""
    opening = name_of(declared.partition(" it ")[0])
    return opening == name or set(name_of(declared)) - {"it"} <= set(words)


def _mention(world: World, words: Words, name: Name) -> Words:
    """The words, if they name the action. Those of `swimming pool` do not."""
    for at in range(1, len(words)):
        leads = words[at - 1] in _BEFORE_AN_ACTION or words[:at] == ("instead", "of")
        if leads and words[at : at + len(name)] == name:
            declared = [each for each in world.actions if each.startswith(name[0])]
            if any(_could_be_meant(each, name, words[at:]) for each in declared):
                continue
            objects = world.objects_by_word.get(name[0], ())
            if not objects or words[at - 1] not in ("as", "or", ","):
                return words[at : at + len(name)]
    return ()
