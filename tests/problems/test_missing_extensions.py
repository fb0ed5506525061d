"""A missing extension is one error, beside those that are the story's own."""

from tests.playing import problems

STORY = """Include Weather by Ann Other.

The Quay is a room. The lantern is in the Quay.
The squall is a weather front. Instead of forecasting: hoist the storm cone.
"""


def found(source):
    return [(each.line, each.name) for each in problems(source)]


def test_what_the_extension_might_define_is_not_reported():
    (problem,) = problems(STORY)
    assert problem.name == "missing-extension"
    assert "github.com/i7/extensions" in problem.help and "Ann Other/Weather.i7x" in problem.help


def test_the_story_s_own_errors_are():
    faults = "\nInstead of taking the lanturn: stop.\n\nThe lantern is lit.\nThe lantern is unlit."
    assert found(STORY + faults) == [
        (1, "missing-extension"),
        (6, "unknown-name"),
        (9, "contradiction"),
    ]


def test_so_is_a_value_of_the_wrong_kind():
    fault = '\nEvery turn: now the turn count is "three".'
    assert found(STORY + fault) == [(1, "missing-extension"), (6, "wrong-kind")]
