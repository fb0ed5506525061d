"""Text that describes the subject of the sentence before it, but was meant for something else."""

from __future__ import annotations

import re

from i7lite.analysis.state import Analysis
from i7lite.model import kinds
from i7lite.model.entities import Instance
from i7lite.problems import messages
from i7lite.source import Words, is_text, span_of

_GAP = 8  # characters between a sentence and a text that follows it


def check_texts(analysis: Analysis) -> None:
    world = analysis.world
    properties = world.standard.description, world.standard.initial_appearance
    described = {
        each: text
        for each in world.instances
        for prop in properties
        if (text := each.stated.get(prop)) and (len(text) == 1 or "of" not in text)
    }
    has_text = {e for e in world.instances if not e.stated.keys().isdisjoint(properties)}
    pairs = [
        (room, other, sentence)
        for room in described
        for way, sentence in room.exits_stated.items()
        if (other := room.exits.get(way)) and other.kind.is_a(kinds.ROOM)
    ]
    for thing in world.instances:
        if thing.holder and thing.placed_at:
            pairs += [
                (thing.holder, thing, thing.placed_at),
                (thing, thing.holder, thing.placed_at),
            ]
    for owner, other, sentence in pairs:
        text = described.get(owner)
        if not text or other in has_text or not other.name or not _follows(text, sentence):
            continue
        is_map = owner.kind.is_a(kinds.ROOM) and other.kind.is_a(kinds.ROOM)
        is_last = sentence[-1] == other.name.lower().split()[-1]
        if is_last and (is_map or (_opens_with(text, other) and not _mentions(text, owner))):
            analysis.problems.add(messages.TEXT_ON_WRONG_ROOM.at(text, owner=owner, other=other))


def _follows(text: Words, sentence: Words) -> bool:
    span = span_of(sentence)
    return span.file is text[0].file and 0 < text[0].start - span.end < _GAP and is_text(text[-1])


def _mentions(text: Words, thing: Instance) -> bool:
    return any(word in text[-1].text.lower() for word in repr(thing).lower().split())


def _opens_with(text: Words, thing: Instance) -> bool:
    """Whether the text begins like `The old shed is ...`."""
    noun = re.escape(thing.name.split()[-1])
    return re.match(rf'(?i)"(?:the|an?|this) (?:\w+ )?{noun}\b', text[-1].text) is not None
