"""A story's source as a page holds it: without what is only for the author's eyes.

Every line keeps its number, so that a run-time problem cites the line that the author has.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from i7lite.model.world import World
from i7lite.problems import Problems
from i7lite.source import SourceFile, Words, span_of
from i7lite.syntax.characters import end_of_source
from i7lite.syntax.headings import Section, sections_of
from i7lite.syntax.lexer import Lexed, breaks_paragraph, lex
from i7lite.syntax.structure_nodes import Sentence

_STOPS = (".", ";", ":")
_HEADING_LINE = re.compile(r"(?:\[[^\]]*\]|.)*")


class _Cut(NamedTuple):
    """The newlines of a stretch are kept, between an opening and a closing."""

    start: int
    end: int
    opening: str = ""
    closing: str = ""


def public_sources(world: World, story: SourceFile) -> dict[str, str]:
    """By path: the story, and its extensions where it will look for them."""
    sources = {Path(story.name).name: _public_text(world, story)}
    for file in world.extension_files:
        author, title = Path(file.name).parts[-2:]
        sources[f"Extensions/{author}/{title}"] = _public_text(world, file)
    return sources


def _public_text(world: World, original: SourceFile) -> str:
    file, end = original.unread(), end_of_source(original)
    sections = sections_of(file, Problems(), end)
    # An empty comment stays, since a line that has one is not a blank line.
    cuts = [_Cut(start, stop, "[", "]") for _, start, stop in file.comments]
    cuts += _unused_sections(file, sections, world.is_release, end)
    if world.is_release:
        lexed = lex(original.unread(), Problems(), end)
        scripts = (each.where for each in world.tests if each.where[0].file is original)
        cuts += (_script(lexed, each) for each in scripts)
    pieces, position = [], 0
    for cut in sorted(cuts):
        if cut.start >= position:  # otherwise it is inside the one before
            newlines = "\n" * file.text.count("\n", cut.start, cut.end)
            pieces += [file.as_typed[position : cut.start], cut.opening, newlines, cut.closing]
            position = cut.end
    return "".join([*pieces, file.as_typed[position:end]])


def _is_used(section: Section | None, is_release: bool) -> bool:
    return not section or (section.is_in_build(is_release) and _is_used(section.parent, is_release))


def _unused_sections(
    file: SourceFile, sections: list[Section], is_release: bool, end: int
) -> Iterator[_Cut]:
    starts = [start for start, _ in file.headings]
    for section, start, stop in zip(sections, starts, [*starts[1:], end], strict=True):
        if _is_used(section, is_release):
            continue
        if file.is_extension:
            # A story may replace the heading by name, and `... ends here` must still be there.
            heading = _HEADING_LINE.match(file.text, start)
            start = heading.end() if heading else start
            stop = _closing_sentence(section) if section is sections[-1] else stop
        yield _Cut(start, stop)


def _closing_sentence(last: Section) -> int:
    closing = last.items[-1]
    assert isinstance(closing, Sentence)
    return closing.words[0].start


def _script(lexed: Lexed, script: Words) -> _Cut:
    """A full stop is left wherever the sentences on either side would change without one."""
    words, gaps, _ = lexed
    _, start, end = span_of(script)
    first, after = (bisect_left(words, at, key=lambda word: word.start) for at in (start, end))
    while after < len(words) and words[after] in _STOPS:
        after += 1
    follows_a_stop = words[first - 1] in _STOPS and not breaks_paragraph(gaps.get(first, ""))
    closing = "]" if first and follows_a_stop else "] ."
    return _Cut(start, span_of(words[first:after]).end, "[", closing)
