from tests.playing import replies

RANKS = '\n\nTable of Rankings\nScore\tRank\n0\t"Novice"\n9\t"Master"\n'


def test_the_last_rank_gives_the_maximum_score():
    (reply,) = replies("Use scoring. The Lab is a room." + RANKS, "score")
    assert "out of a possible 9," in reply


def test_a_stated_maximum_score_stands():
    (reply,) = replies("Use scoring. The maximum score is 3. The Lab is a room." + RANKS, "score")
    assert "out of a possible 3," in reply
