"""Names in wording that analysis has not read, because it is faulty or its heading is skipped."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.analysis.mentions import Mention
from i7lite.analysis.state import Analysis
from i7lite.lsp.documents import SUBSTITUTION, Document
from i7lite.source import Span, Word, is_text
from i7lite.syntax.headings import Section
from i7lite.syntax.lexer import words_between


def guessed_mentions(
    analysis: Analysis, document: Document, errors: list[Span], known: list[Mention]
) -> Iterator[Mention]:
    """Wherever such words spell, in full, a name that the story has defined."""
    taken = {word.start for mention in known for word in mention.words}
    names = None
    for words in _unread_paragraphs(document, errors):
        names = names or analysis.mentions.defined_names()
        longest, at = max(map(len, names), default=0), 0
        while at < len(words):
            runs = (tuple(words[at : at + length]) for length in range(longest, 0, -1))
            name = next((each for each in runs if each in names), ())
            if name and taken.isdisjoint(word.start for word in name):
                yield Mention(name, names[name], defines=False)
            at += len(name) or 1


def _unread_paragraphs(document: Document, errors: list[Span]) -> Iterator[list[Word]]:
    for section in document.sections:
        for paragraph in section.paragraphs:
            words = document.words[paragraph.start : paragraph.stop]
            start, end = words[0].start, words[-1].start + len(words[-1].text)
            is_faulty = any(each.start <= end and start <= each.end for each in errors)
            if is_faulty or _may_be_skipped(section):
                yield [each for word in words for each in _with_substitutions(word)]


def _may_be_skipped(section: Section | None) -> bool:
    if section is None:
        return False
    is_conditional = not section.is_for_testing or bool(section.dependences)
    return is_conditional or _may_be_skipped(section.parent)


def _with_substitutions(word: Word) -> Iterator[Word]:
    yield word
    for found in SUBSTITUTION.finditer(word.text) if is_text(word) else ():
        yield from words_between(word.file, found[1], word.start + found.start(1))
        yield word  # so that no name runs from one substitution into the next
