"""Rules for occasions that never come, given the story's map, things and scenes."""

from __future__ import annotations

from i7lite.analysis.names import as_subject, find_instance
from i7lite.analysis.state import Analysis
from i7lite.analysis.warnings.accidents import accident
from i7lite.analysis.warnings.commands import only_for_people
from i7lite.analysis.warnings.things import named_from_afar
from i7lite.analysis.warnings.usage import Usage
from i7lite.model import kinds
from i7lite.model.entities import Instance
from i7lite.model.rules import Action, Rule
from i7lite.model.world import World
from i7lite.problems import messages, quoted
from i7lite.source import ARTICLES, Words, name_of, without_article

_ENDINGS = ("when", "while", "during", "for", "(")


def check_preambles(analysis: Analysis, usage: Usage) -> None:
    world = analysis.world
    personal = only_for_people(world)
    for book in world.rulebooks.values():
        for rule in book.rules if book.customised else ():
            if rule.where:
                _check_preamble(analysis, usage, rule)
                _check_noun(analysis, usage, rule, personal)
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


def _check_noun(analysis: Analysis, usage: Usage, rule: Rule, personal: set[Action]) -> None:
    """Whether any command can apply the rule's actions to its noun."""
    world, noun, actions = analysis.world, rule.noun, rule.actions
    if not (noun and noun.where and actions and usage.used.isdisjoint(actions)):
        return
    if actions <= personal and noun.kind is kinds.THING:
        analysis.problems.add(
            messages.RULE_FOR_NON_PERSON.at(
                rule.where, noun=noun, subject=as_subject(noun), note=noun.where
            )
        )
    is_typed = all(each.slots and not each.slots[0].optional for each in actions)
    name = [word for word in rule.where if word in name_of(noun.name) and word not in ARTICLES]
    name = list(dict.fromkeys(name))
    if noun.kind.is_a(kinds.ROOM) and is_typed and name and not _can_be_named(world):
        things = (each for each in world.objects_by_word[name[0]] if each.kind.is_a(kinds.THING))
        thing = next((each for each in things if set(name) <= set(name_of(each.name))), None)
        found = None if thing else accident(world, noun)
        analysis.problems.add(
            messages.RULE_FOR_ROOM.at(
                rule.where,
                name=quoted(name),
                noun=noun,
                thing=thing,
                note=noun.where,
                help=found.help if found else None,
            )
        )


def _can_be_named(world: World) -> bool:
    """Whether the story gives the player any means of naming a room."""
    means = "deciding the scope", "supplying a missing noun"
    scopes = (book for name, book in world.rulebooks.items() if name.endswith(means))
    return bool(named_from_afar(world)) or any(book.customised for book in scopes)


def _named_after(world: World, words: Words, preposition: str) -> Instance | None:
    if preposition not in words[:-1] or "which" in words or "that" in words:
        return None
    return find_instance(world, without_article(words[words.index(preposition) + 1 :]))
