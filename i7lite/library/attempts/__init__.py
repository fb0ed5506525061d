"""Starting an action, and remembering it. The stages that it goes through are in `actions`."""

from i7lite.library.attempts import action_phrases, history, rulebooks
from i7lite.library.attempts.try_action import (
    attempt,
    convert,
    current_action,
    describe_as_looking,
    follow_specific_rules,
)

__all__ = [
    "action_phrases",
    "attempt",
    "convert",
    "current_action",
    "describe_as_looking",
    "follow_specific_rules",
    "history",
    "rulebooks",
]
