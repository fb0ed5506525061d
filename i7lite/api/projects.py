"""Where a story's source and extensions are, and which project it belongs to."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterable

StrPath = str | os.PathLike[str]
Folders = StrPath | Iterable[StrPath]

_INSTALLED = ("Documents/Inform/Extensions", "Library/Inform/Extensions", "Inform/Extensions")


def source_path(story: StrPath) -> str:
    """The source file itself, given either it or an Inform project folder."""
    path = os.fspath(story)
    if not os.path.isdir(path):
        return path
    inside = os.path.join(path, "Source", "story.ni")
    if not os.path.isfile(inside):
        reason = "This is a folder, and has no Source/story.ni as an Inform project would"
        raise IsADirectoryError(errno.EISDIR, reason, path)
    return inside


def materials_of(source: str) -> str | None:
    """The folder `Name.materials`, if this is the source of the project `Name.inform`."""
    project, folder = os.path.split(os.path.dirname(os.path.abspath(source)))
    name, suffix = os.path.splitext(project)
    return name + ".materials" if folder == "Source" and suffix == ".inform" else None


def folders_given(given: Folders) -> list[str]:
    folders = [given] if isinstance(given, str | os.PathLike) else given
    return [os.fspath(each) for each in folders]


def extension_folders(source: str, given: Folders) -> list[str]:
    """In the order in which they are searched."""
    own = os.path.join(materials_of(source) or os.path.dirname(source), "Extensions")
    installed = (os.path.normpath(os.path.expanduser(f"~/{each}")) for each in _INSTALLED)
    return [*folders_given(given), own, *installed]
