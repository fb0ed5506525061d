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


def test_a_variable_in_a_preamble_is_tested_when_the_rule_is_reached():
    source = LAB + (
        "The favourite is a thing that varies. The favourite is the pen.\n"
        'First before jumping when the favourite is the pen: say "Pen."; now the favourite is the box.\n'
        'Last before jumping when the favourite is the box: say "Box." instead.\n'
    )
    assert replies(source, "jump", "jump") == ["Pen.\n\nBox.", "Box."]


def test_a_rule_for_the_player_is_passed_over_once_the_player_is_someone_else():
    source = LAB + (
        "Ann is a woman in the Lab.\n"
        "First before jumping: now the player is Ann.\n"
        'Before jumping: say "Mine." instead.\n'
        'Last before an actor jumping: say "Anyone\'s." instead.\n'
    )
    assert replies(source, "jump", "jump") == ["Anyone's.", "Mine."]


def test_a_list_among_a_rulebooks_variables_is_new_each_time():
    source = LAB + (
        "The jumping action has a list of numbers called the heights.\n"
        'Instead of jumping: add 1 to the heights; say "[heights]."\n'
    )
    assert replies(source, "jump", "jump") == ["1.", "1."]


def test_an_activitys_rule_that_changes_the_noun_brings_in_later_rules_for_the_new_one():
    source = LAB + (
        "First before printing the name of the pen while examining the pen: now the noun is the box.\n"
        'Last before printing the name of the pen while examining the box: say "boxed ".\n'
        'Last before printing the name of the pen while examining the pen: say "own ".\n'
        'Instead of examining the pen: say "[pen]."\n'
    )
    assert replies(source, "x pen") == ["boxed pen."]


def test_a_condition_on_the_noun_is_not_shared_by_things_of_one_kind():
    source = LAB + (
        'The cup is in the Lab.\nInstead of doing something when the noun is the cup: say "Cup."\n'
    )
    assert replies(source, "take pen", "take cup") == ["Taken.", "Cup."]
