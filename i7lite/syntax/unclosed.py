"""Finding where texts, comments and Inform 6 end, even if the author never closed them.

A missing quotation mark turns the rest of a file inside out, so it is caught where it happens:
the mark that seems to close the text looks like an opening one, and the next like a closing one.
"""

from __future__ import annotations

import re

from i7lite.problems import Problems, messages
from i7lite.source import SourceFile, Span

_BRACKET = re.compile(r"[\[\]]")
_PARAGRAPH_END = r"[^\S\n]*\n[^\S\n]*\n|\Z"
_OPENING_MARK = re.compile(r"""(?<=[\s(])"(?=[\w\['*(<])""")
_CLOSING_MARK = re.compile(r'(?<=[^\s(])"(?=[\s.,;:)]|\Z)')
_LIKELY_END_OF_TEXT = r"""(?x)
      (?= ; [ \t]* \n )                       # the end of a phrase
    | (?<= [.?!'\]] ) (?= [ \t]* \n | \t )    # a line or a cell that ends a sentence
    | (?= \n [ \t]* \n )
    | (?= \ as \ [^"\n]* \n )                 # Understand "lamp as the light.
"""
_SENTENCE_END = r"(?<=[.?!])(?= )|(?=[;\t])| (?=(?:or|and) $)"


def _paragraph_end(text: str, start: int) -> int:
    match = re.compile(_PARAGRAPH_END).search(text, start)
    assert match
    return match.start()


def skip_inform6(text: str, start: int) -> int:
    end = text.find("-)", start + 2)
    return end + 2 if end >= 0 else _paragraph_end(text, start)


class Comments:
    """Skips the comments of one file, and notes in the file where each stood."""

    def __init__(self, file: SourceFile, text: str, problems: Problems) -> None:
        self._file = file
        self._text = text
        self._problems = problems
        self._unclosed: set[int] = set()

    def skip(self, start: int) -> int:
        end = None if start in self._unclosed else self._matching_bracket(start)
        if end is None:
            self._problems.add(messages.UNCLOSED_COMMENT.at(Span(self._file, start, start + 1)))
            end = _paragraph_end(self._text, start)
        self._file.comments.append(Span(self._file, start, end))
        return end

    def _matching_bracket(self, start: int) -> int | None:
        open_at = []
        for bracket in _BRACKET.finditer(self._text, start):
            if bracket[0] == "[":
                open_at.append(bracket.start())
                continue
            open_at.pop()
            if not open_at:
                return bracket.end()
        self._unclosed.update(open_at)
        return None


def mend_text(
    file: SourceFile, text: str, start: int, quotation: str, problems: Problems
) -> tuple[str, int]:
    """The quoted text that seems to be this one, which is at `start`, and where to read on."""
    end = start + len(quotation)
    closed = end - start > 1 and quotation[-1] == '"'
    if closed and not (file.allows_guesses and _is_inside_out(text, end - 1)):
        return quotation, end
    if closed and (whole := _around_inner_quotation(text, start, end)):
        problems.add(messages.QUOTE_INSIDE_TEXT.at(Span(file, end - 1, end)))
        return '"' + text[start + 1 : whole - 1].replace('"', "'") + '"', whole
    file.damaged.append(start)
    if start and _CLOSING_MARK.match(text, start):
        problems.add(messages.UNOPENED_TEXT.at(Span(file, start, start + 1)))
        return '"."', start + 1
    limit = end - 1 if closed else end
    guess = re.compile(_LIKELY_END_OF_TEXT).search(text, start + 1, limit)
    guess = guess or re.compile(_SENTENCE_END).search(text, start + 1, limit)
    end = guess.start() if guess else limit
    problems.add(messages.UNCLOSED_TEXT.at(Span(file, start, end)))
    return text[start:end] + '"', end


def is_plainly_quoted(text: str, start: int, end: int) -> bool:
    """Whether neither of a text's marks could be taken for one that belongs to its neighbour."""
    return not (_CLOSING_MARK.match(text, start) or _OPENING_MARK.match(text, end - 1))


def _is_inside_out(text: str, mark: int) -> bool:
    if not _OPENING_MARK.match(text, mark):
        return False
    following = text.find('"', mark + 1)
    return following >= 0 and _CLOSING_MARK.match(text, following) is not None


def _around_inner_quotation(text: str, start: int, end: int) -> int | None:
    """Where a text like `"She says "no" to you."` really ends, if it is one."""
    if "\n" in text[start:end]:
        return None
    depth = 2
    while depth:
        mark = text.find('"', end)
        if mark < 0 or "\n" in text[end:mark] or depth > 2:
            return None
        depth += 1 if _OPENING_MARK.match(text, mark) else -1
        end = mark + 1
    return end
