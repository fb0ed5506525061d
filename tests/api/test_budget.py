"""Checking a story takes at most ten clean checks. These count the work, and never time it."""

import sys
from itertools import islice, product

import pytest

from i7lite import budget
from i7lite.api.analysing import analysed, explained
from i7lite.syntax.characters import source_from_text

HALL = "The Hall is a room.\n\n"
RUN_ON = "now the old man is in the house and the dog is on the mat with a bone of the cat "


def named(sentence, count):
    names = ["".join(each) for each in islice(product(*["bdgkmpst", "aeiou"] * 3), count + 1)]
    return "".join(map(sentence.format, names, names[1:]))


def rule(body):
    return f"Every turn: {body}.\n\n"


def checked(source, folders=()):
    file = source_from_text("story.ni", source)
    analysis = analysed(file, list(folders))
    found = explained(analysis, file, list(folders), with_warnings=True)
    return [each for each in found if each.severity == "error"], analysis.budget


FAULTY = {
    "a phrase repeated with no punctuation": rule(RUN_ON * 14),
    "several such rules": rule(RUN_ON * 8) * 10,
    "adjacent lines": named(
        '{0}ing is an action applying to nothing\nUnderstand "{0}" as {0}ing\nReport {0}ing: stop\n',
        20,
    ),
    "a long condition": rule("if " + "the player is in the Hall or " * 120 + "frob, stop"),
    "clauses within clauses": rule("if a room " + "which holds a thing which is in a room " * 40),
    "a long list of actions": "Instead of " + "taking something or " * 500 + "frobbing: stop.",
    "unknown rulebooks": named("When {} the {}: stop.\n", 600),
    "unknown names": named("The {} is in the Hall.\n", 200) + named(rule("showme {}xq"), 200),
    "unclosed texts": 'The description of the Hall is "x.\n' * 301,
    "a wording with many gaps": "To mix "
    + named("({} - number) ", 9)
    + "up (N - number) with (M - number): stop.\n\n"
    + rule("mix with " + "1 " * 40 + "up 1"),
}


@pytest.mark.parametrize("name", FAULTY)
def test_a_faulty_story_costs_at_most_ten_clean_checks(name):
    errors, used = checked(HALL + FAULTY[name])
    assert errors and all(each.span.line > 1 for each in errors)
    assert used.spent < 1.01 * budget.CLEAN_CHECKS * used.clean_check


def calls_made_by(work):
    count = 0

    def note(*_):
        nonlocal count
        count += 1

    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


def test_steps_keep_pace_with_what_python_really_does():
    """Otherwise some work that grows is not being counted."""
    sources = HALL, HALL + FAULTY["adjacent lines"]
    sound, faulty = (checked(each)[1].spent - budget.STARTING for each in sources)
    calls = [calls_made_by(lambda each=each: checked(each)) for each in sources]
    assert calls[1] / faulty < 2 * calls[0] / sound


def test_the_same_story_always_costs_the_same():
    source = HALL + "The cup is in the Hall.\n\nInstead of takng the cup: sya 1."
    assert checked(source)[1].spent == checked(source)[1].spent


@pytest.mark.parametrize(
    "sentences",
    [
        ["The red ball {} is in the Hall.\n", "Instead of taking the red ball: stop.\n\n"],
        ["{} is a scene. ", "{0} begins when {0} ends.\n"],
        ["{} is a room. ", "{1} is east of {0}.\n"],
    ],
)
def test_work_grows_only_as_a_sound_story_does(sentences):
    small, large = (checked(HALL + "\n\n".join(named(e, n) for e in sentences)) for n in (100, 400))
    assert not large[0]
    assert large[1].spent - budget.STARTING < 4 * (small[1].spent - budget.STARTING)


def test_past_the_budget_there_is_one_located_error():
    source = named("A thing has a number called {}.\n", 1_000)
    source += "A coin is a kind of thing. " + "100 coins are in the Hall.\n" * 150
    (error,), _ = checked(HALL + source)
    assert error.name == "limit" and error.span.line > 1_000


def test_extensions_that_include_each_other_are_read_once(tmp_path):
    (tmp_path / "Ann").mkdir()
    titles = named("{} ", 12).title().split()
    includes = "".join(f"Include {each} by Ann.\n" for each in titles)
    for title in titles:
        text = f"{title} by Ann begins here.\n\n{includes}\n{title} ends here.\n"
        (tmp_path / "Ann" / f"{title}.i7x").write_text(text)
    _, used = checked(HALL + includes, [str(tmp_path)])
    assert used.spent < 2 * checked(HALL)[1].spent
