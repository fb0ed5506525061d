"""The score, and how a story ends."""

from tests.playing import play, replies

ROOF = """
The Roof is a room. Use scoring. The maximum score is 9.
Instead of jumping: end the story saying "Splat".
Instead of thinking: increase the score by 4.
"""


def test_a_change_of_score_is_announced_unless_switched_off():
    said = replies(ROOF, "think", "notify off", "think", "score")
    assert said[0] == "[Your score has just gone up by four points.]"
    assert said[2:] == ["", "You have so far scored 8 out of a possible 9, in 3 turns."]


def test_the_rank_is_the_last_that_has_been_reached():
    source = ROOF + '\nTable of Rankings\nScore\tRank\n0\t"Novice"\n3\t"Adept"\n9\t"Sage"\n'
    assert replies(source, "think", "score")[1].endswith("earning you the rank of Adept.")


def test_ending_skips_the_rest_of_the_turn():
    transcript = play(ROOF + 'Every turn: say "Wind."', ["jump"])
    assert "*** Splat ***" in transcript
    assert "in 1 turn." in transcript
    assert "Wind." not in transcript


def test_the_final_question_is_repeated_until_answered():
    transcript = play(ROOF, ["jump", "fly", "undo"])
    assert transcript.count("Would you like to RESTART") == 2
    assert "Please give one of the answers above." in transcript
    assert "[Previous turn undone.]" in transcript


def test_resuming_goes_back_to_the_prompt_with_no_obituary():
    source = ROOF + 'When play ends: say "You bounce."; resume the story.'
    assert replies(source, "jump", "z") == ["You bounce.", "Time passes."]
