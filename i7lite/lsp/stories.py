"""Which stories the open files belong to, and the latest snapshot of each."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from i7lite.api.projects import extension_folders
from i7lite.lsp.documents import CountUnits, is_extension
from i7lite.lsp.snapshots import Snapshot
from i7lite.syntax.extension_files import files_in

STAND_IN = " (included)"  # after an extension's path, names the story made up to include it


class Stories:
    """Each method is given the texts that are open in the editor now, by real path."""

    def __init__(self, folders: list[str], count_units: CountUnits) -> None:
        self._folders = folders
        self._count_units = count_units
        self._latest: dict[str, Snapshot] = {}
        self._stale: set[Snapshot] = set()

    def forget(self) -> None:
        """For when files may have changed on the disk."""
        self._stale = set(self._latest.values())

    def keep_only(self, snapshots: list[Snapshot]) -> None:
        self._latest = {each.story: each for each in snapshots}
        self._stale.clear()

    def latest(self, path: str) -> Snapshot | None:
        """The last one made, however the file has been edited since."""
        return next((each for each in self._latest.values() if path in each.paths), None)

    def having(self, path: str, texts: Mapping[str, str]) -> list[Snapshot]:
        """A story's own snapshot, or those of the stories that include an extension."""
        if not is_extension(path):
            return [self._snapshot(path, texts)]
        for stories in ([each for each in texts if not is_extension(each)], _stories_near(path)):
            snapshots = (self._snapshot(story, texts) for story in stories)
            if including := [each for each in snapshots if _includes(each, path)]:
                return including
        story = path + STAND_IN
        return [self._snapshot(story, {**texts, story: _including(path)}, _folder_of(path))]

    def _snapshot(self, story: str, texts: Mapping[str, str], *more_folders: str) -> Snapshot:
        used = {path: text for path, text in texts.items() if path == story or is_extension(path)}
        last = self._latest.get(story)
        if last is None or last.texts != used or last in self._stale:
            folders = extension_folders(story, [*more_folders, *self._folders])
            edits = self._latest.pop(story).edits if last else None
            self._latest[story] = Snapshot(story, folders, used, self._count_units, edits)
        return self._latest[story]


def _includes(snapshot: Snapshot, path: str) -> bool:
    """An extension that cannot be read at all is known only by its errors."""
    faulty = (snapshot.path_of(each.span.file) for each in snapshot.analysis.problems.errors())
    return path in snapshot.extensions or path in faulty


def _folder_of(extension: str) -> str:
    return os.path.dirname(os.path.dirname(extension))


def _stories_near(extension: str) -> Iterator[str]:
    """Those on the disk that have this extension in their own `Extensions` folder."""
    folder = Path(_folder_of(extension))
    if folder.name == "Extensions":
        home = folder.parent
        is_project = home.suffix == ".materials"
        sources = home.with_suffix(".inform") / "Source" if is_project else home
        yield from (
            os.path.realpath(each) for each in sorted(sources.glob("*.ni")) if each.is_file()
        )


def _including(extension: str) -> str:
    found = (each for each in files_in(_folder_of(extension)) if each.path == extension)
    inclusions = "".join(f"Include {each.title} by {each.author}.\n\n" for each in found)
    return f"{inclusions}There is a room."
