"""Rules for occasions that never come, given the story's map, things and scenes."""

from __future__ import annotations

from i7lite.analysis.names import find_instance
from i7lite.analysis.state import Analysis
from i7lite.analysis.warnings.things import named_from_afar
from i7lite.analysis.warnings.usage import Usage
from i7lite.model import kinds
from i7lite.model.entities import Instance
from i7lite.model.rules import Rule
from i7lite.model.world import World
from i7lite.problems import messages
from i7lite.source import Words, without_article

_ENDINGS = ("when", "while", "during", "for", "(")


def check_preambles(analysis: Analysis, usage: Usage) -> None:
    world = analysis.world
    for book in world.rulebooks.values():
        for rule in book.rules if book.customised else ():
            if rule.where:
                _check_preamble(analysis, usage, rule)
    for scene in world.scenes.values():
        start, name = scene.beginning, scene.instance
        if name.where and not (start.condition or start.with_play or start.anchors):
            analysis.problems.add(messages.SCENE_NEVER_BEGINS.at(name.where, name=name))


def _check_preamble(analysis: Analysis, usage: Usage, rule: Rule) -> None:
    world, words, noun = analysis.world, rule.where, rule.noun
    words = words[: next((at for at, word in enumerate(words) if word in _ENDINGS), len(words))]
    actions = {each.name for each in rule.actions or ()}
    if noun is None:
        return
    if actions == {"entering"} and noun.kind.is_a(kinds.ROOM) and noun not in usage.used:
        if not _can_be_named(world):
            analysis.problems.add(messages.RULE_FOR_ENTERING_ROOM.at(rule.where, noun=noun))
    elif actions == {"going"}:
        room = _named_after(world, words, "from")
        if room and room.kind.is_a(kinds.ROOM) and noun not in room.exits and not usage.map_changes:
            analysis.problems.add(
                messages.RULE_FOR_MISSING_EXIT.at(rule.where, noun=noun, room=room)
            )
    elif "in" not in f"{noun} {' '.join(actions)}".lower().split():
        place = _named_after(world, words, "in")
        if place and place is not noun and place.kind.is_a(kinds.CONTAINER):
            analysis.problems.add(messages.RULE_IN_CONTAINER.at(rule.where, place=place))


def _can_be_named(world: World) -> bool:
    """Whether the story gives the player any means of naming a room."""
    scopes = (book for name, book in world.rulebooks.items() if "deciding the scope" in name)
    return bool(named_from_afar(world)) or any(book.customised for book in scopes)


def _named_after(world: World, words: Words, preposition: str) -> Instance | None:
    if preposition not in words[:-1] or "which" in words or "that" in words:
        return None
    return find_instance(world, without_article(words[words.index(preposition) + 1 :]))
