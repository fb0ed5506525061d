"""Cutting source text into words, and noting the line breaks and tabs between them."""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from i7lite import budget
from i7lite.problems import Mistake, Problems, messages
from i7lite.source import LIBRARY, SourceFile, Span, Word, Words, make_word
from i7lite.syntax import limits
from i7lite.syntax.unclosed import Comments, mend_text, skip_inform6

COMMENT = "#"  # stands in a gap where a comment was, so that its line does not count as blank

_MARK = r"[.,:;?!(){}]"
_LETTERS = r'[^\s.,:;?!(){}\[\]"]+'
_BEYOND_LATIN_1 = re.compile(r"[^\x00-\xff]+")
_PLAIN_WORD = rf"""
    (?: {_LETTERS}
      | {_MARK} (?: / | (?<=\d.) (?=[\d-]) )          # and/or:/  4:30  <0,0,-1>
      | \. (?<=[a-z0-9à-ÿ].) (?=[a-z0-9à-ÿ])          # example.com
      | " (?<=\d.) (?=[ ])                             # a 6" nail
    )+
    | {_MARK} | \]
"""
_USUAL_END = r"(?= [ \n] | [.,;:] [ \n] | \Z )"
# Most of a story is runs of simple words, and it is quicker to take a run at a time.
_SIMPLE_WORDS = rf"[A-Za-z0-9 ]{{0,200}} [A-Za-z0-9] {_USUAL_END} | [.,;:] (?=[ \n])"
_WORD = re.compile(rf'[A-Za-z0-9]+ {_USUAL_END} | {_PLAIN_WORD} | "[^"]*" | \S', re.VERBOSE)
_INFORM6 = r"\(- (?! \d [\d.]* [\s)] (?!-\)) )"  # but not a negative number in brackets
_GAP_AND_WORDS = re.compile(
    rf'(\s*) (?: ( "[^"]*"? | \[ | {_INFORM6} | \Z ) | ( {_SIMPLE_WORDS} | {_PLAIN_WORD} ) )',
    re.VERBOSE,
)


class Lexed(NamedTuple):
    """The words of a file. `gaps[n]` is the space before word n, if it holds a newline or tab."""

    words: list[Word]
    gaps: dict[int, str]


def words_of(text: str) -> Words:
    """The words of a short string that has no comments, such as one of the library's."""
    return words_between(SourceFile(LIBRARY, text), text, 0)


def words_between(file: SourceFile, text: str, offset: int) -> Words:
    """The words of `text`, which stands at `offset` in the file."""
    return tuple([make_word(m[0], file, offset + m.start()) for m in _WORD.finditer(text)])


def is_inform6(word: str) -> bool:
    """Whether the word is a whole `(- ... -)` inclusion."""
    return word.startswith("(-")


def lex(file: SourceFile, problems: Problems, end: int | None = None, position: int = 0) -> Lexed:
    """Read from `position` to `end`. An unclosed quote or comment is reported and then mended."""
    text = file.text[:end]
    comments = Comments(file, text, problems)
    words: list[Word] = []
    gaps: dict[int, str] = {}
    earlier = ""  # the part of the present gap that came before a comment
    while position < len(text):
        for match in islice(_GAP_AND_WORDS.finditer(text, position), limits.WORDS + 2):
            gap, opener, plain = match.groups()
            if gap != " " or earlier:
                gap, earlier = earlier + gap, ""
                if "\n" in gap or "\t" in gap:
                    gaps[len(words)] = gap
            if plain is None or len(words) > limits.WORDS:
                break
            if not (plain.isascii() or file.keeps_all_letters) and _BEYOND_LATIN_1.search(plain):
                words += _latin_1_parts(make_word(plain, file, match.start(3)))
                if not words or words[-1].start < match.start(3):
                    earlier = _shortened(gaps.pop(len(words), "")) + COMMENT
                continue
            start = match.start(3)
            for written in plain.split(" "):
                if written:
                    word = Word(written.lower())  # make_word, without the cost of a call
                    word.text, word.file, word.start = written, file, start
                    words.append(word)
                start += len(written) + 1
        if len(words) > limits.WORDS:
            raise too_many_words(words[limits.WORDS])
        if plain is not None:  # the limit was reached all the same, with words that were dropped
            raise too_many_words(make_word(plain, file, match.start(3)))
        start, position = match.span(2)
        if opener == "[":
            position = comments.skip(start)
            earlier = _shortened(gap) + COMMENT
        elif opener == "(-":
            position = skip_inform6(text, start)
            words.append(make_word(text[start:position], file, start))
        elif opener:
            written, position = mend_text(file, text, start, position, problems)
            words.append(make_word(written, file, start))
            if text[start - 1 : start].isalnum() and start not in file.damaged:
                problems.add(messages.QUOTE_TOUCHES_WORD.at(words[-2:]))
    budget.allow_for(budget.WORD * (len(words) + 2 * text.count("[")) + len(text) // 8)
    return Lexed(words, gaps)


def _latin_1_parts(word: Word) -> Words:
    """Outside quotation marks, Inform takes any other character for a comment."""
    word.file.cut_words.append(word)
    blanked = _BEYOND_LATIN_1.sub(lambda found: " " * len(found[0]), word.text)
    return words_between(word.file, blanked, word.start)


def too_many_words(word: Word) -> Mistake:
    return Mistake(
        messages.TOO_MANY_WORDS.at(Span(word.file, word.start, word.start + 1), limit=limits.WORDS)
    )


_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


def breaks_paragraph(gap: str) -> bool:
    return _BLANK_LINE.search(gap) is not None


def _shortened(gap: str) -> str:
    """A gap that means the same, so that a long run of comments does not build a long one."""
    if len(gap) < 100:
        return gap
    _, newline, last_line = gap.rpartition("\n")
    return ("\n" if breaks_paragraph(gap) else "") + newline + last_line[:60]
