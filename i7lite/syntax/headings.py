"""Dividing a file at its headings, and reading what each heading says about its text."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from i7lite.problems import Mistake, Problems, messages, quoted
from i7lite.source import Heading, Name, SourceFile, Words, ends_sentence, is_text, spelling
from i7lite.syntax.definitions import gather
from i7lite.syntax.lexer import Lexed, lex, words_of
from i7lite.syntax.sentences import Clause, clauses, paragraphs, starts_line
from i7lite.syntax.structure_nodes import Item
from i7lite.wording import after, before, fits, matches, without_suffix

_LEVELS = {"volume": 1, "book": 2, "part": 3, "chapter": 4, "section": 5}
# Stories are played as a build for Glulx would be.
_THIS_BUILD = frozenset({"glulx", "32-bit"})
_OTHER_BUILDS = frozenset({"z-machine", "16-bit", "c"})


class Dependence(NamedTuple):
    """`for use with Title by Author`, or `without`."""

    extension: Words
    wanted: bool


class Replacement(NamedTuple):
    """`in place of Section 1 in Title by Author`."""

    words: Words
    heading: Name
    extension: Words


class Section:
    """A heading and the text up to the next one. The first in a file has no heading of its own."""

    def __init__(self, lexed: Lexed, heading: Heading, parent: Section | None) -> None:
        self.heading = heading
        self.parent = parent
        self.names: list[Words] = []  # the heading with and without its qualifiers
        self.is_for_testing = self.is_for_release = True
        self.dependences: list[Dependence] = []
        self.replaces: Replacement | None = None
        self.paragraphs: list[range] = []
        self.problems = Problems()  # kept apart, since text that is skipped need not make sense
        self._lexed = lexed

    @cached_property
    def items(self) -> list[Item]:
        lexed, problems = self._lexed, self.problems
        items: list[Item] = []
        run: list[Clause] = []
        for paragraph in self.paragraphs:
            first = lexed.words[paragraph.start]
            if first not in ("table", "equation") or len(paragraph) == 1:
                run += clauses(lexed, paragraph, problems)
                continue
            from i7lite.syntax.displays import divide_at_stop, read_equation, read_table

            items += gather(run, problems)
            display, rest = divide_at_stop(lexed, paragraph, problems)
            run = clauses(lexed, rest, problems)
            with problems:
                if first == "table":
                    items.append(read_table(lexed, display, problems))
                else:
                    items.append(read_equation(lexed, display))
        return [*items, *gather(run, problems)]

    @property
    def file(self) -> SourceFile:
        return self._lexed.words[0].file

    def is_in_build(self, is_release: bool) -> bool:
        """As far as its own heading says."""
        return self.is_for_release if is_release else self.is_for_testing

    def is_within(self, other: Section) -> bool:
        return self is other or (self.parent is not None and self.parent.is_within(other))


def sections_of(file: SourceFile, problems: Problems, end: int | None = None) -> list[Section]:
    """Raises Mistake if the file has too many words."""
    lexed = lex(file, problems, end)
    file.words = lexed.words
    sections = [Section(lexed, file.headings[0][1], None)]
    for paragraph in paragraphs(lexed):
        if level := _level_of(lexed, paragraph):
            parent = sections[-1]
            while parent.parent and parent.heading.level >= level:
                parent = parent.parent
            sections.append(_section(lexed, paragraph, level, parent))
        else:
            sections[-1].paragraphs.append(paragraph)
    return sections


def section_under(heading: Heading, lexed: Lexed, count: int) -> Section | None:
    """For so many new words under an old heading. None if they have a heading of their own."""
    section = Section(lexed, heading, None)
    section.paragraphs = [each for each in paragraphs(lexed) if each.start < count]
    return None if any(_level_of(lexed, each) for each in section.paragraphs) else section


def _level_of(lexed: Lexed, paragraph: range) -> int | None:
    return _LEVELS.get(lexed.words[paragraph.start]) if len(paragraph) > 1 else None


def _section(lexed: Lexed, paragraph: range, level: int, parent: Section) -> Section:
    end = next((at for at in paragraph[1:] if starts_line(lexed, at)), paragraph.stop)
    line = words = tuple(lexed.words[paragraph.start : end])
    while words[-1] in (".", ";"):
        words = words[:-1]
    section = Section(lexed, Heading(level, spelling(words), parent.heading), parent)
    words[0].file.headings.append((words[0].start, section.heading))
    if end < paragraph.stop:
        section.paragraphs.append(range(end, paragraph.stop))
    with section.problems:
        _read_qualifiers(section, words)
        _check_shape(line, words, runs_on=end < paragraph.stop)
        if line != words:
            section.problems.add(messages.MARK_AFTER_HEADING.at(line[-1:]))
    return section


def _check_shape(line: Words, words: Words, runs_on: bool) -> None:
    first = words[0].text
    stop = next((word for word in words if word in (".", ";", ":")), None)
    if stop:
        raise Mistake(
            messages.HEADING_ENDS_EARLY.at([stop], stop=stop, heading=quoted(words), first=first)
        )
    if line != words and "-" not in words and fits("(subject) is/are (more)", words):
        raise Mistake(messages.SENTENCE_AS_HEADING.at(words, first=first))
    if runs_on and line == words and not (is_text(words[-1]) and ends_sentence(words[-1][1:-1])):
        raise Mistake(messages.HEADING_RUNS_ON.at(words, first=first))


def _read_qualifiers(section: Section, words: Words) -> None:
    section.names.append(words)
    while rest := _without_qualifier(section, words):
        words = without_suffix("-", rest)
        section.names.append(words)


def _without_qualifier(section: Section, words: Words) -> Words:
    """Obey the qualifier at the end of a heading, if there is one, and give what is left."""
    if rest := before("for release only", words):
        section.is_for_testing = False
        return rest
    if rest := before("not for release", words):
        section.is_for_release = False
        return rest
    if readings := [*matches("(heading) ( (remark) )", words)]:
        rest, remark = readings[-1]
        return rest if _obey(section, remark) else ()
    return before("unindexed", words)


def _obey(section: Section, words: Words) -> bool:
    if fits("for use with (title) by (author)", words):
        section.dependences.append(Dependence(after("for use with", words), True))
    elif fits("for use without (title) by (author)", words):
        section.dependences.append(Dependence(after("for use without", words), False))
    elif fits("not for use with (title) by (author)", words):
        section.dependences.append(Dependence(after("not for use with", words), False))
    elif after("in place of", words):
        section.replaces = _replacement(words)
    elif fits("for release only", words):
        section.is_for_testing = False
    elif fits("not for release", words):
        section.is_for_release = False
    elif fits("for (format) only", words):
        if not suits_this_build(words):
            section.is_for_testing = section.is_for_release = False
    else:
        return fits("unindexed", words)
    return True


def suits_this_build(words: Words) -> bool:
    """Read `for Glulx only`, or the like. Raises Mistake."""
    if _THIS_BUILD.isdisjoint(words) and _OTHER_BUILDS.isdisjoint(words):
        raise Mistake(messages.UNKNOWN_HEADING_FORMAT.at(words))
    return not _THIS_BUILD.isdisjoint(words)


def _replacement(words: Words) -> Replacement:
    readings = [
        (heading, extension)
        for heading, extension in matches("in place of (heading) in (extension)", words)
        if fits("(title) by (author)", extension)
    ]
    if not readings:
        raise Mistake(messages.IN_PLACE_OF_MISWORDED.at(words))
    heading, extension = readings[0]
    if is_text(heading[0]):
        return Replacement(words, words_of(heading[0][1:-1]), extension)
    return Replacement(words, *readings[-1])
