"""Starting an action, and remembering it. The stages that it goes through are in `actions`."""

from i7lite.library.attempts import history, phrases, rulebooks
from i7lite.library.attempts.running import (
    attempt,
    convert,
    current_action,
    describe_as_looking,
    follow_specific_rules,
)

__all__ = [
    "attempt",
    "convert",
    "current_action",
    "describe_as_looking",
    "follow_specific_rules",
    "history",
    "phrases",
    "rulebooks",
]
