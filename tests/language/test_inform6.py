"""What Inform 6 is refused, and where; and that saves and limits hold for the rest."""

import re
from pathlib import Path

import pytest

import i7lite
from i7lite.analysis.inform6.statements import _PRINTING_ROUTINES
from i7lite.library.inform6.names import NAMES
from i7lite.syntax import limits
from tests.playing import problems, replies, says

PAGE = (Path(__file__).parents[2] / "docs" / "inform-6.md").read_text("utf-8")


def errors(source):
    return [
        each for each in problems(f"The Hall is a room.\n\n{source}") if each.severity == "error"
    ]


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("@save_undo sp;", "assembly instruction '@save_undo'"),
        ("print wizard;", "the name 'wizard'"),
        ("print wn;", "'wn' outside an Understand token"),
        ("print (name) match_list-->0;", "the name 'match_list'"),
        ("print 0->33;", "reads memory"),
        ('print (+ "a" +)-->0;', "that is used as a number"),
        ('print (+ "a" +)-->1;', "reads memory"),
        ('print BlkValueLBCapacity("a");', "capacity that is used as a number"),
        ('if (BlkValueLBCapacity("a") == BlkValueLBCapacity("b")) quit;', "a comparison of"),
        ("print player.&name;", "'.&'"),
        ("print player + 1;", "an object that is used as a number"),
        ("print (name) 5;", "a number that is used as an object"),
        ("if (deadflag == 2) quit;", "a comparison of"),
        ('if ((+ "a" +) == (+ "a" +)) quit;', "where in memory"),
        ("{-my:1} = player; {-my:1} = 3;", "both an object and a number"),
        ("player = noun;", "cannot change"),
        ("if (~~score && turns) quit;", "no brackets"),
        ("objectloop ({-my:1}) quit;", "'objectloop'"),
        ("move noun to player;", "the statement 'move'"),
        ("{-call:Foo};", "the insertion '{-call:Foo}'"),
        ("print 4294967296;", "32 bits"),
        ('print "@{1B}[2J";', "the escape"),
        ("break;", "'break'"),
        ("print (+ no such thing +);", "not a value in Inform 7"),
        ("if (score", "stops short"),
        ("print " + "(" * 200 + "1" + ")" * 200 + ";", "past the limit"),
        ("while (score) " * 16 + "quit;", "past the limit"),
    ],
)
def test_a_phrase_outside_the_subset_is_one_error_that_names_why(code, named):
    (error,) = errors(f"To act: (- {code} -).\n\nEvery turn: act; act.")
    assert (error.name, error.line) == ("inform-6", 3)
    assert "Inform 6" in error.message and named in error.message


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ('Include (- [ Banner; ]; -) replacing "Banner".', "changes Inform's own code"),
        ("Include (- with weight 3, -) when defining a thing.", "changes Inform's own code"),
        ("Include (- Replace Banner; -).", "the directive 'Replace'"),
        ("Include (- [ DrawStatusLine; ]; -).", "a new meaning for 'DrawStatusLine'"),
        ("Include (- [ HandleGlkEvent; ]; -).", "a new meaning for 'HandleGlkEvent'"),
        ("Include (- Global x; Global X; -).", "a second definition"),
        ("Include (- #ifdef DEBUG; -).", "'#ifdef'"),
        ("Include (- Constant A = A; -). To act: (- print A; -).", "in terms of itself"),
        ("Include (- Array a --> 999999; -). To act: (- print a-->0; -).", "past the limit"),
        ('X is a number that varies. The X variable translates into I6 as "etype".', "'etype'"),
        ('A thing can be manly. The manly property translates into I6 as "male".', "'male'"),
        ('Definition: a thing is odd if I6 condition "*1" says so (it is).', "an adjective"),
        (
            'X is a number that varies. The X variable translates into I6 as "meta". '
            "Every turn: now X is 1.",
            "can only read",
        ),
        ("Every turn: (- quit; -).", "cannot stand here"),
    ],
)
def test_so_is_a_sentence(source, named):
    (error,) = errors(source)
    assert (error.name, error.line) == ("inform-6", 3)
    assert named in error.message


def test_a_routine_that_calls_back_to_a_refused_one_is_refused():
    source = (
        "Include (- [ A; B(); wizard(); ]; [ B; A(); ]; -).\n\n"
        "To first go: (- A(); -).\n\nTo then go: (- B(); -)."
    )
    assert [each.line for each in errors(source)] == [5, 7]


def test_nested_uses_cannot_double_without_end():
    source = "To decide which number is twice (N - number): (- ({N} + {N}) -).\n\nEvery turn: say "
    assert "expands past the limit" in errors(source + "twice " * 30 + "score.")[0].message


@pytest.fixture
def check_with_extensions(tmp_path):
    folder = tmp_path / "Extensions" / "Ann Lee"
    folder.mkdir(parents=True)
    bodies = {
        "Tower": "Include Bells by Ann Lee.",
        "Bells": "To ring: (- @sound_effect 1; -).\n\nTo peal: ring.\n\nTo toll: (- print 1; -)."
        "\n\nTo loop (N - nonexisting number variable) times: (- {N} = 0; -)."
        "\n\nUse chimes translates as (- Constant CHIMES; -)."
        "\n\nBefore jumping when the chimes option is active and the score is 0: peal."
        "\n\nUse hush translates as (- Constant HUSH; -). Use hush."
        "\n\nBefore waiting when the hush option is not active: ring.",
    }
    for title, body in bodies.items():
        text = f"{title} by Ann Lee begins here.\n\n{body}\n\n{title} ends here.\n"
        (folder / f"{title}.i7x").write_text(text, "utf-8")

    def check(phrase):
        story = tmp_path / "story.ni"
        source = f"The Hall is a room.\n\nInclude Tower by Ann Lee.\n\nEvery turn: {phrase}.\n"
        story.write_text(source, "utf-8")
        return [each for each in i7lite.check(story) if each.severity == "error"]

    return check


def test_an_extension_works_without_the_phrases_that_are_refused(check_with_extensions):
    assert check_with_extensions("toll") == []


@pytest.mark.parametrize("phrase", ["ring", "peal; ring", "toll.\n\nUse chimes"])
def test_using_one_is_an_error_at_the_storys_include(check_with_extensions, phrase):
    (error,) = check_with_extensions(phrase)
    assert (error.name, Path(error.file).name, error.line) == ("inform-6", "story.ni", 3)
    assert "'@sound_effect'" in error.message


COUNTING = """
The Hall is a room. A lamp is here.

Include (- {more} Global count; Global last; Array seen --> 2; -).

To count (T - thing): (- if (last) print (name) last; last = {{T}}; print ++count, seen-->1 = seen-->1 + 2; -).

Instead of jumping: count the lamp.
"""


def test_globals_and_arrays_are_saved_by_name():
    game = i7lite.loads(COUNTING.format(more="")).start()
    game.step("jump")
    edited = COUNTING.format(more="Global other = 5;").replace("if (last)", "other++; if (last)")
    restored = i7lite.loads(edited).start()
    restored.restore(game.save())
    assert "lamp24" in str(restored.step("jump"))


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("while (true) ;", "limit"),
        ("Deep();", "limit"),
        ("spaces 2000000000;", "limit"),
        ("cells-->2 = 1;", "has no entry 2"),
        ("print cells-->(-1);", "has no entry -1"),
        ('print BlkValueRead("ab", 0);', "only while it is transmuted"),
        ('TEXT_TY_Temporarily_Transmute("ab"); print BlkValueRead("ab", 3);', "that has 2"),
        ('TEXT_TY_Temporarily_Transmute("a"); print 2 < BlkValueLBCapacity("a");', "past the end"),
        ("print 1 / score;", "divided by zero"),
        ("(+ hue +) = score + 3;", "not the number of any colour"),
    ],
)
def test_a_fault_in_play_is_a_run_time_problem(code, reason):
    declarations = (
        "Colour is a kind of value. Red is a colour. The hue is a colour that varies.\n\n"
        f"Include (- Array cells --> 2; [ Deep; Deep(); ]; -).\n\nTo act: (- {code} -)."
    )
    printed = says("act", declarations)
    assert "Run-time problem" in printed and reason in printed


def test_a_property_can_be_changed_through_a_parameter():
    declarations = "A room has a number called size.\n\nTo bump (N - number): (- {N}++; -)."
    assert says("bump the size of the Lab; say the size of the Lab", declarations) == "1"


def test_the_banners_parts_can_be_printed():
    declarations = (
        "Include (- [ Stamp i; for (: i < 6 : i++) print (char) ROM_GAMESERIAL->i;"
        ' print " ", (PrintI6Text) I7_VERSION_NUMBER, " "; TEXT_TY_Say(Headline); ]; -).'
        '\n\nTo stamp: (- Stamp(); -).\n\nThe story headline is "A Jape".'
    )
    assert says("stamp", declarations) == "000000 10.1.2 A Jape"


def test_each_object_prints_as_a_number_of_its_own():
    declarations = 'To number (T - object): (- print {T}, " "; -).'
    one, other, again = says("number Lab; number yourself; number Lab", declarations).split()
    assert one == again != other and other.isdigit()


def test_a_story_can_read_keys_and_lines():
    source = """
        The Hall is a room.

        To ask: (- print VM_KeyChar(), YesOrNo(); KeyboardPrimitive(buffer, parse); PrintSnippet(201); -).

        Instead of jumping: ask.
    """
    assert replies(source, "jump", "yes", "one two") == ["32", "1", "two"]


def test_the_docs_list_the_librarys_names():
    table = PAGE.partition("## The library's names")[2].partition("\n## ")[0]
    cells = re.findall(r"^\| (`.+?) \|", table, re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", " ".join(cells))) == sorted(NAMES)
    assert set(_PRINTING_ROUTINES.values()) <= {name.lower() for name in NAMES}


def test_the_docs_give_the_limits():
    for name in ("DEPTH", "ENTRIES", "EXPANSION", "ROUNDS"):
        assert f" {getattr(limits, f'INFORM6_{name}'):,} " in PAGE
