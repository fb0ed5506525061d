"""The figures in docs/limits.md are those of the code."""

import re
from pathlib import Path

from i7lite import problems
from i7lite.runtime import limits as play
from i7lite.syntax import limits as source

PAGE = (Path(__file__).parents[2] / "docs" / "limits.md").read_text("utf-8")
ROWS = {
    "Characters in one file": source.SOURCE_LENGTH,
    "Words in one file": source.WORDS,
    "Words in a sentence": source.SENTENCE_WORDS,
    "Phrases in one": source.PHRASES_IN_A_BODY,
    "`otherwise if`": source.BRANCHES,
    "Brackets": source.BRACKET_DEPTH,
    "Blocks": source.BLOCK_DEPTH,
    "Loops": source.LOOP_DEPTH,
    "`[one of]`": source.TEXT_DEPTH,
    "Extensions": source.EXTENSION_DEPTH,
    "Kinds of kinds": source.KIND_DEPTH,
    "Grammar tokens": source.TOKEN_DEPTH,
    "Objects": source.OBJECTS,
    "Rows": source.TABLE_ROWS,
    "Columns": source.TABLE_COLUMNS,
    "Entries in all tables": source.TABLE_CELLS,
    "Phrases with": source.OVERLOADS,
    "Kinds that": source.PHRASE_VERSIONS,
    "`Understand`": source.GRAMMAR_LINES,
    "Symbols": source.EQUATION_TOKENS,
    "Errors": problems.MOST_ERRORS,
    "Steps": play.WORK_PER_TURN,
    "Characters printed": play.OUTPUT_PER_TURN,
    "Lists, relations": play.CHANGES_PER_TURN,
    "Depth of calls": play.CALL_DEPTH,
    "Characters in a text": play.TEXT_LENGTH,
    "Entries in a list": play.LIST_LENGTH,
    "Inner entries": play.LIST_BULK,
    "Characters in a regular": play.EXPRESSION_LENGTH,
    "Brackets inside one another in a regular": play.EXPRESSION_DEPTH,
    "Places that": play.EXPRESSION_CHOICES,
    "Characters in an external": play.FILE_SIZE,
    "Characters read": play.READING_PER_TURN,
    "Bytes in a file that SAVE": play.SAVE_SIZE,
    "Characters in one line": play.COMMAND_LENGTH,
    "Commands typed": play.SCRIPT_LINES,
}


def test_every_row_has_the_figure_in_the_code():
    rows = re.findall(r"^\| (.+) \| ([\d,]+) \|$", PAGE, re.MULTILINE)
    for (what, figure), (opening, limit) in zip(rows, ROWS.items(), strict=True):
        assert (what[: len(opening)], figure) == (opening, f"{limit:,}")


def test_so_does_the_prose():
    assert f"takes {play.TURNS_WITHOUT_INPUT:,} turns" in PAGE
    assert f"at most {play.UNDO_STEPS} commands" in PAGE
