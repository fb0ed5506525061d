"""The catalogue of messages is the only place where problems are worded, and is used rightly."""

import ast
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

from i7lite.problems import messages
from i7lite.problems.entry import error
from i7lite.source import SourceFile, Span, make_word

PACKAGE = Path(__file__).parents[2] / "i7lite"
CATALOGUE = PACKAGE / "problems/messages"
ENTRIES = {
    name: getattr(messages, name)
    for path in CATALOGUE.glob("[a-z]*.py")
    for name in re.findall(r"(?m)^([A-Z]\w*) = ", path.read_text("utf-8"))
}
SUPPLIED = {"words", "fixed"}
SENTENCE = re.compile(r"""(?s) ?[A-Z][a-z]*,? .*[.?]['")]? ?|(\{\}|'\{\}') .* .*[a-z'}]\.""")


@pytest.fixture(scope="module")
def nodes():
    """Every node of the code that finds problems, with its place and its parent."""
    found = []
    for path in PACKAGE.rglob("*.py"):
        text = path.read_text("utf-8")
        is_finder = path.relative_to(PACKAGE).parts[0] in ("analysis", "syntax")
        if CATALOGUE not in path.parents and (is_finder or re.search(r"messages\.[A-Z]", text)):
            name = path.relative_to(PACKAGE).as_posix()
            for parent in ast.walk(ast.parse(text)):
                found += ((name, node, parent) for node in ast.iter_child_nodes(parent))
    return found


def entry_named(node):
    is_entry = isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "messages"
    return node.attr if is_entry else None


def values_needed(entry):
    if isinstance(entry, str):
        return {field for _, field, _, _ in Formatter().parse(entry) if field}
    needed = values_needed(" ".join([entry.message, *entry.hints, entry.note])) - SUPPLIED
    return needed | {"note"} if entry.note else needed


def test_each_use_gives_exactly_the_values_that_its_entry_needs(nodes):
    calls = {node.func: node for _, node, _ in nodes if isinstance(node, ast.Call)}
    wrong = []
    for path, node, parent in nodes:
        if name := entry_named(node):
            keywords = calls[parent].keywords if parent in calls else ()
            given = {each.arg for each in keywords} - {"help", "fix"}
            if given != (needed := values_needed(ENTRIES[name])):
                wrong.append(f"{path}:{node.lineno}: {name} needs {needed}, and is given {given}")
    assert wrong == []


def test_every_entry_is_used(nodes):
    assert set(ENTRIES) - {entry_named(node) for _, node, _ in nodes} == set()


def test_no_two_entries_share_a_name():
    source = "".join(path.read_text("utf-8") for path in CATALOGUE.glob("*.py"))
    counts = Counter(re.findall(r"(?m)^([A-Z][A-Z0-9_]*) = ", source))
    assert counts == dict.fromkeys(ENTRIES, 1)


def test_no_sentence_is_worded_where_a_problem_is_found(nodes):
    worded = []
    for path, node, parent in nodes:
        # The hint for an idiom stands beside its pattern.
        if not path.startswith(("analysis/", "syntax/")) or path.endswith("idioms.py"):
            continue
        is_whole = not isinstance(parent, ast.Expr | ast.JoinedStr | ast.Assert)
        if is_whole and isinstance(node, ast.JoinedStr | ast.Constant):
            parts = getattr(node, "values", [node])
            text = "".join(str(p.value) if isinstance(p, ast.Constant) else "{}" for p in parts)
            if SENTENCE.fullmatch(text):
                worded.append(f"{path}:{node.lineno}: {text}")
    assert worded == []


FILE = SourceFile("story.ni", "the {lamp}")
WORDS = (make_word("the", FILE, 0), make_word("{lamp}", FILE, 4))
ODD = error("odd", "{words} is {how}.", "Try {guess}.", "Think again.", note="It was {how} here.")


def test_an_entry_quotes_the_words_at_fault_and_takes_values_as_they_are():
    problem = ODD.at(WORDS, how="{guess}", guess=0, note=WORDS[:1])
    assert (problem.message, problem.help) == ("'the {lamp}' is {guess}.", "Try 0.")
    assert problem.span == Span(FILE, 0, 10)
    assert ODD.at(Span(FILE, 0, 3), how="odd", guess=None).message == "'the' is odd."
    assert problem.note == (Span(FILE, 0, 3), "It was {guess} here.")


def test_the_hint_is_the_best_that_can_be_given():
    assert ODD.at(WORDS, how="odd", guess=None, note=()).help == "Think again."
    assert ODD.at(WORDS, how="odd", guess="this", help="Try that.").help == "Try that."
