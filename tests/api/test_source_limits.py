"""A story that is too large or too involved gets one located error that says "limit"."""

import pytest

import i7lite
from i7lite.runtime import limits as play_limits
from i7lite.syntax import limits
from tests.playing import problems

LAB = "The Lab is a room.\n"


def numbered(sentence, count):
    return "".join(sentence.format(n, n + 1) for n in range(count))


def rule(body):
    return f"When play begins: {body}."


def table(columns, rows, footer=""):
    heading = "\t".join(f"c{n}" for n in range(columns))
    return f"\nTable of Sums\n{heading}\n" + ("\t".join("1" * columns) + "\n") * rows + footer


CASES = {
    "long sentence": ("SENTENCE_WORDS", 20, "The " + "big " * 20 + "box is here."),
    "long substitutions": ("SENTENCE_WORDS", 20, rule('say "' + "[line break]" * 11 + '"')),
    "long body": ("PHRASES_IN_A_BODY", 5, rule("; ".join(["stop"] * 6))),
    "cases": ("BRANCHES", 3, "To go:\n\tif 1 is:\n" + numbered("\t\t-- {}: stop;\n", 4)),
    "brackets": ("BRACKET_DEPTH", 3, rule("showme ((((1))))")),
    "brackets in a text": ("BRACKET_DEPTH", 3, rule('say "[((((1))))]"')),
    "alternatives": ("TEXT_DEPTH", 2, rule('say "' + "[one of]" * 3 + "[cycling]" * 3 + '"')),
    "objects": ("OBJECTS", 100, "A coin is a kind of thing. 100 coins are in the Lab."),
    "values": ("OBJECTS", 100, "Hue is a kind of value. " + numbered("H{} is a hue. ", 100)),
    "assemblies": (
        "OBJECTS",
        100,
        numbered("A k{} is a kind of thing. ", 31)
        + numbered("Two k{1}s are part of every k{0}. ", 30)
        + "There is a k0 called the root.",
    ),
    "kinds": ("KIND_DEPTH", 9, "A k0 is a kind. " + numbered("A k{1} is a kind of k{0}. ", 20)),
    "rows": ("TABLE_ROWS", 3, table(1, 4)),
    "columns": ("TABLE_COLUMNS", 3, table(4, 1)),
    "blank cells": ("TABLE_CELLS", 100, table(3, 1, "with 50 blank rows")),
    "overloads": ("OVERLOADS", 3, numbered("To ring (N - {}): stop.\n", 4)),
    "wordings": ("GRAMMAR_LINES", 3, numbered('Understand "frob x{}" as jumping.\n', 4)),
    "effort": ("READING_EFFORT", 5_000, rule("showme " + "the holder of " * 50 + "the player")),
}


def the_limit_in(source):
    (found,) = [each for each in problems(LAB + source) if each.name == "limit"]
    assert found.severity == "error" and "limit" in found.message and found.line > 1
    return found


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit(case, monkeypatch):
    name, lowered, source = CASES[case]
    monkeypatch.setattr(limits, name, lowered)
    assert problems(LAB + source) == [the_limit_in(source)]


def test_a_kind_with_countless_readings():
    the_limit_in("X is a " + "relation of " * 30 + "numbers to " * 30 + "fog that varies.")


def test_running_out_of_stack(monkeypatch):
    monkeypatch.setattr(play_limits, "CALL_DEPTH", 1_000)
    assert "deeply" in the_limit_in(rule("showme " + "1 + " * 500 + "1")).message


def test_checking_stops_after_too_many_errors(monkeypatch):
    monkeypatch.setattr("i7lite.problems.MOST_ERRORS", 5)
    found = problems(LAB + numbered("When play begins: frob{}.\n", 20))
    assert [each.line for each in found] == [2, 3, 4, 5, 6, 7]
    assert found[-1].name == "limit"


def test_an_empty_file_is_named_as_having_no_room(tmp_path):
    (path := tmp_path / "empty.ni").touch()
    assert [(each.name, each.file) for each in i7lite.check(path)] == [("no-room", str(path))]
