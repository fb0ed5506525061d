"""Reading a whole story: its extensions spliced in, and its skipped headings left out."""

from __future__ import annotations

from i7lite.problems import Mistake, Problems, closest, messages, quoted
from i7lite.source import SourceFile, Words
from i7lite.syntax import extensions, limits
from i7lite.syntax.extensions import Key, Loaded, inclusion, key_of, read_request
from i7lite.syntax.headings import Replacement, Section, sections_of
from i7lite.syntax.lexer import is_inform6
from i7lite.syntax.structure_nodes import Boundary, Item, Outline
from i7lite.syntax.title import take_title
from i7lite.wording import fits


def read_outline(file: SourceFile, problems: Problems, folders: list[str]) -> Outline:
    """Every mistake is added to `problems`, and the outline holds whatever could be read."""
    with problems:
        splicer = _Splicer(problems, folders, file.is_for_release)
        outline = splicer.read(sections_of(file, problems))
        _warn_of_lost_letters(file, outline.title, problems)
        return outline
    return Outline((), [], [])


def _warn_of_lost_letters(file: SourceFile, title: Words, problems: Problems) -> None:
    for word in file.cut_words:
        if any(map(str.isalpha, word)) and not (title and word.start <= title[-1].start):
            problems.add(messages.LOST_LETTERS.at([word], word=word.text))


def _concerns_debugging_log(words: Words) -> bool:
    return fits("(aspect) debugging log", words)


class _Splicer:
    def __init__(self, problems: Problems, folders: list[str], is_release: bool) -> None:
        self._problems = problems
        self._is_release = is_release
        self._folders = folders
        self._loaded: dict[Key, Loaded | None] = {  # None for one that could not be
            key_of(each): Loaded(each, []) for each in extensions.ALWAYS_INCLUDED
        }
        self._spliced = set(self._loaded)
        self._searched: set[Section] = set()
        self._replacements: dict[Section, list[Section]] = {}
        self._outline = Outline((), [], [])

    def read(self, story: list[Section]) -> Outline:
        self._outline.title = take_title(story[0].items, self._problems)
        # A heading may depend on an extension that is only included further on.
        self._search(story, 0, dependent=False)
        searched = 0
        while searched < len(self._searched):
            searched = len(self._searched)
            for sections in self._files(story):
                self._search(sections, 0, dependent=True)
        for sections in self._files(story):
            self._plan_replacements(sections)
        self._splice(story, None)
        return self._outline

    def _files(self, story: list[Section]) -> list[list[Section]]:
        return [*(each.sections for each in self._loaded.values() if each), story]

    def _is_used(self, section: Section | None, dependent: bool = True) -> bool:
        while section:
            if not section.is_in_build(self._is_release) or (section.dependences and not dependent):
                return False
            for words, wanted in section.dependences:
                with section.problems:
                    if (read_request(words).key in self._loaded) != wanted:
                        return False
            section = section.parent
        return True

    def _search(self, sections: list[Section], depth: int, dependent: bool) -> None:
        """Load the extensions that these sections include."""
        for section in sections:
            if section in self._searched or not self._is_used(section, dependent):
                continue
            self._searched.add(section)
            for words in filter(None, map(inclusion, section.items)):
                with section.problems:
                    if not (_concerns_debugging_log(words) or is_inform6(words[0])):
                        self._load(words, depth, dependent)

    def _load(self, words: Words, depth: int, dependent: bool) -> None:
        request = read_request(words)
        if request.key not in self._loaded:
            _check_depth(words, depth)
            self._loaded[request.key] = None
            found = extensions.load(request, self._folders, self._problems)
            self._loaded[request.key] = found
            self._search(found.sections, depth + 1, dependent)
        if loaded := self._loaded[request.key]:
            extensions.check_version(request, loaded.extension, self._problems)

    def _plan_replacements(self, sections: list[Section]) -> None:
        for section in sections:
            if section.replaces and self._is_used(section):
                with self._problems:
                    if old := self._replaced(section.replaces, section):
                        self._replacements[old] = [s for s in sections if s.is_within(section)]

    def _replaced(self, wanted: Replacement, new: Section) -> Section | None:
        request = read_request(wanted.extension)
        if request.key not in self._loaded:
            raise Mistake(
                messages.REPLACES_ABSENT_EXTENSION.at(
                    wanted.words, extension=quoted(wanted.extension)
                )
            )
        loaded = self._loaded[request.key]
        if loaded is None:
            return None
        if loaded.extension.built_in:
            raise Mistake(messages.REPLACES_BUILT_IN_HEADING.at(wanted.words, title=request.title))
        old = next((each for each in loaded.sections if wanted.heading in each.names), None)
        if old is None:
            titles = (each.heading.title.lower() for each in loaded.sections)
            guess = closest(" ".join(wanted.heading), titles)
            raise Mistake(
                messages.REPLACES_UNKNOWN_HEADING.at(wanted.words, title=request.title, guess=guess)
            )
        if old.heading.level != new.heading.level:
            raise Mistake(
                messages.REPLACES_OTHER_RANK.at(
                    wanted.words, heading=old.heading.title, rank=old.heading.title.split()[0]
                )
            )
        return old

    def _splice(self, sections: list[Section], moved: Section | None, depth: int = 0) -> None:
        """Add sections to the outline. `moved` is their head, if they stand in place of others."""
        left_out = None
        for section in sections:
            if (left_out and section.is_within(left_out)) or not self._is_used(section):
                continue
            if section.replaces and section is not moved:
                left_out = section
            elif replacement := self._replacements.pop(section, None):
                left_out = section
                self._splice(replacement, replacement[0], depth)
            else:
                self._add(section, depth)

    def _add(self, section: Section, depth: int) -> None:
        items: list[Item] = self._outline.items
        items.append(Boundary(section.heading))
        for item in section.items:
            words = inclusion(item)
            if not words:
                items.append(item)
            elif is_inform6(words[0]):
                self._outline.inclusions.append(words)
            elif not _concerns_debugging_log(words):
                with section.problems:
                    self._include(words, depth)
                items.append(Boundary(section.heading))
        for problem in section.problems.in_source_order():
            self._problems.add(problem)

    def _include(self, words: Words, depth: int) -> None:
        key = read_request(words).key
        loaded = self._loaded.get(key)
        if loaded is None:
            self._outline.incomplete = True
        elif key not in self._spliced:
            _check_depth(words, depth)
            self._spliced.add(key)
            self._outline.extensions.append(loaded.extension)
            if not loaded.extension.built_in:
                self._outline.extension_files.append(loaded.sections[0].file)
            included_by = self._outline.included_by
            for whole in loaded.sections[:1]:  # whose title is the name of the file
                included_by[whole.heading.title] = included_by.get(words[0].file.name, words)
            self._splice(loaded.sections, None, depth + 1)


def _check_depth(words: Words, depth: int) -> None:
    if depth >= limits.EXTENSION_DEPTH:
        raise Mistake(messages.EXTENSIONS_TOO_DEEP.at(words, limit=depth))
