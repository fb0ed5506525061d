"""Loading and checking stories."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from i7lite import problems
from i7lite.api.analysing import AnalysedProgram, analysed, explained
from i7lite.api.projects import Folders, StrPath, extension_folders, folders_given, source_path
from i7lite.problems import Mistake
from i7lite.source import SourceFile
from i7lite.syntax.characters import read_source, source_from_text

if TYPE_CHECKING:
    from i7lite.analysis.state import Analysis
    from i7lite.api.game import Game
    from i7lite.api.problems import Problem


class Story:
    """A story that has no errors. It never changes, and any number of games may share it."""

    def __init__(
        self, file: SourceFile, folders: list[str], analysis: Analysis | None = None
    ) -> None:
        analysis = analysis or analysed(file, folders)
        if analysis.problems.has_errors:
            found = explained(analysis, file, folders, with_warnings=False)
            raise _refusal([each for each in found if each.severity == "error"])
        self._folders = tuple(map(os.path.abspath, folders))
        self._program = AnalysedProgram(file, analysis)

    def start(self, seed: int | None = None, *, release: bool = False) -> Game:
        """A new game, at its first prompt. The same seed and commands give the same text.

        A release build has no testing commands. It raises `StoryError` if the story needs
        something from a heading that is not for release.
        """
        from i7lite.api.game import Game  # the command line has no need of it

        return Game(self._release if release else self, seed)

    @cached_property
    def _release(self) -> Story:
        file = _from_text(self._program.source.name, self._program.source.as_typed, release=True)
        return Story(file, list(self._folders))

    def __deepcopy__(self, memo: object) -> Story:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """Compiled code cannot be pickled, so the source goes instead."""
        source, fingerprint = self._program.source, self._program.fingerprint
        recipe = source.name, source.as_typed, source.is_for_release, self._folders
        return _unpickled, (*recipe, fingerprint)


@lru_cache(maxsize=8)  # a worker is sent the same story with every task
def _unpickled(
    name: str, text: str, release: bool, folders: tuple[str, ...], fingerprint: str
) -> Story:
    story = Story(_from_text(name, text, release), list(folders))
    if story._program.fingerprint != fingerprint:
        raise ValueError(f"{name} was pickled with other extensions, or by another i7lite.")
    return story


def program_of(story: Story, release: bool = False) -> AnalysedProgram:
    return (story._release if release else story)._program


def _refusal(errors: list[problems.Problem]) -> Exception:
    from i7lite.api.problems import StoryError, published  # which a sound story never needs

    return StoryError(published(errors))


def _read(path: str) -> SourceFile:
    try:
        return read_source(path)
    except Mistake as mistake:
        raise _refusal([mistake.problem]) from None


def _from_text(name: str, text: str, release: bool = False) -> SourceFile:
    try:
        file = source_from_text(name, text)
    except Mistake as mistake:
        raise _refusal([mistake.problem]) from None
    file.is_for_release = release
    return file


def load(path: StrPath, *, extensions: Folders = ()) -> Story:
    """Read a source file or an Inform project folder. Raises `StoryError` or `OSError`."""
    return load_build(path, extensions, release=False)


def load_build(
    path: StrPath,
    extensions: Folders,
    release: bool,
    make: Callable[[SourceFile, list[str]], Story] = Story,
) -> Story:
    """A story that is read only once, as the build that is wanted."""
    source = source_path(path)
    file = _read(source)
    file.is_for_release = release
    return make(file, extension_folders(source, extensions))


def loads(text: str, *, extensions: Folders = ()) -> Story:
    """Read source text. Raises `StoryError`."""
    return Story(_from_text("story.ni", text), folders_given(extensions))


def check(path: StrPath, *, extensions: Folders = ()) -> list[Problem]:
    """Every error and warning in a story, in source order. Raises `OSError`."""
    from i7lite.api.problems import StoryError

    source = source_path(path)
    try:
        return problems_in(_read(source), extension_folders(source, extensions))
    except StoryError as unreadable:
        return unreadable.problems


def problems_in(file: SourceFile, folders: list[str]) -> list[Problem]:
    return _all_problems(analysed(file, folders), file, folders)


def warnings_of(story: Story) -> list[Problem]:
    return _all_problems(story._program.analysis, story._program.source, list(story._folders))


def misreadings_of(story: Story) -> list[problems.Problem]:
    """The warnings that are worth a word before play. Finding them takes no more analysis."""
    found = story._program.analysis.problems.in_source_order()
    if found := [each for each in found if each.is_misreading]:
        from i7lite.analysis.warnings.silencing import is_silenced  # which most stories never need

        return [each for each in found if not is_silenced(each)]
    return []


def _all_problems(analysis: Analysis, file: SourceFile, folders: list[str]) -> list[Problem]:
    from i7lite.api.problems import published  # which playing a sound story never needs

    return published(explained(analysis, file, folders, with_warnings=True))
