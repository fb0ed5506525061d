"""The bodies of rules and phrases: their blocks, and the phrases that are part of the language."""

from i7lite.analysis.phrases.statements import assignment, control, older_spellings, operators

__all__ = ["assignment", "control", "older_spellings", "operators"]  # each declares its forms
