import pytest

from tests.playing import replies, says


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("add 1 to L", "{3, 1, 2, 1, 1}"),
        ("add 1 to L, if absent", "{3, 1, 2, 1}"),
        ("add L to L", "{3, 1, 2, 1, 3, 1, 2, 1}"),
        ("add {2, 9, 9} to L, if absent", "{3, 1, 2, 1, 9}"),
        ("add 7 at entry 2 in L", "{3, 7, 1, 2, 1}"),
        ("remove 1 from L", "{3, 2}"),
        ("remove {3, 2, 8} from L", "{1, 1}"),
        ("remove entries 2 to 3 from L", "{3, 1}"),
        ("remove entries 3 to 9 from L, if present", "{3, 1}"),
        ("truncate L to the last 1 entry", "{1}"),
        ("truncate L to the last 0 entries", "{}"),
        ("change L to have 5 entries", "{3, 1, 2, 1, 0}"),
        ("rotate L", "{1, 3, 1, 2}"),
        ("rotate L backwards", "{1, 2, 1, 3}"),
        ("sort L in reverse order", "{3, 2, 1, 1}"),
        ("now entry 4 of L is 6", "{3, 1, 2, 6}"),
    ],
)
def test_changing_a_list(change, expected):
    assert says(f"let L be {{3, 1, 2, 1}}; {change}; say L in brace notation") == expected


@pytest.mark.parametrize(
    "fault",
    [
        "say entry 0 of L",
        "now entry 2 of L is 1",
        "add 1 at entry 3 in L",
        "remove 9 from L",
        "remove entry 2 from L",
        "truncate L to -1 entries",
    ],
)
def test_a_missing_entry_is_a_run_time_problem_and_changes_nothing(fault):
    printed = says(f"let L be {{5}}; {fault}; say L in brace notation")
    assert "*** Run-time problem" in printed
    assert printed.endswith("{5}")


def test_an_inner_list_is_a_copy():
    phrases = "let I be {1}; let L be a list of lists of numbers; add I to L; add 2 to I"
    assert says(f"{phrases}; add 3 to entry 1 of L; say L in brace notation") == "{{1, 3}}"


def test_sorting_by_a_property_keeps_ties_in_place():
    things = "A thing has a number called mass. The ax, the bat and the cog are things. The mass of the bat is 1."
    assert says("let L be {ax, bat, cog}; sort L in reverse mass order; say L", things) == (
        "bat, ax and cog"
    )


def test_the_serial_comma():
    assert says('let L be {"a", "b", "c"}; say L', "Use the serial comma.") == "a, b, and c"


def test_map_filter_and_reduce():
    functions = """
        To decide what number is twice (N - number) (this is doubling): decide on N + N.
        To decide what number is (N - number) with (M - number) (this is summing): decide on N + M.
    """
    phrases = """
        let L be the filter to odd numbers of {1, 2, 3};
        let M be doubling applied to L;
        say "[M]: [summing reduction of M]"
    """
    assert says(phrases, functions) == "2 and 6: 8"


def test_undo_restores_a_list():
    story = """
        The Lab is a room. The log is a list of numbers that varies.
        Instead of jumping: add the turn count to the log; say "[log]."
    """
    assert replies(story, "jump", "jump", "undo", "jump")[-1] == "1 and 2."
