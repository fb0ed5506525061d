"""One version of a story and its extensions, and all that is known of it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property

from i7lite.analysis.mentions import Mention, Named
from i7lite.analysis.state import Analysis
from i7lite.api.analysing import explained
from i7lite.api.edits import Edits
from i7lite.files.text import read_leniently, reading_unsaved
from i7lite.lsp.documents import CountUnits, Document
from i7lite.lsp.guesses import guessed_mentions
from i7lite.model.world import World
from i7lite.problems import Mistake, Problem
from i7lite.source import SourceFile
from i7lite.syntax import limits
from i7lite.syntax.characters import read_source


class Snapshot:
    """An edit makes another, which takes over its `edits`. This one is then of no more use.

    `texts` are those in the editor, by real path.
    """

    def __init__(
        self,
        story: str,
        folders: list[str],
        texts: Mapping[str, str],
        count_units: CountUnits,
        edits: Edits | None = None,
    ) -> None:
        self.story = story
        self.folders = folders
        self.texts = texts
        self.edits = edits or Edits()
        self._count_units = count_units
        self._documents: dict[str, Document] = {}
        self._file, self.analysis = self._analyse()
        self.extensions = [self.path_of(each) for each in self.analysis.world.extension_files]

    def _analyse(self) -> tuple[SourceFile | None, Analysis]:
        """The one place where the server reads a story."""
        with reading_unsaved(self.texts):
            try:
                file = read_source(self.story)
            except Mistake as mistake:
                unread = Analysis(World())
                unread.problems.cut_short(mistake.problem)
                return None, unread
            return self.edits.analysed(file, self.folders)

    def with_texts(self, changed: Mapping[str, str]) -> Snapshot:
        return Snapshot(self.story, self.folders, {**self.texts, **changed}, self._count_units)

    @cached_property
    def problems(self) -> list[Problem]:
        """As `check` gives them."""
        if self._file is None:
            return self.analysis.problems.errors()
        with reading_unsaved(self.texts):
            return explained(self.analysis, self._file, self.folders, with_warnings=True)

    @property
    def paths(self) -> list[str]:
        """Of the files that are the author's to change."""
        return [self.story, *self.extensions]

    def path_of(self, file: SourceFile) -> str:
        return self.document(file.name).path

    def document(self, name: str) -> Document:
        if name not in self._documents:
            path = name if name in self.texts else os.path.realpath(name)
            text = ""
            with reading_unsaved(self.texts), suppress(OSError):  # it may have gone since
                text = read_leniently(path, limits.SOURCE_LENGTH + 1)
            document = self._documents.get(path) or Document(path, text, self._count_units)
            self._documents[name] = self._documents[path] = document
        return self._documents[name]

    @cached_property
    def mentions(self) -> dict[str, list[Mention]]:
        """By path."""
        found: dict[str, list[Mention]] = {path: [] for path in self.paths}
        for mention in self.analysis.mentions.all():
            found.setdefault(self.path_of(mention.file), []).append(mention)
        errors = [each.span for each in self.analysis.problems.errors()]
        for path in self.paths:
            faulty = [each for each in errors if self.path_of(each.file) == path]
            found[path] += guessed_mentions(self.analysis, self.document(path), faulty, found[path])
        return found

    def mentions_at(self, path: str, offset: int) -> list[Mention]:
        """Those of the one name there. It may have several meanings, as a phrase may."""
        here = [
            (span.end - span.start, mention)
            for mention in self.mentions.get(path, ())
            if mention.words[0].start <= offset
            for span in mention.spans
            if span.start <= offset <= span.end
        ]
        shortest = min((length for length, _ in here), default=0)
        return [mention for length, mention in here if length == shortest]

    def mentions_of(self, meanings: list[Named]) -> list[Mention]:
        """With those of whatever shares a name's words, as a table's column may with a property."""
        everywhere = [mention for mentions in self.mentions.values() for mention in mentions]
        places = {each.place for each in everywhere if each.named in meanings}
        related = {each.named for each in everywhere if each.place in places}
        return [each for each in everywhere if each.named in related]
