"""The sentences that add vocabulary, or that give instructions about the story as a whole."""

from i7lite.analysis.declarations.sentences import Declarations

__all__ = ["Declarations"]
