"""The files beside a story that go into its page: cover, figures and sounds. Also its IFID."""

from __future__ import annotations

import errno
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from i7lite.api.projects import materials_of
from i7lite.files.text import read_text
from i7lite.files.writing import exists_as_file, write_text
from i7lite.model.entities import Instance
from i7lite.model.kinds import FIGURE, SOUND
from i7lite.model.publication import Companion
from i7lite.model.world import World
from i7lite.problems import Problems, messages
from i7lite.source import Words
from i7lite.syntax.characters import plain_name

_PICTURES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
}
_SOUNDS = {".ogg": "audio/ogg", ".mp3": "audio/mpeg", ".m4a": "audio/mp4", ".wav": "audio/wav"}
MEDIA_TYPES = _PICTURES | _SOUNDS

_HOMES = {FIGURE: ("Figures", _PICTURES), SOUND: ("Sounds", _SOUNDS)}
_WHAT_A_PAGE_IS = ("website", "interpreter", "story file")
_is_ifid = re.compile(r"[A-Za-z0-9-]{8,63}").fullmatch
_LONGEST_IFID_FILE = 1_000


class Material(NamedTuple):
    path: Path | None  # None if there is no file that a browser could use
    description: str


def ifid_of(source: str) -> str:
    """A project's own, or else one that is made now and kept beside the story."""
    exists_as_file(Path(source))  # nothing can be kept beside a pipe
    story = (
        Path(source).absolute().parent.parent if materials_of(source) else Path(source).resolve()
    )
    beside = story.with_name(story.name.removesuffix(".ni") + ".ifid")  # tower.i7 is another story
    file = story / "uuid.txt" if (story / "uuid.txt").is_file() else beside
    if not exists_as_file(file):
        write_text(file, f"{uuid4()}\n".upper(), lambda _: "That file has only just appeared")
    ifid = read_text(file, _LONGEST_IFID_FILE).strip()
    if not _is_ifid(ifid):
        reason = "This should hold just an IFID, of 8 to 63 letters, digits and hyphens"
        raise OSError(errno.EINVAL, reason, file)
    return ifid.upper()


class Materials:
    """What cannot go into the page is among the `warnings`."""

    def __init__(self, world: World, source: str) -> None:
        self.warnings = Problems()
        self.cover = Material(None, "")
        self.has_source_text = False
        self.resources: dict[Instance, Material] = {}
        own = materials_of(source)
        beside = [Path(source).with_suffix(".materials"), Path(source).parent]
        self._folders = [Path(own)] if own else beside
        for companion in world.companions:
            self._take(companion)
        for instance, (name, description, where) in world.resources.items():
            if name is not None:
                folder, formats = _HOMES[instance.kind]
                path = self._find(folder, [name], formats, where)
                self.resources[instance] = Material(path, description)

    def _take(self, companion: Companion) -> None:
        wording, is_private, description, where = companion
        if wording == "cover art":
            names = [f"Cover{ending}" for ending in _PICTURES]
            self.cover = Material(self._find("", names, _PICTURES, where), description)
        elif wording == "source text" and not is_private:
            self.has_source_text = True
        elif wording in _WHAT_A_PAGE_IS:
            self.warnings.add(messages.COMPANION_IS_THE_PAGE.at(where))
        else:
            self.warnings.add(messages.COMPANION_LEFT_OUT.at(where))

    def _find(
        self, folder: str, names: list[str], formats: dict[str, str], where: Words
    ) -> Path | None:
        """Names are compared with what the folders hold, so that one can never act as a path."""
        wanted = set(map(plain_name, names))
        path = next((path for name, path in self._files_in(folder) if name in wanted), None)
        if path and path.suffix.lower() in formats:
            return path
        if path:
            self.warnings.add(
                messages.MATERIAL_UNUSABLE.at(where, path=path.name, formats=", ".join(formats))
            )
        else:
            self.warnings.add(
                messages.MATERIAL_MISSING.at(where, path=self._folders[-1] / folder / names[0])
            )
        return None

    def _files_in(self, folder: str) -> Iterator[tuple[str, Path]]:
        for top in self._folders:
            for path in sorted((top / folder).glob("**/*" if folder else "*")):
                if path.is_file():
                    yield plain_name(path.relative_to(top / folder).as_posix()), path
