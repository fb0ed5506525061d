"""Where a story's source and extensions are."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterable
from pathlib import Path

StrPath = str | os.PathLike[str]

_INSTALLED = ("Documents/Inform/Extensions", "Library/Inform/Extensions", "Inform/Extensions")


def source_path(story: StrPath) -> Path:
    """The source file itself, given either it or an Inform project folder."""
    path = Path(story)
    if not path.is_dir():
        return path
    inside = path / "Source" / "story.ni"
    if not inside.is_file():
        reason = "This is a folder, and has no Source/story.ni as an Inform project would"
        raise IsADirectoryError(errno.EISDIR, reason, str(path))
    return inside


def project_of(source: Path) -> Path | None:
    folder = Path(os.path.abspath(source)).parent
    return folder.parent if folder.name == "Source" and folder.parent.suffix == ".inform" else None


def extension_folders(source: Path, given: Iterable[StrPath]) -> list[Path]:
    """In the order in which they are searched."""
    project = project_of(source)
    own = project.with_suffix(".materials") if project else source.parent
    installed = (Path(os.path.expanduser("~"), each) for each in _INSTALLED)
    return [*map(Path, given), own / "Extensions", *installed]
