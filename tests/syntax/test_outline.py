"""Sentences, blocks, tables and the recovery from mistakes in their punctuation."""

import pytest

from i7lite.problems import Problems
from i7lite.source import spelling
from i7lite.syntax.characters import source_from_text
from i7lite.syntax.outline import read_outline
from i7lite.syntax.structure_nodes import Boundary, Definition, If, Step, Switch


def read(source):
    problems = Problems()
    outline = read_outline(source_from_text("story.ni", source), problems, [])
    items = [item for item in outline.items if not isinstance(item, Boundary)]
    return items, [(each.name, each.span.line) for each in problems.in_source_order()]


def shape(block):
    return [phrase_shape(phrase) for phrase in block]


def phrase_shape(phrase):
    if isinstance(phrase, Step):
        return spelling(phrase.words)
    if isinstance(phrase, If):
        return spelling(phrase.condition), shape(phrase.then), shape(phrase.otherwise)
    if isinstance(phrase, Switch):
        return {spelling(case.value or ()): shape(case.body) for case in phrase.cases}
    return spelling(phrase.words), shape(phrase.body)


def body(lines):
    (definition,), problems = read("To go:\n" + lines)
    assert problems == []
    return shape(definition.body)


@pytest.mark.parametrize(
    ("source", "sentences"),
    [
        ("A is b. C is\nd\n \nE is f", ["A is b", "C is d", "E is f"]),
        ('A is b. "Hot." C is d.', ["A is b", '"Hot."', "C is d"]),
        ('A is "Hot[end if]" C', ['A is "Hot[end if]" C']),
        ("A is 4:30. B is 3.5;\n\nC is d", ["A is 4:30", "B is 3.5", "C is d"]),
    ],
)
def test_where_sentences_end(source, sentences):
    items, problems = read(source)
    assert ([spelling(item.words) for item in items], problems) == (sentences, [])


def test_a_comma_after_or_stands_for_the_colon():
    (rule,), _ = read("Instead of pushing, pulling, or turning the key, stop.")
    assert spelling(rule.preamble) == "Instead of pushing, pulling, or turning the key"
    assert shape(rule.body) == ["stop"]


def test_a_preamble_after_a_semicolon_starts_a_new_rule():
    items, _ = read("Before waiting: stop;\nAfter waiting: stop.")
    assert [shape(item.body) for item in items] == [["stop"], ["stop"]]


def test_adjectives():
    short, long = read("Definition: a thing is big if x.\nDefinition: a room is odd: yes.")[0]
    assert (short.is_adjective, spelling(short.preamble)) == (True, "a thing is big if x")
    assert (long.is_adjective, shape(long.body)) == (True, ["yes"])


@pytest.mark.parametrize(
    "lines",
    [
        "\tif a:\n\t\tx;\n\totherwise if b:\n\t\ty;\n\telse:\n\t\twhile c:\n\t\t\tz;\n\tw.",
        "if a begin; x; otherwise if b; y; otherwise; while c begin; z; end while; end if; w.",
    ],
)
def test_both_block_styles_give_one_tree(lines):
    assert body(lines) == [("a", ["x"], [("b", ["y"], [("while c", ["z"])])]), "w"]


def test_otherwise_belongs_to_the_nearest_if():
    assert body("if a, if b, x; otherwise y.") == [("a", [("b", ["x"], ["y"])], [])]


def test_switch():
    lines = "\tif n is:\n\t\t-- 1: x;\n\t\t-- otherwise:\n\t\t\ty."
    assert body(lines) == [{"1": ["x"], "": ["y"]}]


def test_spaces_indent_with_a_warning():
    (rule,), problems = read("To go:\n  if a:\n    x;\n  y.")
    assert (shape(rule.body), problems) == ([("a", ["x"], []), "y"], [("indented-with-spaces", 1)])


def test_table():
    (table,), _ = read("Table of Fares\nstop\t\tfare\nold mill\t{1,\t2}\nwith 2 blank rows.")
    assert [spelling(cell) for cell in table.columns] == ["stop", "fare"]
    assert [[spelling(cell) for cell in row] for row in table.rows] == [["old mill", "{1, 2}"]]
    assert spelling(table.footer) == "with 2 blank rows"


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("To go:\nif a:\nx;\notherwise:\ny.", ("lost-indentation", 2)),
        ("To go:\n\nif a:\n\nsay x;\n\nsay y.", ("lost-indentation", 1)),
        ("To go:\n\tif a:\n\t\t\tx.", ("bad-indentation", 3)),
        ("To go:\n\tif a: x.", ("bad-indentation", 2)),
        ("To go:\n\tx;\n\n\tif a:\n\t\ty.", ("bad-punctuation", 2)),
        ("To go:\n\tx.\n\tsay y.", ("bad-punctuation", 2)),
        ("To go:\n\tsay x\n\tif a:\n\t\ty.", ("bad-punctuation", 2)),
        ("Instead of waiting;\n\tsay x;\n\tsay y.", ("bad-punctuation", 1)),
        ("Instead of waiting\n\tsay x.", ("bad-punctuation", 1)),
        ("Check waiting, say x.", ("bad-punctuation", 1)),
        ("After waiting, say x; say y.", ("bad-punctuation", 1)),
        ("To go:\n\tif a:\n\t\tx;\n\totherwize:\n\t\ty.", ("bad-block", 4)),
        ("To go:\n\tif a begin;\n\tx.", ("bad-block", 2)),
        ("To go:\n\tx;\n\totherwise y.", ("bad-block", 3)),
        ("To go:\n\tsay (x.", ("unpaired-bracket", 2)),
        ("Every turn:\n\t(- print 1; -).", ("inform-6", 2)),
        ("To go: " + "while a begin; " * 16 + "x; " + "end while; " * 16, ("limit", 1)),
    ],
)
def test_a_faulty_definition_is_one_error_and_keeps_its_name(source, problem):
    (definition, sentence), problems = read(source + "\n\nThe Lab is a room.")
    assert problems == [problem]
    assert isinstance(definition, Definition)
    assert spelling(sentence.words) == "The Lab is a room"
