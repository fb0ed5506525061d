"""Where the blocks of a definition begin and end, as terminals for the grammar.

A definition with a colon block anywhere is read by its tabs. In any other, layout means nothing.
"""

from __future__ import annotations

from contextlib import suppress
from itertools import pairwise

from i7lite.problems import Edit, Fix, Mistake, Problems, fixes, messages, quoted
from i7lite.source import Span, Words
from i7lite.syntax.controls import ALTERNATIVES, Control, Terminal, out_of_place
from i7lite.syntax.lexer import COMMENT, breaks_paragraph
from i7lite.syntax.sentences import Clause, margin_before

Line = tuple[Clause, list[Terminal]]
Level = int | None  # None for a phrase that runs on from the one before

_ON_ONE_LINE = ("IF_COMMA", "WHILE_COMMA", "OTHERWISE_THEN")


def lost_indentation(preamble: Words, first: Words) -> Mistake:
    return Mistake(messages.LOST_INDENTATION.at(first, preamble=quoted(preamble)))


def without_indentation(lines: list[Line], problems: Problems) -> list[Terminal]:
    """The terminals of a definition that has no colon block."""
    found = list(lines[0][1])
    for (above, earlier), (clause, controls) in pairwise(lines):
        if earlier[0].terminal == "IF_COMMA" and controls[0].terminal == "OTHERWISE":
            problems.add(messages.OTHERWISE_GOVERNS_NOTHING.at(clause.words))
            controls = [Control("_IDLE_OTHERWISE", clause.words)]
        elif earlier[0].terminal in _ON_ONE_LINE and _seems_governed(clause, above):
            problems.add(messages.INDENTED_BUT_OUTSIDE.at(clause.words))
        found += controls
    return found


def _seems_governed(clause: Clause, above: Clause) -> bool:
    if clause.words[0] in (*ALTERNATIVES, "end") or "instead" in above.words:
        return False
    ours, theirs = _apparent_level(clause), _apparent_level(above)
    return bool(ours and theirs and ours > theirs)


def with_indentation(preamble: Clause, lines: list[Line], problems: Problems) -> list[Terminal]:
    """The terminals, with an _INDENT and a _DEDENT around each block. Raises Mistake."""
    body = [clause for clause, _ in lines]
    _check_margins(preamble, body)
    margins = "".join([clause.margin or "" for clause in body])
    if margins and "\t" not in margins:
        levels = _levels_from_spaces(body)
        problems.add(messages.INDENTED_WITH_SPACES.at(preamble.words, fix=_with_tabs(body, levels)))
        return _Nesting(lines, levels).terminals(problems)
    try:
        return _Nesting(lines, [_counted_level(clause) for clause in body]).terminals(problems)
    except Mistake:
        with suppress(Mistake):
            return _as_it_appears(lines, problems)
        raise


def _as_it_appears(lines: list[Line], problems: Problems) -> list[Terminal]:
    body = [clause for clause, _ in lines]
    nesting = _Nesting(lines, [_apparent_level(clause) for clause in body])
    odd = next(each for each in body if _counted_level(each) != _apparent_level(each))
    problems.add(messages.INDENTATION_HIDDEN.at(odd.words))
    return nesting.terminals(problems)


def _counted_level(clause: Clause) -> Level:
    """As Inform counts: only since the last comment, and any tabs in mid-line as one."""
    _, newline, space = clause.gap.rpartition(COMMENT)[2].rpartition("\n")
    if newline:
        return space.count("\t")
    return 1 if "\t" in space else None


def _apparent_level(clause: Clause) -> Level:
    return None if clause.margin is None else clause.margin.count("\t")


class _Open:
    """A block that has begun. `level` is that of the phrases beside its opener."""

    def __init__(self, opener: Terminal, clause: Clause, level: int) -> None:
        self.opener = opener
        self.clause = clause
        self.level = level
        self.is_switch = opener.terminal == "IF_IS"
        # That of its phrases. A switch's cases come between, so its phrases are two deeper.
        self.inner_level = level + (2 if self.is_switch else 1)

    def holds(self, control: Terminal, level: int) -> bool:
        is_its_case = self.is_switch and control.terminal == "CASE"
        return level >= self.level if is_its_case else level > self.level


class _Nesting:
    """The blocks that some levels give. Raises Mistake if they give none."""

    def __init__(self, lines: list[Line], levels: list[Level]) -> None:
        self._found: list[Terminal] = []
        self._open: list[_Open] = []
        self._warnings = Problems()  # kept back, in case these are not the levels that are used
        above = lines[0][0]
        for (clause, controls), level in zip(lines, levels, strict=True):
            if level is None:
                self._check_run_on(clause)
            else:
                self._move_to(level, clause, controls[0], above)
            if clause.margin is None and controls[0].terminal in (*_ON_ONE_LINE, "CASE"):
                self._warnings.add(messages.CONTROL_IN_MID_LINE.at(clause.words))
            for control in controls:
                self._add(control, clause)
            above = clause
        if self._awaits_a_phrase:
            self._warnings.add(messages.BLOCK_BEFORE_NEW_RULE.at(above.words))
        self._found += [Control("_DEDENT", above.words) for _ in self._open]

    def terminals(self, problems: Problems) -> list[Terminal]:
        for warning in self._warnings.in_source_order():
            problems.add(warning)
        return self._found

    @property
    def _level(self) -> int:
        return self._open[-1].inner_level if self._open else 1

    @property
    def _awaits_a_phrase(self) -> bool:
        return bool(self._open) and self._found[-1].terminal == "_INDENT"

    def _add(self, control: Terminal, clause: Clause) -> None:
        self._found.append(control)
        if control.terminal not in ("STEP", "CASE"):
            self._open.append(_Open(control, clause, self._level))
            self._found.append(Control("_INDENT", clause.words))

    def _check_run_on(self, clause: Clause) -> None:
        """Only a case may have a phrase after it on its line."""
        if not self._found or self._found[-1].terminal != "CASE" or clause.stop == ":":
            raise _runs_on(clause)

    def _move_to(self, level: int, clause: Clause, control: Terminal, above: Clause) -> None:
        deepest = self._level
        if level < deepest and self._awaits_a_phrase and not self._open[-1].is_switch:
            raise _empty_block(self._open[-1].opener, clause)
        if not 1 <= level <= deepest:
            raise _misaligned(clause, level, deepest)
        closed = []
        while self._open and not self._open[-1].holds(control, level):
            closed.append(self._open.pop())
            self._found.append(Control("_DEDENT", clause.words))
        if control.terminal == "CASE":
            self._check_case(control, level, clause)
        elif control.terminal == "OTHERWISE_THEN":
            if not closed or closed[-1].clause is not above or above.stop == ":":
                raise out_of_place(control)
        elif closed and level == _counted_level(clause) != _apparent_level(clause):
            self._warn_if_taken_out(clause, closed)

    def _check_case(self, case: Terminal, level: int, clause: Clause) -> None:
        if not (self._open and self._open[-1].is_switch):
            raise out_of_place(case)
        if level == self._level:
            raise _misaligned(clause, level, level - 1)

    def _warn_if_taken_out(self, clause: Clause, closed: list[_Open]) -> None:
        left = next((each for each in closed if each.clause.stop == ":"), None)
        if left and clause.words[0] not in ALTERNATIVES:
            self._warnings.add(
                messages.TAB_IN_MID_LINE.at(clause.words, block=quoted(left.clause.words))
            )


def _check_margins(preamble: Clause, body: list[Clause]) -> None:
    written = [clause.margin for clause in body if clause.margin is not None]
    if len(written) > 1 and len(set(written)) == 1 and "\t" not in written[0]:
        opener = next(clause for clause in body if clause.stop == ":")
        raise lost_indentation(preamble.words, opener.words)
    if "\t" in (preamble.margin or "") and not breaks_paragraph(preamble.gap):
        raise Mistake(messages.DEFINITION_INDENTED.at(preamble.words))


def _levels_from_spaces(body: list[Clause]) -> list[Level]:
    levels: list[Level] = []
    widths: list[int] = []  # of the blocks that are open
    for clause in body:
        if clause.margin is None:
            levels.append(None)
            continue
        width = len(clause.margin) - len(clause.margin.lstrip(" "))
        if not widths or width > widths[-1]:
            widths.append(width)
        if width not in widths:
            raise Mistake(messages.INDENTATION_MATCHES_NONE.at(clause.words))
        del widths[widths.index(width) + 1 :]
        levels.append(len(widths))
    return levels


def _with_tabs(body: list[Clause], levels: list[Level]) -> Fix | None:
    edits = []
    for clause, level in zip(body, levels, strict=True):
        if level is not None:
            first, margin = clause.words[0], margin_before(clause.words[0])
            if margin is None:  # a comment opens the line
                return None
            spaces = Span(first.file, first.start - len(margin), first.start)
            edits.append(Edit(spaces, "\t" * level))
    return fixes.certain(*edits)


def _runs_on(clause: Clause) -> Mistake:
    return Mistake(messages.NEEDS_OWN_LINE.at(clause.words))


def _empty_block(opener: Terminal, following: Clause) -> Mistake:
    return Mistake(
        messages.EMPTY_BLOCK.at(opener.words, help=_spaces_hint(following), note=following.words)
    )


def _misaligned(clause: Clause, level: int, deepest: int) -> Mistake:
    fault = "is not indented" if level < 1 else f"is indented {level} deep, where {deepest} is most"
    return Mistake(
        messages.MISALIGNED_PHRASE.at(clause.words, fault=fault, help=_spaces_hint(clause))
    )


def _spaces_hint(clause: Clause) -> str | None:
    if "  " in (clause.margin or ""):
        return messages.ONLY_TABS_INDENT
    return None
