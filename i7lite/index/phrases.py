"""Phrases and adjectives."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.analysis.phrases.reading.signatures import LibraryPhrase, Phrase
from i7lite.analysis.state import Analysis
from i7lite.index.entries import Entry, details
from i7lite.model.entities import Adjective
from i7lite.model.world import World
from i7lite.source import spelling

_HEADINGS = {
    "do": "To do",
    "say": "To say",
    "value": "To decide a value",
    "condition": "To decide whether",
}
_MODES = {"kind": "name of {}", "condition": "condition", "event": "event", "words": "..."}


def phrases(analysis: Analysis) -> list[Entry]:
    groups = {role: Entry(heading) for role, heading in _HEADINGS.items()}
    for phrase in analysis.phrasebook.phrases():
        if not (isinstance(phrase, LibraryPhrase) and phrase.declared.modern):
            groups[phrase.role].children.append(phrase_entry(phrase))
    for group in groups.values():
        group.children.sort(key=lambda entry: (entry.place or ("", 0), entry.name))
    return [*groups.values(), Entry("Adjectives", children=list(_adjectives(analysis.world)))]


def phrase_entry(phrase: Phrase) -> Entry:
    if phrase.where:
        return Entry(spelling(phrase.where), "", phrase.where)
    gives = isinstance(phrase, LibraryPhrase) and phrase.role == "value"
    options = "options: " + ", ".join(map(" ".join, phrase.options)) if phrase.options else ""
    return Entry(phrase_wording(phrase), details(gives and f"gives {phrase.result}", options))


def phrase_wording(phrase: Phrase) -> str:
    gaps = iter(phrase.parameters)
    words = []
    for element in phrase.wording:
        if element:
            words.append("/".join(element.choices + ("--",) * element.optional))
        else:
            gap = next(gaps)
            words.append(f"({_MODES.get(gap.mode, '{}').format(gap.kind)})")
    return " ".join(words)


def _adjectives(world: World) -> Iterator[Entry]:
    for meanings in world.names.values():
        for adjective in (each for each in meanings if isinstance(each, Adjective)):
            for sense in adjective.senses:
                if sense.test:  # the others are properties, and are listed with their kinds
                    yield Entry(adjective.name, f"of {sense.domain}", sense.where)
