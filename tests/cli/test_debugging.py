"""What an author is told by /why, /do, a run-time problem, `test` and `index`."""

import json

import pytest

FAIR = """"The Fair" by Ann Other

Part 1 - The ground

Section 1 - Places

The Field is a room. The Tent is north of the Field. Bob is a man in the Tent.
The box is a closed openable container in the Field. The coin is in the box.
The bell, the red flag, the blue flag and the cake are in the Field. The ghost is a thing.
Dusk is a scene. Dusk begins when the bell is lit. Dusk ends sadly when the box is open.

Part 2 - Rules

Before taking the bell when the box is closed and the cake is lit: say "A."
Before taking the bell in the Tent: say "B."
Before taking the bell during Dusk: say "C."
Before taking the bell in the presence of Bob: say "D."
Instead of taking the cake: say "E."
Report taking the cake: say "F."
Instead of waving or pushing the bell: say "G."
Instead of jumping when a random chance of 1 in 2 succeeds: say "Hop."
To share among (guests - number): say 12 / guests.
Instead of cutting the cake:
\tlet the helper be Bob;
\tshare among 0.
To spin: spin.
Instead of turning the bell: spin.
Instead of squeezing the cake: say the reply corresponding to a key of 7 in the Table of Chat.

Table of Chat
key\treply
2\t"Two."
1\t"One."

Instead of thinking:
\tsort the Table of Chat in key order;
\trepeat through the Table of Chat:
\t\tif the key entry is 1:
\t\t\tsay "[reply entry][if the bell is lit] Ding.[otherwise] Hush.[end if]";
\t\totherwise if the key entry is 3:
\t\t\tsay "Never.";
\tincrease the score by 2;
\tend the story finally saying "Fair enough".

Use scoring. The maximum score is 5.
Test me with "think".
"""


@pytest.fixture
def play(cli, tower):
    tower.write_text(FAIR)
    return lambda *lines, flags="": cli(f"run tower.ni --seed 1 {flags}", "\n".join([*lines, ""]))


def test_why_names_the_part_of_each_preamble_that_failed(play):
    out = play("take bell", "/why").out
    assert "Rules that did not run for taking the bell:\n" in out
    for line, reason in [
        (14, "'the cake is lit' was false"),
        (15, "the actor was not in 'the Tent'"),
        (16, "'Dusk' was not happening"),
        (17, "'Bob' was not present"),
        (18, "the noun was bell, which does not match 'the cake'"),
    ]:
        assert f"(tower.ni:{line})\n      {reason}\n" in out
    assert "waving" not in out


def test_why_counts_rules_for_other_things_and_names_the_rule_that_came_first(play):
    brief, full = play("take cake", "/why", "/why all").out.split(">/why all")
    assert "not reached, since this decided first: Instead of taking the cake\n" in brief
    assert "4 rules for other things" in brief and "taking the bell" not in brief
    assert full.count("Before taking the bell") == 4


def test_why_meets_the_same_chances_as_the_turn(play):
    turns = play(*["jump", "/why"] * 8).out.split(">jump")[1:]
    assert {(each.count("Hop."), "succeeds' was false" in each) for each in turns} == {
        (2, False),
        (0, True),
    }


def test_why_says_where_the_parser_stopped(play):
    reasons = {
        "tkae bell": "word 1, 'tkae': unknown verb.\n    The nearest that it knows is 'take'.",
        "take the zebra": "word 3, 'zebra': unknown word.",
        "x flag pole": "word 3, 'pole': unknown word.",
        "take coin": "word 2, 'coin': out of scope.\n    coin is in box (closed), in Field.",
        "put bell in ghost": "word 4, 'ghost': out of scope.\n    ghost is out of play.",
        "bob, jump": "word 1, 'bob': out of scope.\n    Bob is in Tent.",
        "put bell under box": "word 3, 'under': no such grammar.\n    \"put on [something",
        "eat all": "word 2, 'all': the grammar wants just one thing there.",
    }
    out = play(*(line for command in reasons for line in (command, "/why"))).out
    for said, reason in zip(out.split(">/why")[1:], reasons.values(), strict=True):
        assert f"The parser stopped at {reason}" in said


def test_do_changes_the_game_in_no_time_and_can_be_undone(play):
    lit = "/eval the bell is lit"
    out = play("/do now the bell is lit", lit, "/eval turn count", "undo", lit).out
    assert [line for line in out.splitlines() if line.endswith(("state)", "(number)"))] == [
        "true  (truth state)",
        "1  (number)",
        "false  (truth state)",
    ]


def test_do_takes_blocks_and_reports_mistakes(play):
    loop = '/do repeat with R running through rooms: say "[R]: "; say "<>"'
    out = play(loop, "/do frobnicate", "/do", "/do (- x -)").out
    assert "Field: <>Tent: <>" in out and out.count("[Done.]") == 1
    assert "'frobnicate'" in out and "/do needs a phrase" in out


def test_do_is_not_seen_by_the_story_nor_taken_for_an_answer(play, tower):
    tower.write_text(FAIR + "\nAfter reading a command when the bell is lit: stop the action.")
    out = play("take flag", "/do now the bell is lit", '/do say "Still here."').out
    assert out.count("[Done.]") == 2 and "Still here.\n" in out


def test_why_follows_a_text_that_do_stored(play):
    stored = '/do now the description of the bell is "[one of]Tin[or]Brass[cycling]."'
    assert play(stored, "x bell", "x bell", "/why").out.count("Brass.") == 2


def test_a_problem_has_its_chain_outside_the_transcript(play):
    _, out, err = play("cut cake")
    assert "tower.ni:22: A number cannot be divided by zero.\n\n1" in out
    assert err == (
        "    in To share among (guests - number) (tower.ni:22), with guests = 0\n"
        "    in Instead of cutting the cake (tower.ni:25), with helper = Bob\n"
    )
    assert "with guests = 0" in play("cut cake", "/why").out


def test_a_problem_gives_the_bad_value_and_a_long_chain_is_cut(play):
    lines = play("squeeze cake", "turn bell").err.splitlines()
    assert lines[0] == "    The value was 7."
    assert len(lines) < 20 and lines[-1] == "    in Instead of turning the bell (tower.ni:27)"


def test_a_release_build_has_none_of_it(play):
    _, out, err = play("/do now the bell is lit", "cut cake", flags="--release")
    assert "not a verb" in out and "Run-time problem" in out and not err


def test_a_test_gives_its_ending_and_reaches_branches_and_rows(play, cli):
    cli("test tower.ni --bless")
    out = cli("test tower.ni --coverage").out
    assert out.startswith("ok    me (ended finally: Fair enough; score 2 of 5)\n")
    assert (
        "Reached 2 of 4 branches. Not reached:\n"
        "  tower.ni:39: if the bell is lit\n"
        "  tower.ni:40: otherwise if the key entry is 3\n\n"
        "Reached 1 of 2 table rows. Not reached:\n"
        "  tower.ni:32: Table of Chat, row 1: 2\n"
    ) in out


def test_the_index_has_headings_and_the_conditions_of_scenes(play, cli):
    index = json.loads(cli("index tower.ni --format json").out)
    ground, rules = index["headings"]
    assert (rules["name"], rules["line"]) == ("Part 2 - Rules", 12)
    assert [each["name"] for each in ground["children"]] == ["Section 1 - Places"]
    [dusk] = next(each for each in index["values"] if each["name"] == "Scenes")["children"]
    assert [each["name"] for each in dusk["children"]] == [
        "begins when the bell is lit",
        "ends sadly when the box is open",
    ]
