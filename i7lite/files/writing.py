"""The one way in which i7lite writes a file."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Whatever happens, the file holds either all of the new data or all of the old.

    `mode` is for a new file. An old one keeps its own. Raises OSError.
    """
    path = Path(os.path.realpath(path))
    partial = path.with_name(f".i7lite-{os.urandom(6).hex()}.part")
    if replacing := path.exists():
        mode = stat.S_IMODE(path.stat().st_mode)
    try:
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if replacing:
            partial.chmod(mode)  # the umask may have taken some of it away
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()
