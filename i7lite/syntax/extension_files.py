"""The files in a folder of extensions: `Author/Title.i7x`, or `Author/Title-v2_1.i7x`."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from i7lite.files.text import normal, read_leniently
from i7lite.syntax.characters import plain_name

_FILE_NAME = r"(?is)(?P<title>.*?)(?:-v(?P<version>[0-9_]+))?(?:\.i7x)?"
_LEFT_BY_OTHER_PROGRAMS = r"^[.#]|~$"
_OPENING = r"(?i)\s*(?:\[[^\]]*\]\s*)*version\s+(\S+)\s+of\s"
_LONGEST_OPENING = 10_000


class ExtensionFile(NamedTuple):
    path: str
    title: str
    author: str
    version_in_name: str | None

    @property
    def key(self) -> tuple[str, str]:
        return plain_name(self.title), plain_name(self.author)

    def version(self) -> list[int]:
        """As the file's first sentence has it, or else its name."""
        try:
            opening = re.match(_OPENING, normal(read_leniently(self.path, _LONGEST_OPENING)))
        except OSError:  # which is reported if this file is chosen
            opening = None
        return version_numbers(opening[1] if opening else self.version_in_name or "")


def version_numbers(version: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"[0-9]{1,9}", version)]


def files_in(folder: str) -> Iterator[ExtensionFile]:
    for author in _entries(folder):
        for name in _entries(os.path.join(folder, author)):
            path = os.path.join(folder, author, name)
            if os.path.isfile(path) and (parts := re.fullmatch(_FILE_NAME, name)):
                yield ExtensionFile(path, parts["title"], author, parts["version"])


def _entries(folder: str) -> list[str]:
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    return sorted(name for name in names if not re.search(_LEFT_BY_OTHER_PROGRAMS, name))
