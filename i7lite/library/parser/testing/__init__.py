"""The testing commands. They give way to a story's own verbs, and then start with `!`."""

from i7lite.library.parser.testing import listings, purloin, scripts, showme, traces

__all__ = ["listings", "purloin", "scripts", "showme", "traces"]
