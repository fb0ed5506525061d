"""The title line. Inform reads the first line for it, but throws away the first sentence."""

from __future__ import annotations

import re

from i7lite.problems import Problems, messages
from i7lite.source import Word, Words, is_text, span_of
from i7lite.syntax.lexer import words_between
from i7lite.syntax.structure_nodes import Definition, Item, Sentence
from i7lite.wording import without_suffix

_LINE = re.compile(r'(?:"[^"]*"|.)*')


def take_title(items: list[Item], problems: Problems) -> Words:
    """The words of the title line, if a story's items open with one. Its sentence is removed."""
    match items[:1]:
        case [Sentence(words=sentence)] if is_text(sentence[0]):
            del items[0]
            line = _line_from(sentence[0])
            _warn_if_they_differ(line, sentence, problems)
            line[0].file.title = max(span_of(line), span_of(sentence), key=lambda each: each.end)
            return line
        case [Definition(preamble=preamble)] if is_text(preamble[0]):
            del items[0]
            problems.add(messages.TITLE_RUNS_TO_COLON.at(preamble))
    return ()


def _line_from(title: Word) -> Words:
    file = title.file
    pieces, position = [], title.start
    for _, start, end in file.comments:
        if start >= position:
            pieces += [file.text[position:start], " " * (end - start)]
            position = end
    line = _LINE.match("".join([*pieces, file.text[position:]]))
    assert line
    return without_suffix("./;", words_between(file, line[0], title.start))


def _warn_if_they_differ(line: Words, sentence: Words, problems: Problems) -> None:
    if lost := [word for word in sentence if word.start >= span_of(line).end]:
        problems.add(messages.SENTENCE_LOST_WITH_TITLE.at(lost))
    elif "." in line:
        problems.add(messages.AUTHOR_TAKES_WHOLE_LINE.at(line))
