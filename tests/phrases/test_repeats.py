"""Wording that a story repeats is read once, but each use keeps its own meaning and place."""

from tests.playing import problems, replies

LAB = "The Lab is a room. The tally is a number that varies.\n\n"


def test_each_use_has_its_own_line():
    rules = "".join(
        f"Instead of {action}:\n\tsay 1 divided by the tally.\n\n"
        for action in ("waiting", "jumping", "sleeping", "thinking")
    )
    sleeping, thinking = replies(LAB + rules, "sleep", "think")
    assert "story.ni:10" in sleeping and "story.ni:13" in thinking


def test_a_local_hides_the_global_that_earlier_uses_meant():
    source = LAB + 'Every turn: say "[tally]".\n\n' * 3
    source += 'To show (tally - a number): say "[tally]".\n\nEvery turn: show 7.\n'
    assert "".join(replies(source, "wait")[0].split()) == "Timepasses.0007"


def test_a_short_name_means_what_is_under_the_same_heading():
    source = LAB + "".join(
        f"Section {colour}\n\nThe {colour} ball is in the Lab.\n\n"
        + 'Instead of waiting: say "[ball] "; say "[ball] "; say "[ball] "; continue the action.\n\n'
        for colour in ("red", "blue")
    )
    words = replies(source, "wait")[0].split()
    assert (words.count("red"), words.count("blue")) == (3, 3)


def test_each_use_of_an_older_spelling_is_warned_of():
    found = problems(LAB + "Every turn: change the tally to 1.\n\n" * 4)
    assert [each.line for each in found] == [3, 5, 7, 9]


def test_each_use_of_a_cycling_text_has_its_own_counter():
    source = LAB + 'Every turn: say "[one of]a[or]b[cycling]".\n\n' * 4
    assert "".join(replies(source, "wait")[0].split()) == "Timepasses.aaaa"
