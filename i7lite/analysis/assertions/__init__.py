"""The sentences outside rules, which say what there is and how things stand when play begins."""

from i7lite.analysis.assertions.passes import Assertions

__all__ = ["Assertions"]
