"""Keeping Lark's tables in the user's cache folder, when those that were installed do not suit."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from i7lite.files.writing import write_atomically

_NO_CACHE = (OSError, RuntimeError)  # RuntimeError: there is no home folder


def kept(file_name: str) -> bytes:
    """Empty if there are none. They are a pickle, so they must be this user's own."""
    with suppress(*_NO_CACHE):
        if (path := _path(file_name)).is_file():
            with path.open("rb") as file:
                if not hasattr(os, "getuid") or os.fstat(file.fileno()).st_uid == os.getuid():
                    return file.read()
    return b""


def keep(file_name: str, tables: bytes) -> None:
    with suppress(*_NO_CACHE):
        path = _path(file_name)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        write_atomically(path, tables, mode=0o600)


def _path(file_name: str) -> Path:
    folder = user_cache_path("i7lite", appauthor=False)
    if not folder.is_absolute():  # older versions obey a relative XDG_CACHE_HOME
        raise FileNotFoundError(folder)
    return folder / file_name
