"""Reading one quoted text as a line of grammar: its literal words and its tokens."""

from __future__ import annotations

import re

from i7lite.analysis.state import Analysis
from i7lite.analysis.understanding.tokens import read_token
from i7lite.model.grammar import (
    Element,
    Line,
    Literal,
    NamedToken,
    ObjectToken,
    RelatedToken,
    gives_value,
)
from i7lite.model.world import World
from i7lite.problems import Mistake, messages
from i7lite.source import Span, Word, Words
from i7lite.syntax.lexer import words_between

_PIECE = re.compile(r"\[([^\[\]]*)\]|[\[\]/]|[^\s\[\]/]+")
_SLASHES = ("/", "[/]")
_PUNCTUATION = r"[.,!?:;]"
_SLASH_BETWEEN_DIGITS = r"\d/\d"


def read_line(analysis: Analysis, text: Word, may_be_empty: bool = False) -> Line:
    """The line that a quoted text spells out. Raises Mistake."""
    written = text.text[1:-1]
    if written.isalnum() or written == "/":
        return Line((Literal((analysis.world.grammar.cut(written.lower()),)),), (text,))
    groups: list[list[str | Element]] = []  # each is one element, or alternatives for one
    after_slash = False
    for piece in _PIECE.finditer(text.text, 1, len(text.text) - 1):
        if piece[0] in _SLASHES:
            after_slash = bool(groups)
            continue
        if not after_slash:
            groups.append([])
        after_slash = False
        groups[-1].append(_read_piece(analysis, text, piece))
    _check_slashes(text)
    elements = tuple([_element(analysis.world, text, group) for group in groups])
    if not elements:
        raise Mistake(messages.EMPTY_GRAMMAR_LINE.at((text,)))
    if not may_be_empty and all(map(_is_optional, elements)):
        raise Mistake(messages.ALL_WORDS_OPTIONAL.at((text,), text=text.text))
    return Line(elements, (text,))


def _is_optional(element: Element) -> bool:
    return isinstance(element, Literal) and element.optional


def check_outside_commands(line: Line, what: str, most_values: int) -> None:
    """Check the tokens of a line that is neither a command nor the name of an object."""
    refuse_related_tokens(line, what)
    if sum(map(gives_value, line.elements)) > most_values:
        raise Mistake(
            messages.TOO_MANY_TOKENS_IN_LINE.at(
                line.where, line=line.where[0].text, what=what, most_values=most_values
            )
        )


def refuse_related_tokens(line: Line, what: str) -> None:
    if any(isinstance(each, RelatedToken) for each in line.elements):
        raise Mistake(
            messages.RELATED_TOKEN_OUTSIDE_NAME.at(line.where, what=what, line=line.where[0].text)
        )


def warn_of_numbers_among_words(analysis: Analysis, line: Line) -> None:
    """In a name or a topic, Inform refuses alternatives such as `book/1931`."""
    for element in line.elements:
        words = element.words if isinstance(element, Literal) else ()
        numbers = [word for word in words if word.isdigit()]
        if 0 < len(numbers) < len(words):
            analysis.problems.add(
                messages.NUMBER_AMONG_ALTERNATIVES.at(line.where, number=numbers[0])
            )


def check_one_multiple(line: Line) -> None:
    if sum(isinstance(each, ObjectToken) and each.allows_several for each in line.elements) > 1:
        raise Mistake(messages.TWO_MULTIPLE_TOKENS.at(line.where, line=line.where[0].text))


def token_name(text: Word) -> Words | None:
    """The words of a text that is just one token, such as "[beverage]"."""
    match = re.fullmatch(r'"\s*\[([^\[\]]*)\]\s*"', text.text)
    return words_between(text.file, match[1], text.start + match.start(1)) if match else None


def _read_piece(analysis: Analysis, text: Word, piece: re.Match[str]) -> str | Element:
    if piece[0].isalnum():
        return piece[0].lower()
    span = Span(text.file, text.start + piece.start(), text.start + piece.end())
    if piece[0] in ("[", "]"):
        raise Mistake(messages.TOKEN_BRACKET_UNPAIRED.at(span, bracket=piece[0], text=text.text))
    if piece[1] is not None:
        return read_token(analysis, words_between(text.file, piece[1], span.start + 1), span)
    if mark := re.search(_PUNCTUATION, piece[0]):
        raise Mistake(messages.MARK_IN_GRAMMAR_LINE.at(span, text=text.text, mark=mark[0]))
    return piece[0].lower()


def _check_slashes(text: Word) -> None:
    for word in text.strip('"').split() if "/--" in text else ():
        if re.search(_SLASH_BETWEEN_DIGITS, word) and word.endswith("/--"):
            raise Mistake(messages.SLASH_BETWEEN_DIGITS.at((text,), word=word))


def _element(world: World, text: Word, group: list[str | Element]) -> Element:
    if len(group) == 1:
        return Literal((world.grammar.cut(group[0]),)) if isinstance(group[0], str) else group[0]
    words = [each for each in group if isinstance(each, str)]
    if len(words) == len(group):
        choices = tuple(world.grammar.cut(word) for word in words if word != "--")
        return Literal(choices or ("--",), optional="--" in words)
    token = next(each for each in group if not isinstance(each, str))
    name = f"[{token.name}]" if isinstance(token, NamedToken) else "a token"
    raise Mistake(messages.SLASH_BESIDE_NON_WORD.at((text,), text=text.text, neighbour=name))
