"""Regular expressions: Inform's notation, a matcher that counts its steps, and the phrases."""

from i7lite.library.values.regex import phrases

__all__ = ["phrases"]
