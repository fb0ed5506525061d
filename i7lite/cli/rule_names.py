"""Naming rules for an author."""

from __future__ import annotations

from i7lite.model.rules import Rule
from i7lite.source import Words, span_of, spelling


def name_of_rule(rule: Rule) -> str:
    if rule.name or rule.where:
        return rule.name or " ".join(spelling(rule.where).split())
    return f"{rule.home.name.capitalize() if rule.home else 'Rule'} {rule.pattern}".strip()


def place_of(words: Words) -> str:
    return f"{words[0].file.name}:{span_of(words).line}" if words else "built in"
