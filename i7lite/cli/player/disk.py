"""The files of a game that is played at the command line: its own, saves and transcripts."""

from __future__ import annotations

import errno
import os
import re
import zlib
from pathlib import Path

from i7lite.cli.player.identity import identity_of
from i7lite.files.external import Folder
from i7lite.files.text import read_text
from i7lite.files.writing import append_text, check_writable, exists_as_file, write_text
from i7lite.runtime import limits
from i7lite.runtime.game import Game
from i7lite.runtime.host import SaveError
from i7lite.runtime.program import Program

# A story may reword either of these, but hardly both.
_TRANSCRIPT = re.compile(r"\s*(Start of a transcript|(.*\n){0,5}Release \d+ / Serial number )")


class Disk:
    """Files are in the current folder. Methods raise OSError."""

    def __init__(self, program: Program) -> None:
        self._program = program
        story = identity_of(program.source.name)
        self.external = Folder(Path(), story, program.world.file_owners, limits.FILE_SIZE)
        self._restored: set[str] = set()  # saves that the player has taken for this story's

    def read_save(self, name: str) -> str | None:
        return read_text(_path(name), limits.SAVE_SIZE) if exists_as_file(_path(name)) else None

    def note_restored(self, name: str) -> None:
        self._restored.add(os.path.realpath(_path(name)))

    def write_save(self, name: str, text: str, g: Game) -> None:
        from i7lite.runtime import saves  # which external files and transcripts do without

        path = os.path.realpath(_path(name))
        story = identity_of(self._program.source.name, seen_from=os.path.dirname(path))
        owner = f"{zlib.crc32(story.name.encode()):08x}"  # a save that is passed on shows no path

        def unless_our_own(old: str) -> str:
            try:
                saved = saves.read(self._program, g, old)
                if path not in self._restored:
                    saves.check_owner(self._program, g, saved, owner)
            except SaveError as error:
                return f"That file already exists. {error} Choose another name"
            return ""

        write_text(_path(name), saves.with_owner(text, owner), unless_our_own)

    def check_transcript(self, name: str) -> None:
        check_writable(_path(name), _unless_a_transcript)

    def append_transcript(self, name: str, text: str) -> None:
        append_text(_path(name), text)


def _path(name: str) -> Path:
    if "\0" in name:
        raise OSError(errno.EINVAL, "That cannot be the name of a file")
    return Path(os.path.expanduser(name))


def _unless_a_transcript(old: str) -> str:
    return "" if _TRANSCRIPT.match(old) else "That file already exists, and is not a transcript"
