"""Files on disk: where a story's external files are kept, and replacing a file safely."""

from __future__ import annotations

import os
import re
from pathlib import Path

from i7lite.runtime import limits


class Folder:
    """The one folder that a story may read and write. Whatever a name says, it stays inside."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self, name: str) -> str | None:
        """None if there is no such file, or it is not text."""
        try:
            with self._file(name).open(encoding="utf-8", newline="") as file:
                return file.read(limits.FILE_SIZE + 1)
        except (OSError, UnicodeError):
            return None

    def write(self, name: str, text: str) -> bool:
        try:
            self._file(name).write_text(text, encoding="utf-8", newline="")
        except (OSError, UnicodeError):
            return False
        return True

    def _file(self, name: str) -> Path:
        # The suffix keeps a story away from every file that is not a story's data.
        plain = re.sub(r"[^A-Za-z0-9_-]", lambda found: f"%{ord(found[0]):02X}", name)
        file = self._path / f"{plain or '%'}.glkdata"  # or an empty name would hide the file
        if file.is_symlink() or (file.exists() and not file.is_file()):
            raise PermissionError(file)
        return file


def write_atomically(path: Path, text: str) -> None:
    """Whatever happens, the file holds either all of the new text or all of the old."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with partial.open("x", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
