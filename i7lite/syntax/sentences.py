"""Cutting words into paragraphs, and paragraphs into sentences."""

from __future__ import annotations

from bisect import bisect_left

from i7lite.problems import Mistake, Problems, messages, quoted
from i7lite.source import Word, Words, ends_sentence, is_text
from i7lite.syntax import limits
from i7lite.syntax.lexer import Lexed, breaks_paragraph, is_inform6

DOUBTFUL_STOP = "?"  # stands for a muddle of punctuation that has already been reported

_STOPS = frozenset(".;:")
_STOP_NAMES = {".": "full stop", ";": "semicolon", ":": "colon"}
_CLOSERS = {"(": ")", "{": "}"}
_BRACKETS = frozenset("(){}")


class Clause:
    """The words up to a full stop, a semicolon, a colon or a blank line."""

    def __init__(self, words: Words, stop: str, gap: str, ends_paragraph: bool) -> None:
        self.words = words
        self.stop = stop  # "." if nothing was written
        self.gap = gap  # the space and comments before it, as the lexer gives them
        self.ends_paragraph = ends_paragraph
        # What stands before it on its line; None if other words do.
        self.margin = gap.rpartition("\n")[2] if "\n" in gap else None
        self.continues = stop != "." and not ends_paragraph  # it keeps a definition open


def paragraphs(lexed: Lexed) -> list[range]:
    """The positions of the words of each paragraph."""
    breaks = set(filter(breaks_paragraph, set(lexed.gaps.values())))
    starts = [at for at, gap in lexed.gaps.items() if at and gap in breaks]
    bounds = [0, *starts, len(lexed.words)]
    return [range(a, b) for a, b in zip(bounds, bounds[1:], strict=False) if a < b]


def starts_line(lexed: Lexed, at: int) -> bool:
    return "\n" in lexed.gaps.get(at, "")


def margin_before(word: Word) -> str | None:
    """The indentation of a word that nothing but space precedes on its line."""
    text, start = word.file.text, word.start
    while start and text[start - 1] in " \t":
        start -= 1
    return text[start : word.start] if start == 0 or text[start - 1] == "\n" else None


def clauses(lexed: Lexed, paragraph: range, problems: Problems) -> list[Clause]:
    words = lexed.words
    found: list[Clause] = []
    start, last = paragraph.start, paragraph.stop
    while start < last and words[start] in _STOPS:
        start += 1
    for end in _possible_ends(lexed, start, last):
        if end <= start:
            continue
        marks = end
        if end < last and words[end] not in _STOPS and _is_lost_after_text(words, end, last):
            problems.add(messages.WORD_IGNORED_AFTER_TEXT.at([words[end]], word=words[end].text))
            marks += 1
        after = marks
        while after < last and words[after] in _STOPS:
            after += 1
        if after == marks + 1:
            stop = words[marks].text
        else:
            stop = _stop(words[marks:after], after == last, problems)
        gap = lexed.gaps.get(start, "") if start else "\n\n" + lexed.gaps.get(0, "")
        found.append(Clause(tuple(words[start:end]), stop, gap, after == last))
        start = after
    return found


def _possible_ends(lexed: Lexed, start: int, last: int) -> list[int]:
    words, _, marks = lexed
    ends = []
    for at in marks[bisect_left(marks, start) : bisect_left(marks, last)]:
        word = words[at]
        if word in _STOPS:
            if word != ":" or at + 1 == last or not _joins_numbers(lexed, at):
                ends.append(at)
        elif word[0] in '"(' and at + 1 < last and words[at + 1].text[0].isupper():
            if word[0] == '"' and ends_sentence(word[1:-1]):
                ends.append(at + 1)
            if is_inform6(word) and starts_line(lexed, at + 1):
                ends.append(at + 1)
    return [*ends, last]


def _is_lost_after_text(words: list[Word], at: int, last: int) -> bool:
    """A word by itself, as in `say "No." Instead;`, is taken for part of the punctuation."""
    return is_text(words[at - 1]) and (at + 1 == last or words[at + 1] in (".", ";"))


def _joins_numbers(lexed: Lexed, colon: int) -> bool:
    words, gap = lexed.words, lexed.gaps.get(colon + 1, "")
    indented = "\n" in gap and not gap.endswith("\n")
    return words[colon - 1][0].isdigit() and words[colon + 1][0].isdigit() and not indented


def _stop(marks: list[Word], ends_paragraph: bool, problems: Problems) -> str:
    if not marks:
        return "."
    first = marks[0]
    for mark in marks[1:]:
        if mark == ":":
            problems.add(messages.COLON_AFTER_STOP.at([mark], stop=_STOP_NAMES[first]))
        elif mark != first:
            problems.add(
                messages.TWO_STOPS.at(
                    [first, mark], stop=_STOP_NAMES[first], other=_STOP_NAMES[mark]
                )
            )
            return ":" if first == ":" and not ends_paragraph else DOUBTFUL_STOP
    return str(first)


def check_size(words: Words) -> None:
    """Raises Mistake for a sentence that is too long, or too deeply bracketed, to be read."""
    if len(words) > limits.SENTENCE_WORDS:
        raise Mistake(messages.SENTENCE_TOO_LONG.at(words[:1], limit=limits.SENTENCE_WORDS))
    depth = 0
    for word in words if len(words) > limits.BRACKET_DEPTH else ():
        depth += (word in _CLOSERS) - (word in (")", "}"))
        if depth > limits.BRACKET_DEPTH:
            raise Mistake(messages.BRACKETS_TOO_DEEP.at([word], limit=limits.BRACKET_DEPTH))


def check_brackets(words: Words) -> None:
    """Raises Mistake unless round brackets and braces pair up."""
    if _BRACKETS.isdisjoint(words):
        return
    unclosed: list[Word] = []
    for word in words:
        if word in _CLOSERS:
            unclosed.append(word)
        elif word in (")", "}") and (not unclosed or _CLOSERS[unclosed.pop()] != word):
            raise Mistake(messages.BRACKET_UNOPENED.at([word], word=word, sentence=quoted(words)))
    if unclosed:
        opener = unclosed[-1]
        raise Mistake(
            messages.BRACKET_UNCLOSED.at(
                [opener], opener=opener, sentence=quoted(words), closer=_CLOSERS[opener]
            )
        )


def check_no_inform6(words: Words) -> None:
    for word in words if words and words[0].file.has_inform6 else ():
        if is_inform6(word):
            raise Mistake(messages.INFORM_6_MISPLACED.at([word]))
