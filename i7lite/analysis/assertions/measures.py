"""Adjectives defined by a property's value, which assertions may use: `a large container`."""

from __future__ import annotations

from i7lite.analysis.assertions.draft import Draft
from i7lite.model.entities import Adjective
from i7lite.source import Words

_POSSESSIVES = ("its", "his", "her", "their")


def note_measure(d: Draft, words: Words) -> None:
    """Note `a container is large if its carrying capacity is 10 or more`, and no other form."""
    if "if" not in words:
        return
    head, test = words[: words.index("if")], words[words.index("if") + 1 :]
    if test[-2:] in (("or", "more"), ("or", "less")):
        test = test[:-2]
    if "is" not in head[:-1] or "is" not in test[2:-1] or test[0] not in _POSSESSIVES:
        return
    name, verb = head[head.index("is") + 1 :], test.index("is", 2)
    value = test[verb + 1 :]
    if {"not", "and", "or", "than", "least", "most"}.isdisjoint(value):
        adjective = d.measuring.setdefault(name, Adjective(" ".join(name)))
        d.measures.setdefault(adjective, []).append((test[1:verb], value))
