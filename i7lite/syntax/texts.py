"""The inside of a quoted text: literal fragments and substitutions."""

from __future__ import annotations

import re

from i7lite.problems import Mistake, messages, quoted
from i7lite.source import Span, Word, Words, outside_brackets
from i7lite.syntax import limits
from i7lite.syntax.lexer import words_between
from i7lite.syntax.sentences import check_size

_STOPS = frozenset(".;:")
_LINE_ENDINGS = r"(?<![ \t])[ \t]*\n[ \t\n]*"
_LETTER = r"(?=[\0-\xff])[^\W\d_]"  # Inform makes a substitution of any beyond Latin-1
_POSSESSIVE = r"(?<![\x00-\xff]')s(?: |\Z)"  # after a substitution
_BEFORE_A_WIDE_SIGN = r'(?:(?<=[.?!])|(?<=[.?!][)"]))(?=[^\x00-\xff])'
_SPEECH_MARK = rf"'(?!(?<={_LETTER}'){_LETTER}|{_POSSESSIVE})"


def pieces_of(word: Word) -> list[str | Words]:
    """Fragments as they print, and the words of each substitution. Raises Mistake."""
    first, *others = word.text[1:-1].split("[")
    pieces: list[str | Words] = [_fragment(word, first, word.start + 1)] if first else []
    start, count = word.start + 1 + len(first), 0
    for other in others:
        inside, closer, fragment = other.partition("]")
        if not closer:
            raise Mistake(messages.SUBSTITUTION_UNCLOSED.at(Span(word.file, start, start + 1)))
        pieces.append(words := _substitution(word, inside, start))
        count += len(words)
        if count > limits.SENTENCE_WORDS:
            raise Mistake(
                messages.SUBSTITUTIONS_TOO_LONG.at(words[:1], limit=limits.SENTENCE_WORDS)
            )
        start += len(other) + 1
        if fragment:
            pieces.append(_fragment(word, fragment, start - len(fragment)))
    return pieces


def spoken_pieces_of(word: Word) -> list[str | Words]:
    """As `pieces_of`, for a `say`. In "Well!♥" the heart is put on a new line."""
    if word.text.isascii():
        return pieces_of(word)
    pieces: list[str | Words] = []
    for piece in pieces_of(word):
        pieces += re.split(_BEFORE_A_WIDE_SIGN, piece) if isinstance(piece, str) else [piece]
    return pieces


def as_printed(fragment: str) -> str:
    """Literal characters, with line endings and apostrophes converted."""
    fragment = _on_one_line(fragment)
    return re.sub(_SPEECH_MARK, '"', fragment) if "'" in fragment else fragment


def characters_of(word: Word) -> str:
    """What stands between the quotation marks, with apostrophes and brackets left as they are."""
    return _on_one_line(word.text[1:-1])


def fragment_ends_sentence(fragment: str) -> bool:
    """Whether a fragment from `pieces_of` earns a newline when it is said."""
    closed = fragment.endswith((")", '"'))
    return fragment[: -1 if closed else None].endswith((".", "?", "!"))


def _on_one_line(fragment: str) -> str:
    if "\n" in fragment:
        fragment = re.sub(_LINE_ENDINGS, _space_or_blank_lines, fragment)
    return fragment.replace("\t", " ")


def _space_or_blank_lines(match: re.Match[str]) -> str:
    count = match[0].count("\n")
    return " " if count == 1 else "\n" * count


def _fragment(word: Word, written: str, start: int) -> str:
    if "]" in written:
        start += written.index("]")
        raise Mistake(messages.SUBSTITUTION_UNOPENED.at(Span(word.file, start, start + 1)))
    return as_printed(written)


def _substitution(word: Word, inside: str, start: int) -> Words:
    words = words_between(word.file, inside, start + 1)
    check_size(words)
    if words and _STOPS.isdisjoint(words):
        return words
    span = Span(word.file, start, start + len(inside) + 2)
    if not words:
        raise Mistake(messages.EMPTY_SUBSTITUTION.at(span))
    for at in outside_brackets(words):
        if words[at] in _STOPS:
            raise Mistake(
                messages.MARK_IN_SUBSTITUTION.at(span, substitution=quoted(words), mark=words[at])
            )
    return words
