"""The phrases that are part of the language itself, and so make their own typed code."""

from i7lite.analysis.phrases.forms import changing, control, older, valued

__all__ = ["changing", "control", "older", "valued"]
