"""Leaving out the rules that cannot apply has the same effect as trying them all."""

from tests.playing import replies

LAB = """The Lab is a room. The box is a container in the Lab. The pen is in the Lab.
The tally is a number that varies.
"""


def test_a_rule_that_changes_the_noun_brings_in_later_rules_for_the_new_one():
    source = LAB + (
        'First before taking the pen: say "Pen."; now the noun is the box.\n'
        'Last before taking a container: say "Container." instead.\n'
    )
    assert replies(source, "take pen") == ["Pen.\n\nContainer."]


def test_a_test_with_an_effect_is_run_though_a_later_one_names_another_action():
    source = LAB + (
        "To decide whether it is counted: increment the tally; yes.\n"
        'Every turn when it is counted and jumping: say "Jumped."\n'
        'Instead of waiting: say "[tally]."\n'
    )
    assert replies(source, "wait", "wait") == ["0.", "1."]


def test_things_of_one_kind_do_not_share_a_rule_that_names_one_of_them():
    source = LAB + (
        "The cup is in the Lab.\n"
        'After printing the name of the cup while not waiting: say "s".\n'
        'Instead of waiting or jumping: say "[pen] [cup] [pen]."\n'
    )
    assert replies(source, "jump", "wait") == ["pen cups pen.", "pen cup pen."]
