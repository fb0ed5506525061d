"""Tables and equations: the paragraphs in which lines and tabs divide the words."""

from __future__ import annotations

from itertools import pairwise

from i7lite.problems import Mistake, Problems, quoted
from i7lite.source import Words, is_text
from i7lite.syntax import limits
from i7lite.syntax.lexer import Lexed
from i7lite.syntax.sentences import check_no_inform6, check_size
from i7lite.syntax.structure_nodes import EquationSource, TableSource


def read_table(lexed: Lexed, paragraph: range, problems: Problems) -> TableSource:
    """Raises Mistake."""
    first, *lines = _lines(lexed, paragraph)
    title = _without_stop(_joined(first))
    if not lines:
        raise Mistake(
            "bad-table",
            title,
            f"{quoted(title)} begins a paragraph, so it is a table, but it has no columns.",
            "Put the column names on the very next line. "
            "If this is not meant as a table, begin it with another word, such as 'The'.",
        )
    footer: Words = ()
    if len(lines) > 1 and lines[-1][0][0] == "with" and "blank" in _joined(lines[-1]):
        footer = _without_stop(_joined(lines.pop()))
    else:
        lines[-1][-1] = _without_stop(lines[-1][-1])
    columns, *rows = lines
    if len(rows) > limits.TABLE_ROWS:
        message = f"This table has more rows than the limit of {limits.TABLE_ROWS:,}."
        raise Mistake("limit", title, message)
    if len(columns) > limits.TABLE_COLUMNS:
        message = f"This table has more columns than the limit of {limits.TABLE_COLUMNS:,}."
        raise Mistake("limit", title, message)
    if _is_laid_out_with_spaces(lines):
        problems.error(
            "bad-table",
            columns[0],
            f"The columns of {quoted(title)} are separated by spaces, so they are read as one.",
            "Put a tab between one entry and the next, on every line of the table.",
        )
        columns, *rows = (_cut_at_wide_gaps(line[0]) for line in lines)
    for at, row in enumerate(rows):
        if len(row) < len(columns):
            rows[at] = _divided_at_spaces(row, problems)
    return TableSource(title, columns, rows, footer)


def read_equation(lexed: Lexed, paragraph: range) -> EquationSource:
    """Raises Mistake."""
    title, *lines = map(_joined, _lines(lexed, paragraph))
    if not lines:
        raise Mistake(
            "bad-equation",
            title,
            f"{quoted(title)} begins a paragraph, so it is an equation, but nothing follows.",
            "Put the equation itself on the very next line.",
        )
    words = _without_stop(_joined(lines))
    check_size(words)
    return EquationSource(title, words)


def _lines(lexed: Lexed, paragraph: range) -> list[list[Words]]:
    """Each line, cut at its tabs. A list in braces stays whole however it is laid out."""
    words, gaps = lexed
    lines: list[list[Words]] = [[]]
    start, depth = paragraph.start, 0
    braces_pair = sum((words[at] == "{") - (words[at] == "}") for at in paragraph) == 0
    for at in range(start + 1, paragraph.stop + 1):
        if braces_pair:
            depth += (words[at - 1] == "{") - (words[at - 1] == "}")
        if at == paragraph.stop or (at in gaps and depth <= 0):
            cell = tuple(words[start:at])
            check_size(cell)
            check_no_inform6(cell)
            lines[-1].append(cell)
            start = at
            if at < paragraph.stop and "\n" in gaps[at]:
                lines.append([])
    return lines


def _is_laid_out_with_spaces(lines: list[list[Words]]) -> bool:
    """Whether there is no tab at all, while wide gaps divide the headings and a row alike."""
    if any(len(line) > 1 for line in lines):
        return False
    headings, *widths = (len(_cut_at_wide_gaps(line[0])) for line in lines)
    return headings > 1 and headings == max(widths, default=headings)


def _divided_at_spaces(row: list[Words], problems: Problems) -> list[Words]:
    """Mend a short row in which spaces stand between a text and the next entry."""
    mended: list[Words] = []
    for cell in row:
        plain = {"{", "or", ","}.isdisjoint(cell) and any(map(is_text, cell))
        pieces = _cut_at_wide_gaps(cell) if plain else [cell]
        if len(pieces) > 1:
            problems.error(
                "bad-table",
                cell,
                "The entries in this row are separated by spaces, so they are read as one.",
                "Put a tab between one entry and the next.",
            )
        mended += pieces
    return mended


def _cut_at_wide_gaps(cell: Words) -> list[Words]:
    text = cell[0].file.text
    cuts = [at for at in range(1, len(cell)) if text.endswith("  ", 0, cell[at].start)]
    return [cell[start:end] for start, end in pairwise([0, *cuts, len(cell)])]


def _joined(pieces: list[Words]) -> Words:
    return tuple(word for piece in pieces for word in piece)


def _without_stop(words: Words) -> Words:
    return words[:-1] if len(words) > 1 and words[-1] in (".", ";") else words
