"""Analysing each version of a story that is being edited, for the language server and --watch."""

from __future__ import annotations

from contextlib import suppress

from i7lite.analysis.revising import RevisableAnalysis
from i7lite.analysis.state import Analysis
from i7lite.api.analysing import analysed_in, reconsidered
from i7lite.budget import Budget
from i7lite.problems import Mistake
from i7lite.runtime.depth import room_to_recurse
from i7lite.source import SourceFile
from i7lite.syntax.characters import read_source
from i7lite.syntax.extension_files import files_in


class Edits:
    """It reads again only the text or body that an edit is in, or else every sentence."""

    def __init__(self) -> None:
        self._last: RevisableAnalysis | None = None
        self._setting: object = None  # all that the last analysis rests on, but for the text
        self._spent = 0  # by the last reading of the whole story

    def forget(self) -> None:
        """Leave the last analysis as it is, for good."""
        self._last = None

    def analysed(self, file: SourceFile, folders: list[str]) -> tuple[SourceFile, Analysis]:
        """The analysis, and the file that its words are in. Both last only until the next call."""
        setting = _setting(file, folders)
        last, self._last = self._last, None
        extensions = last.world.extension_files if last else []
        if not (last and setting == self._setting and all(map(_is_unchanged, extensions))):
            last = self._read(RevisableAnalysis(file), folders)
        elif not self._revised(last, file):
            last = last.successor(file)
            if not last or self._read(last, folders).problems.is_cut_short:  # its budget may be old
                last = self._read(RevisableAnalysis(file), folders)
        self._last, self._setting = last, setting
        return last.file, reconsidered(last, last.file, folders)

    def _read(self, analysis: RevisableAnalysis, folders: list[str]) -> RevisableAnalysis:
        analysed_in(Budget(), folders, analysis, analysis.file)
        self._spent = analysis.budget.spent
        return analysis

    def _revised(self, analysis: RevisableAnalysis, file: SourceFile) -> bool:
        budget = analysis.budget
        budget.spent = self._spent
        with room_to_recurse(), budget.in_force():
            is_revised = analysis.revise(file)
        budget.spent = self._spent  # so that as many repairs are tried as after a fresh start
        return is_revised


def _setting(file: SourceFile, folders: list[str]) -> object:
    extensions = [each.path for folder in folders for each in files_in(folder)]
    return file.name, file.is_for_release, extensions


def _is_unchanged(extension: SourceFile) -> bool:
    with suppress(OSError, Mistake):
        return read_source(extension.name, is_extension=True).as_typed == extension.as_typed
    return False
