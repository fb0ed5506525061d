"""The testing commands. They give way to a story's own verbs, and then start with `!`."""

from i7lite.library.parser.testing import listings, moving, scripts, showing, traces

__all__ = ["listings", "moving", "scripts", "showing", "traces"]
