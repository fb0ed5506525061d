"""Files on disk: where a story's external files are kept, and replacing a file safely."""

from __future__ import annotations

import os
import re
from contextlib import suppress

from i7lite.runtime import limits


class Folder:
    """The one folder that a story may read and write. Whatever a name says, it stays inside."""

    def __init__(self, path: str) -> None:
        self._path = path

    def read(self, name: str) -> str | None:
        """None if there is no such file, or it is not text."""
        try:
            with open(self._file(name), encoding="utf-8", newline="") as file:
                return file.read(limits.FILE_SIZE + 1)
        except (OSError, UnicodeError):
            return None

    def write(self, name: str, text: str) -> bool:
        try:
            with open(self._file(name), "w", encoding="utf-8", newline="") as file:
                file.write(text)
        except (OSError, UnicodeError):
            return False
        return True

    def _file(self, name: str) -> str:
        # The suffix keeps a story away from every file that is not a story's data.
        plain = re.sub(r"[^A-Za-z0-9_-]", lambda found: f"%{ord(found[0]):02X}", name)
        file = os.path.join(self._path, f"{plain or '%'}.glkdata")  # no name would hide the file
        if os.path.islink(file) or (os.path.exists(file) and not os.path.isfile(file)):
            raise PermissionError(file)
        return file


def write_atomically(path: str, text: str) -> None:
    """Whatever happens, the file holds either all of the new text or all of the old."""
    folder, name = os.path.split(path)
    partial = os.path.join(folder, f".{name}.{os.getpid()}.part")
    try:
        with open(partial, "x", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(partial, path)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(partial)
