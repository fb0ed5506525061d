"""The stages of an action: their order, outcomes, silence, requests and conversions."""

from tests.playing import replies

SHED = """
The Shed is a room. The spade is in the Shed. The bench is a supporter in the Shed.
The jar is a closed transparent openable container in the Shed. The moth is in the jar.
Ada is a woman in the Shed.
"""


def test_stages_run_in_order():
    source = SHED + (
        'Report an actor taking the spade: say "report".\n'
        'After taking the spade: say "after"; continue the action.\n'
        'Carry out taking the spade: say "carry out".\n'
        'Check taking the spade: say "check".\n'
        'Instead of taking the spade: say "instead"; continue the action.\n'
        'Before taking the spade: say "before".\n'
    )
    lines = replies(source, "take spade")[0].splitlines()
    assert lines == ["before", "instead", "check", "carry out", "after", "report", "Taken."]


def test_before_rules_see_what_is_out_of_reach_but_instead_rules_do_not():
    source = SHED + 'Before taking the moth: say "Flutter.". Instead of taking the moth: say "No.".'
    assert replies(source, "take moth") == ["Flutter.\n\nThe jar isn't open."]


def test_a_silent_try_hides_the_report_but_not_a_refusal():
    source = (
        SHED + "Instead of jumping: silently try taking the spade; silently try taking the bench."
    )
    assert replies(source, "jump", "i") == [
        "That's fixed in place.",
        "You are carrying:\n  a spade",
    ]


def test_a_failed_check_is_named_as_the_reason():
    source = SHED + (
        'Instead of jumping: try Ada taking the bench; say "[reason the action failed]."'
    )
    assert replies(source, "jump") == ["can't take what's fixed in place rule."]


def test_a_request_needs_persuasion():
    assert replies(SHED, "ada, take spade") == ["Ada has better things to do."]


def test_a_persuaded_person_acts_or_is_said_to_be_unable():
    source = SHED + "Persuasion rule for asking Ada to try doing something: persuasion succeeds."
    assert replies(source, "ada, take spade", "ada, take bench") == [
        "Ada picks up the spade.",
        "Ada is unable to do that.",
    ]


def test_a_converted_action_also_gets_its_own_after_rules():
    source = SHED + 'After removing the moth from the jar: say "It tickles."'
    assert replies(source, "open jar", "take moth from jar")[1] == "Taken.\n\nIt tickles."


def test_a_tried_topic_does_not_disturb_the_command():
    source = SHED + (
        'Instead of asking Ada about "moths": say "Topic: [topic understood].".\n'
        'Instead of jumping: try asking Ada about "moths"; say "Typed: [player\'s command]."'
    )
    assert replies(source, "jump") == ["Topic: moths.\n\nTyped: jump."]


def test_a_carried_noun_is_picked_up_first():
    assert replies(SHED, "show spade to ada") == ["(first taking the spade)\nAda is unimpressed."]


def test_a_missing_noun_is_supplied_or_asked_for():
    source = SHED + (
        'Instead of smelling the Shed: say "Creosote.".\n'
        'Polishing is an action applying to one thing. Understand "polish" as polishing.'
    )
    assert replies(source, "smell", "polish") == ["Creosote.", "You must supply a noun."]
