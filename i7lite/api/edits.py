"""Analysing each version of a story that is being edited, for the language server and --watch."""

from __future__ import annotations

from contextlib import ExitStack, suppress

from i7lite.analysis.revising import RevisableAnalysis
from i7lite.analysis.state import Analysis
from i7lite.api.analysing import analysed_in, following, reconsidered
from i7lite.api.story import Story
from i7lite.budget import Budget
from i7lite.problems import Mistake
from i7lite.source import SourceFile
from i7lite.syntax.characters import read_source
from i7lite.syntax.extension_files import files_in


class Edits:
    """It reads again only the text or rules that an edit is in, or else every sentence."""

    def __init__(self) -> None:
        self._last: Analysis | None = None
        self._setting: object = None  # all that the last analysis rests on, but for the text

    def analysed(self, file: SourceFile, folders: list[str]) -> tuple[SourceFile, Analysis]:
        """The analysis, and the file that its words are in. Both last only until the next call."""
        return self._analysed(file, folders, ExitStack())

    def story(self, file: SourceFile, folders: list[str]) -> Story:
        """The last story is of no more use, unless this raises `StoryError` and so leaves it be."""
        with ExitStack() as undo:
            undo.callback(vars(self).update, vars(self).copy())
            file, analysis = self._analysed(file, folders, undo)
            story = Story(file, folders, analysis)
            undo.pop_all()
        return story

    def _analysed(
        self, file: SourceFile, folders: list[str], undo: ExitStack
    ) -> tuple[SourceFile, Analysis]:
        setting = _setting(file, folders)
        last, self._last = self._last, None
        if (
            last
            and setting == self._setting
            and all(map(_is_unchanged, last.world.extension_files))
        ):
            last = following(last, file, folders, Budget(), undo)
        else:
            last = None
        last = last or analysed_in(Budget(), folders, RevisableAnalysis(file), file)
        self._last, self._setting = last, setting
        file = last.world.story_file or file
        return file, reconsidered(last, file, folders)


def _setting(file: SourceFile, folders: list[str]) -> object:
    extensions = [each.path for folder in folders for each in files_in(folder)]
    return file.name, file.is_for_release, extensions


def _is_unchanged(extension: SourceFile) -> bool:
    with suppress(OSError, Mistake):
        return read_source(extension.name, is_extension=True).as_typed == extension.as_typed
    return False
