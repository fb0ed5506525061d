"""What marks a file on disk as one story's."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from i7lite.api.projects import StrPath, materials_of
from i7lite.files.external import Identity
from i7lite.files.text import normal, read_text

_LONGEST_IFID = 100


def identity_of(source: str, seen_from: StrPath = os.curdir) -> Identity:
    path = Path(source).resolve() if os.path.isfile(source) else Path(source)  # or it is a pipe
    if materials_of(source):
        with suppress(OSError):
            if ifid := read_text(path.parent.parent / "uuid.txt", _LONGEST_IFID).strip():
                return Identity(quote(ifid), is_ifid=True)
    with suppress(ValueError):  # it is on another drive
        path = Path(os.path.relpath(path, seen_from))
    return Identity(quote(os.fsencode(normal(path.as_posix()))), is_ifid=False)
