"""A story's external files on disk, and who may read or replace each.

In a file's header, Inform gives the project's IFID as the owner, and it writes Latin-1. i7lite
gives `i7lite:STORY`, and writes UTF-8.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from i7lite.files.headers import ANYONE, UNCLAIMED, header
from i7lite.files.text import ENCODING, read_leniently, read_text
from i7lite.files.writing import Refusal, exists_as_file, write_text

_HEADER = re.compile(r"[*-] //(?P<owner>[^\n]*?)//")
_LONGEST_HEADER = 10_000


class Identity(NamedTuple):
    """What tells one story from another, however it is edited."""

    name: str
    is_ifid: bool  # otherwise it is the path of the source, from the folder of the files


class Folder:
    """The one folder that a story may read and write. Whatever a name says, it stays inside.

    `declared` has the owners that the source gives its files, by name. Methods raise OSError.
    """

    def __init__(
        self, path: Path, story: Identity, declared: Mapping[str, str], limit: int
    ) -> None:
        self._path = path
        self._story = story
        self._declared = declared
        self._limit = limit + _LONGEST_HEADER  # the story does not count the owner

    def read(self, name: str) -> str | None:
        """None if there is no such file."""
        owner = self._owner(name)
        if owner is None:
            return None
        if not (self._is_ours(name, owner) or self._may_be_ours(name, owner)):
            raise self._refusal(name, owner)
        encoding = "latin-1" if _by_inform(owner) else ENCODING
        text = read_text(self._file(name), self._limit, encoding)
        return header(self._opening(name)[0], name) + text.partition("\n")[2]

    def write(self, name: str, text: str) -> None:
        """A file keeps the owner that it has."""
        file, contents = self._file(name), text.partition("\n")[2]
        owner = self._owner(name) or UNCLAIMED
        if not self._is_ours(name, owner):
            old_contents = (self.read(name) or "").partition("\n")[2]
            if not contents.startswith(old_contents):
                raise self._refusal(name, owner)
        if owner == UNCLAIMED:
            owner = f"{UNCLAIMED}:{self._story.name}"
        encoding = "latin-1" if _by_inform(owner) else "utf-8"
        if "\0" in contents:  # it could not be read back
            raise Refusal(file, "A text file cannot hold the character U+0000")
        text = header(text[0], file.stem, owner) + contents
        write_text(file, text, lambda _: "", encoding)  # `_owner` has seen its sort

    def _file(self, name: str) -> Path:
        # The suffix keeps a story away from every file that is not a story's data.
        plain = re.sub(r"[^A-Za-z0-9_-]", lambda found: f"%{ord(found[0]):02X}", name)
        return self._path / f"{plain or '%'}.glkdata"  # no name would hide the file

    def _opening(self, name: str) -> str:
        file = self._file(name)
        return read_leniently(file, _LONGEST_HEADER) if exists_as_file(file) else ""

    def _owner(self, name: str) -> str | None:
        """None if there is no file. A link is followed only to another external file."""
        file, opening = self._file(name), self._opening(name)
        if found := _HEADER.match(opening):
            return found["owner"]
        if opening:
            read_text(file, self._limit)  # which names the cause, if that is the encoding
        if opening or file.is_symlink():
            example = header("*", name).strip()
            raise Refusal(file, f"{file.name} does not begin with a line such as '{example}'")
        return None

    def _is_ours(self, name: str, owner: str) -> bool:
        declared = self._declared.get(name)
        story = owner.removeprefix(f"{UNCLAIMED}:")
        return declared == ANYONE or story in (UNCLAIMED, self._story.name, declared)

    def _may_be_ours(self, name: str, owner: str) -> bool:
        """A source file with no project has no IFID, so Inform's file may be this story's own."""
        return _by_inform(owner) and not self._story.is_ifid and name not in self._declared

    def _refusal(self, name: str, owner: str) -> Refusal:
        file, story = self._file(name), owner.removeprefix(f"{UNCLAIMED}:")
        return Refusal(
            file,
            f"{file.name} belongs to another story, {story}. "
            "To use it even so, declare it with '(owned by another project)'",
        )


def _by_inform(owner: str) -> bool:
    return owner.partition(":")[0] != UNCLAIMED
