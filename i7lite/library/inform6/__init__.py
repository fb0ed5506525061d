"""What a story's Inform 6 can use. The rest of this folder is imported only if it has some."""

from __future__ import annotations

from i7lite.model.inform6 import Library


def library() -> Library:
    from i7lite.library.inform6.names import NAMES
    from i7lite.library.inform6.operations import OPERATIONS

    return Library({name.lower(): meaning for name, meaning in NAMES.items()}, OPERATIONS)
