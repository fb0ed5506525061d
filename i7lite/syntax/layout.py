"""The indentation of a definition that is written with colons, as tokens for the grammar."""

from __future__ import annotations

from i7lite.problems import Mistake, Problems, quoted
from i7lite.source import Words
from i7lite.syntax.controls import Control
from i7lite.syntax.sentences import Clause

Line = tuple[Clause, list[Control]]


def lost_indentation(preamble: Words, first: Words) -> Mistake:
    return Mistake(
        "lost-indentation",
        first,
        f"The lines of {quoted(preamble)} have lost their indentation, "
        "so there is no telling where its blocks end.",
        "This often happens to text copied from a web page. Indent each phrase with a tab, "
        "add a tab inside each block, and leave no blank lines between phrases.",
    )


def with_indentation(preamble: Clause, lines: list[Line], problems: Problems) -> list[Control]:
    """The terminals, with an _INDENT and a _DEDENT around each block. Raises Mistake."""
    levels = _levels(preamble, [clause for clause, _ in lines], problems)
    found: list[Control] = []
    depth, opener = 1, None
    for (clause, controls), level in zip(lines, levels, strict=True):
        after_case = opener is not None and opener.terminal == "CASE"
        if level is None and (not after_case or clause.stop == ":"):
            raise _runs_on(clause)
        level = depth + 1 if level is None else level
        if opener and level <= depth and not after_case:
            raise _empty_block(opener, clause)
        if not 1 <= level <= depth + bool(opener):
            raise _misaligned(clause, level, depth + bool(opener))
        if level > depth:
            found.append(Control("_INDENT", clause.words))
        found += [Control("_DEDENT", clause.words)] * (depth - level)
        found += controls
        depth, opener = level, controls[0] if clause.stop == ":" else None
    return found + [Control("_DEDENT", lines[-1][0].words)] * (depth - 1)


def _levels(preamble: Clause, body: list[Clause], problems: Problems) -> list[int | None]:
    margins = [clause.margin for clause in body]
    written = [margin for margin in margins if margin is not None]
    if len(written) > 1 and len(set(written)) == 1 and "\t" not in written[0]:
        opener = next(clause for clause in body if clause.stop == ":")
        raise lost_indentation(preamble.words, opener.words)
    if "\t" in (preamble.margin or ""):
        raise Mistake(
            "bad-indentation",
            preamble.words,
            "A definition that has indented blocks must itself begin at the margin.",
            "Remove the tab before it, and one from each of its lines.",
        )
    if any("\t" in margin for margin in written) or not any(written):
        return [None if margin is None else margin.count("\t") for margin in margins]
    problems.warning(
        "indented-with-spaces",
        preamble.words,
        f"The blocks of {quoted(preamble.words)} are indented with spaces, "
        "but Inform accepts only tabs.",
        "Indent with one tab for each level.",
    )
    return _levels_from_spaces(body)


def _levels_from_spaces(body: list[Clause]) -> list[int | None]:
    levels: list[int | None] = []
    widths: list[int] = []  # of the blocks that are open
    for clause in body:
        if clause.margin is None:
            levels.append(None)
            continue
        width = len(clause.margin) - len(clause.margin.lstrip(" "))
        if not widths or width > widths[-1]:
            widths.append(width)
        if width not in widths:
            raise Mistake(
                "bad-indentation",
                clause.words,
                f"The indentation of {quoted(clause.words)} lines up with no phrase above it.",
                "Indent with one tab for each level.",
            )
        del widths[widths.index(width) + 1 :]
        levels.append(len(widths))
    return levels


def _runs_on(clause: Clause) -> Mistake:
    return Mistake(
        "bad-indentation",
        clause.words,
        f"{quoted(clause.words)} needs a line of its own, since the definition uses indentation.",
        "Start a new line before it, and indent that with tabs.",
    )


def _empty_block(opener: Control, following: Clause) -> Mistake:
    return Mistake(
        "bad-indentation",
        opener.words,
        f"Nothing is indented below {quoted(opener.words)}.",
        _hint(following, "Give the phrases that it governs one more tab than it has."),
        (following.words, "This is the next phrase."),
    )


def _misaligned(clause: Clause, level: int, deepest: int) -> Mistake:
    fault = "is not indented" if level < 1 else f"is indented {level} deep, where {deepest} is most"
    return Mistake(
        "bad-indentation",
        clause.words,
        f"{quoted(clause.words)} {fault}.",
        _hint(clause, "Indent each phrase by one tab, and by one more for each block it is in."),
    )


def _hint(clause: Clause, usual: str) -> str:
    if "  " in (clause.margin or ""):
        return "Only tabs count as indentation here: replace the spaces with tabs."
    return usual
