"""Adjectives defined by a property's value, which assertions may use: `a large container`."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Draft
from i7lite.model.entities import Adjective
from i7lite.source import Words
from i7lite.wording import match, without_suffix

_MEASURE = "(subject) is (adjective) if its/his/her/their (property) is (value)"


def note_measure(d: Draft, words: Words) -> None:
    """Only one like `a box is large if its carrying capacity is 10 or more` can be asserted."""
    if parts := match("(subject) is/are (adjective) if/unless (condition)", words):
        d.defined.setdefault(" ".join(parts[1]), []).append(parts[0])
    if parts := match(_MEASURE, without_suffix("or more/less", words)):
        _, name, prop, value = parts
        if {"not", "and", "or", "than", "least", "most"}.isdisjoint(value):
            adjective = d.measuring.setdefault(name, Adjective(" ".join(name)))
            d.measure_openings.add(name[0])
            d.measures.setdefault(adjective, []).append((prop, value))
