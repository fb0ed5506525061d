"""Tables and equations: the paragraphs in which lines and tabs divide the words."""

from __future__ import annotations

from itertools import pairwise

from i7lite.problems import Edit, Fix, Mistake, Problems, fixes, messages, quoted
from i7lite.source import Span, Word, Words, is_text, span_of
from i7lite.syntax import limits
from i7lite.syntax.lexer import Lexed
from i7lite.syntax.sentences import check_no_inform6, check_size
from i7lite.syntax.structure_nodes import EquationSource, TableSource
from i7lite.wording import fits, without_suffix

_BLANK_ROWS = ("with (count) blank row/rows", "with blank row/rows for each/every (kind)")


def divide_at_stop(lexed: Lexed, paragraph: range, problems: Problems) -> tuple[range, range]:
    """A table or an equation, and the ordinary sentences that follow its full stop."""
    words, gaps, _ = lexed
    if words[paragraph.start] == "table":
        body = (at for at in paragraph[1:] if "\n" in gaps.get(at, ""))
    else:
        body = (at for at in paragraph if words[at] == "where")
    start = next(body, paragraph.stop)
    end = next((at + 1 for at in range(start, paragraph.stop) if words[at] == "."), paragraph.stop)
    if end < paragraph.stop and _looks_like_a_row(words[end]):
        problems.add(messages.FULL_STOP_ENDS_TABLE.at([words[end - 1]]))
    return range(paragraph.start, end), range(end, paragraph.stop)


def _looks_like_a_row(first: Word) -> bool:
    line, _ = first.file.position(first.start)
    return is_text(first) or "\t" in first.file.line_text(line).strip()


def read_table(lexed: Lexed, paragraph: range, problems: Problems) -> TableSource:
    """Raises Mistake."""
    first, *lines = _lines(lexed, paragraph)
    title = without_suffix("./;/:", _joined(first))
    if not lines:
        raise Mistake(messages.TABLE_WITHOUT_COLUMNS.at(title))
    if title != _joined(first):
        problems.add(messages.MARK_AFTER_TABLE_TITLE.at(_joined(first)))
    lines[-1][-1] = _without_stop(lines[-1][-1])
    footer = _take_footer(lines)
    columns, *rows = lines
    if len(rows) > limits.TABLE_ROWS:
        raise Mistake(messages.TOO_MANY_ROWS.at(title, limit=limits.TABLE_ROWS))
    if len(columns) > limits.TABLE_COLUMNS:
        raise Mistake(messages.TOO_MANY_COLUMNS.at(title, limit=limits.TABLE_COLUMNS))
    if _is_laid_out_with_spaces(lines):
        headings = columns[0]
        columns, *rows = (_cut_at_wide_gaps(line[0]) for line in lines)
        fix = _with_tabs(columns, *rows)
        problems.add(messages.COLUMNS_SPACED.at(headings, title=quoted(title), fix=fix))
    for at, row in enumerate(rows):
        if len(row) < len(columns):
            rows[at] = _divided_at_spaces(row, problems)
    return TableSource(title, columns, rows, footer)


def _take_footer(lines: list[list[Words]]) -> Words:
    """Remove a closing `with 3 blank rows`, which need not have a line to itself."""
    last = _joined(lines[-1])
    if len(lines) > 1 and last[0] == "with" and "blank" in last:
        return _joined(lines.pop())
    *cells, cell = lines[-1]
    for at, word in enumerate(cell):
        if word == "with" and any(fits(wording, cell[at:]) for wording in _BLANK_ROWS):
            lines[-1] = [each for each in (*cells, cell[:at]) if each] or lines[-1]
            return cell[at:]
    return ()


def read_equation(lexed: Lexed, paragraph: range) -> EquationSource:
    """Raises Mistake."""
    title, *lines = map(_joined, _lines(lexed, paragraph))
    if not lines:
        raise Mistake(messages.EQUATION_WITHOUT_FORMULA.at(title))
    words = _without_stop(_joined(lines))
    check_size(words)
    return EquationSource(title, words)


def _lines(lexed: Lexed, paragraph: range) -> list[list[Words]]:
    """Each line, cut at its tabs. A list in braces stays whole however it is laid out."""
    words, gaps, _ = lexed
    lines: list[list[Words]] = [[]]
    start, depth = paragraph.start, 0
    whole = tuple(words[start : paragraph.stop])
    has_lists = whole.count("{") == whole.count("}") > 0
    for at in range(start + 1, paragraph.stop + 1):
        if has_lists:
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
            problems.add(messages.ENTRIES_SPACED.at(cell, fix=_with_tabs(pieces)))
        mended += pieces
    return mended


def _cut_at_wide_gaps(cell: Words) -> list[Words]:
    text = cell[0].file.text
    cuts = [at for at in range(1, len(cell)) if text.endswith("  ", 0, cell[at].start)]
    return [cell[start:end] for start, end in pairwise([0, *cuts, len(cell)])]


def _with_tabs(*lines: list[Words]) -> Fix:
    """A tab in place of the spaces before each cell but the first."""
    edits = []
    for left, right in (pair for line in lines for pair in pairwise(line)):
        file, end = right[0].file, right[0].start
        gap = file.text[span_of(left).end : end]
        edits.append(Edit(Span(file, end - len(gap) + len(gap.rstrip(" ")), end), "\t"))
    return fixes.certain(*edits)


def _joined(pieces: list[Words]) -> Words:
    return tuple(word for piece in pieces for word in piece)


def _without_stop(words: Words) -> Words:
    return without_suffix("./;", words)
