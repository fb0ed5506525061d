"""Timed events, scenes, and conditions about the past."""

from tests.playing import replies

HALL = "The Hall is a room. The lamp is a device in the Hall.\n"
WAITED = "Time passes."


def test_an_event_set_for_one_turn_fires_on_the_next():
    source = HALL + (
        "Instead of jumping: the bell rings in one turn from now.\n"
        'At the time when the bell rings: say "Dong."'
    )
    assert replies(source, "jump", "z", "z") == ["", f"{WAITED}\n\nDong.", WAITED]


def test_an_event_fires_once_even_if_the_clock_jumps_past_it():
    source = HALL + 'At 9:10 AM: say "Dong.". Instead of jumping: now the time of day is 9:25 AM.'
    assert replies(source, "jump", "z") == ["Dong.", WAITED]


def test_undo_puts_an_event_back():
    source = HALL + 'At 9:01 AM: say "Dong."'
    assert replies(source, "z", "z", "undo", "z")[-1] == f"{WAITED}\n\nDong."


def test_a_named_ending_runs_before_the_plain_one_and_starts_tied_scenes():
    source = HALL + (
        "Dusk is a scene. Dusk begins when play begins.\n"
        "Dusk ends brightly when the lamp is switched on.\n"
        "Supper is a scene. Supper begins when Dusk ends brightly.\n"
        'When Dusk ends: say "plain". When Dusk ends brightly: say "named".\n'
        'When Supper begins: say "tied".'
    )
    assert replies(source, "switch on lamp")[0].split()[-3:] == ["named", "tied", "plain"]


def test_scenes_that_never_settle_are_given_up_on():
    source = HALL + (
        "Flicker is a recurring scene. Flicker begins when the lamp is switched on. "
        "Flicker ends when the lamp is switched on."
    )
    assert "The scene change machinery is stuck." in replies(source, "switch on lamp")[0]


def test_scenes_tied_in_a_ring_reach_a_limit():
    source = HALL + (
        "Flicker is a recurring scene. Flicker begins when the lamp is switched on. "
        "Flicker ends when Flicker begins. Flicker begins when Flicker ends."
    )
    assert "limit" in replies(source, "switch on lamp")[0]


def test_attempts_are_counted_whether_or_not_they_succeed():
    source = HALL + 'Instead of eating the lamp for the second time: say "Again?"'
    assert replies(source, "eat lamp", "eat lamp", "eat lamp")[1:] == [
        "Again?",
        "That's plainly inedible.",
    ]


def test_another_action_breaks_a_run_of_turns():
    source = HALL + 'Instead of waiting for the second turn: say "Still?"'
    assert replies(source, "z", "jump", "z", "z")[2:] == [WAITED, "Still?"]


def test_only_a_success_has_happened():
    source = HALL + (
        'Instead of jumping: say "[if we have eaten the lamp]eaten[end if]'
        '[if we have taken the lamp]taken[end if]".'
    )
    assert replies(source, "eat lamp", "take lamp", "jump")[-1] == "taken"


def test_the_perfect_tense_remembers_a_state_that_has_passed():
    source = HALL + 'Instead of jumping when the lamp has been switched on: say "Warm."'
    said = replies(source, "jump", "switch on lamp", "switch off lamp", "jump")
    assert (said[0], said[-1]) == ("You jump on the spot.", "Warm.")
