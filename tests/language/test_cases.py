r"""Small stories, with what Inform prints for them. Each `.test` file here has one subject.

    [case a-name]
    The Hall is a room. A lamp is here.

    >take lamp
    Taken.

A case is its source, and then each command after `>`, with the exact reply, blank lines included.
A `\` ends a reply that has no newline before the next prompt, and goes before a `>` that starts a
line of a reply. What comes before the first prompt is compared only if the transcript starts with
the line `[opening]`. Text before a file's first case is a comment.

`[problem: name]` at the end of a line of source expects that error or warning there. A case with
such marks must have no other problems.

The replies come from Inform, by way of `compare.py`, so they cannot depend on chance. Where
Inform 6M62 is no guide, the source says why in a comment: `[unlike 6M62: the reason]`.
"""

from collections import Counter
from functools import cache

import pytest

from tests.language.built_ins import declared, noting_use
from tests.language.cases import CASES
from tests.playing import outputs, problems


@cache
def outcome(case):
    """The case's problems and transcript, and the built-ins that it used."""
    with noting_use() as used:
        found = problems(case.source) if case.problems else []
        printed = case.transcript and case.transcript_of(outputs(case.source, case.commands))
    return sorted((each.line, each.name) for each in found), printed, used


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_case(case):
    assert case.problems or case.transcript, "The case expects nothing."
    found, printed, _ = outcome(case)
    assert found == case.problems
    assert printed == case.transcript


def test_no_phrase_is_hidden_by_another_of_the_same_wording():
    assert [label for label, count in Counter(declared()).items() if count > 1] == []


def test_every_built_in_is_used_by_some_case():
    unused = set(declared()).difference(*(outcome(case)[2] for case in CASES))
    assert not unused, "No case uses:\n" + "\n".join(sorted(unused))
