"""Cutting source text into words, and noting the line breaks and tabs between them."""

import re
from typing import NamedTuple

from i7lite import budget
from i7lite.problems import Mistake, Problems, messages
from i7lite.source import LIBRARY, SourceFile, Span, Word, Words, make_word
from i7lite.syntax import limits
from i7lite.syntax.unclosed import Comments, mend_text, skip_inform6

COMMENT = "#"  # stands in a gap where a comment was, so that its line does not count as blank

_MARK = r"[.,:;?!(){}]"
_LETTERS = r'[^\s.,:;?!(){}\[\]"]+'
_BEYOND_LATIN_1 = r"[^\x00-\xff]+"
_PLAIN_WORD = rf"""
    (?: {_LETTERS}
      | {_MARK} (?: / | (?<=\d.) (?=[\d-]) )          # and/or:/  4:30  <0,0,-1>
      | \. (?<=[a-z0-9à-ÿ].) (?=[a-z0-9à-ÿ])          # example.com
      | " (?<=\d.) (?=[ ])                             # a 6" nail
    )+
    | {_MARK} | \]
"""
_WORD = re.compile(rf'{_PLAIN_WORD} | "[^"]*" | \S', re.VERBOSE)
_INFORM6 = r"\(-(?!\d[\d.]*[\s)](?!-\)))"  # but not a negative number in brackets
# Most of a story is texts and runs of simple words, and it is quicker to take a run at a time.
_GAP_AND_USUAL_WORDS = re.compile(
    r"""(\s*)
    ( [-'A-Za-z0-9 ]{1,200} (?<![ ]) (?=[.,;:]?\s) | )
    (?: [ ]? ( "[^"]*"? ) | )
    ( [.,;:] (?=\s) | )""",
    re.VERBOSE,
)


class Lexed(NamedTuple):
    """The words of a file. `gaps[n]` is the space before word n, if it holds a newline or tab."""

    words: list[Word]
    gaps: dict[int, str]
    marks: list[int]  # the positions of those that are not simple words, and so may end a clause


def words_of(text: str) -> Words:
    """The words of a short string that has no comments, such as one of the library's."""
    return words_between(SourceFile(LIBRARY, text), text, 0)


def words_between(file: SourceFile, text: str, offset: int) -> Words:
    """The words of `text`, which stands at `offset` in the file."""
    if not text.replace(" ", "").isalnum():
        return tuple([make_word(m[0], file, offset + m.start()) for m in _WORD.finditer(text)])
    words = []
    for written in text.split(" "):  # which is quicker, and serves for most substitutions
        if written:
            words.append(make_word(written, file, offset))
        offset += len(written) + 1
    return tuple(words)


def is_inform6(word: str) -> bool:
    """Whether the word is a whole `(- ... -)` inclusion."""
    return word.startswith("(-")


def lex(file: SourceFile, problems: Problems, end: int | None = None, position: int = 0) -> Lexed:
    """Read from `position` to `end`. An unclosed quote or comment is reported and then mended."""
    text = file.text[:end]
    comments = Comments(file, text, problems)
    words: list[Word] = []
    gaps: dict[int, str] = {}
    marks: list[int] = []
    earlier = ""  # the part of the present gap that came before a comment
    while position < len(text) and len(words) <= limits.WORDS:
        match = _GAP_AND_USUAL_WORDS.match(text, position)
        assert match
        gap, run, quotation, mark = match.groups()
        start, position = position + len(gap), match.end()
        if gap != " " or earlier:
            gap, earlier = earlier + gap, ""
            if "\n" in gap or "\t" in gap:
                gaps[len(words)] = gap
        if run:
            for written in run.split(" "):
                if written:
                    word = Word(written.lower())  # make_word, without the cost of a call
                    word.text, word.file, word.start = written, file, start
                    words.append(word)
                start += len(written) + 1
        if quotation:
            written, after = mend_text(file, text, start, quotation, problems)
            marks.append(len(words))
            words.append(make_word(written, file, start))
            if text[start - 1 : start].isalnum() and start not in file.damaged:
                problems.add(messages.QUOTE_TOUCHES_WORD.at(words[-2:]))
            if after != match.end(3):
                position, mark = after, None
        if mark:
            marks.append(len(words))
            words.append(make_word(mark, file, position - 1))
        elif run or quotation:
            continue
        elif text.startswith("[", start):
            position = comments.skip(start)
            earlier = _shortened(gap) + COMMENT
        elif start < len(text):
            parts, position = _unusual_word(file, text, start)
            if not parts:
                earlier = _shortened(gaps.pop(len(words), "")) + COMMENT
            marks += range(len(words), len(words) + len(parts))
            words += parts
    if len(words) > limits.WORDS:
        raise too_many_words(words[limits.WORDS])
    budget.allow_for(budget.WORD * (len(words) + 2 * text.count("[")) + len(text) // 8)
    return Lexed(words, gaps, marks)


def _unusual_word(file: SourceFile, text: str, start: int) -> tuple[Words, int]:
    """What is kept of the word that starts here, and where it ends."""
    if text.startswith("(-", start) and re.compile(_INFORM6).match(text, start):
        file.has_inform6, end = True, skip_inform6(text, start)
        return (make_word(text[start:end], file, start),), end
    match = _WORD.match(text, start)
    assert match
    word = make_word(match[0], file, start)
    if word.text.isascii() or file.keeps_all_letters or not re.search(_BEYOND_LATIN_1, word.text):
        return (word,), match.end()
    # Outside quotation marks, Inform takes any other character for a comment.
    file.cut_words.append(word)
    if len(file.cut_words) > limits.WORDS:
        raise too_many_words(word)
    blanked = re.sub(_BEYOND_LATIN_1, lambda found: " " * len(found[0]), word.text)
    return words_between(file, blanked, start), match.end()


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
