import pytest

from tests.playing import play, says

PROPS = "The peg is a supporter in the Lab. The hat is in the Lab. Bob is a man in the Lab."


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("2 + 2", '"2 + 2" = number: 4'),
        ("the hat", "thing: hat"),
        ('{"a", "b"}', 'list of texts: {"a", "b"}'),
        ("the instead rules", "rulebook: Instead rulebook"),
        ("the containment relation", "relation of objects: containment relation"),
    ],
)
def test_showme(wording, expected):
    assert says(f"showme {wording}", PROPS) == expected


@pytest.mark.parametrize(
    "action",
    [
        "going north",
        "Bob putting the hat on the peg",
        "asking Bob to try taking the hat",
        'asking Bob about "fish"',
    ],
)
def test_an_action_prints_as_it_would_be_written(action):
    assert says(f"let A be the action of {action}; say A", PROPS) == action


def test_s_follows_the_last_number():
    assert says('say "[1] cat[s], [two in words] dog[s]"') == "1 cat, two dogs"


def test_a_character_that_does_not_exist():
    assert says("let N be 55296; say unicode N") == "\N{REPLACEMENT CHARACTER}"


def alternatives(ending, times=12):
    text = f'The T is a text that varies. T is "[one of]a[or]b[or]c[{ending}]".'
    return says(f"repeat with N running from 1 to {times}:\n\tsay T", text)


def test_alternatives_in_order():
    assert alternatives("cycling", 5) == "abcab"
    assert alternatives("stopping", 5) == "abccc"
    assert alternatives("then purely at random").startswith("abc")


def test_alternatives_at_random():
    shown = alternatives("at random", 40)
    assert set(shown) == set("abc")
    assert all(one != other for one, other in zip(shown, shown[1:], strict=False))
    assert len(set(alternatives("sticky random"))) == 1
    shuffled = alternatives("in random order")
    assert all(sorted(shuffled[at : at + 3]) == list("abc") for at in range(0, 12, 3))


def test_a_comparison_foresees_a_random_alternative():
    text = 'T is a text that varies. T is "[one of]a[or]b[purely at random]".'
    phrases = """
        repeat with N running from 1 to 20:
        \tif T is "a", say "a";
        \totherwise say "b";
        \tsay T
    """
    assert says(phrases, text).replace("aa", "").replace("bb", "") == ""


def test_a_boxed_quotation_follows_the_prompt_once():
    story = """
        The Lab is a room.
        Instead of jumping: display the boxed quotation "'Up
            we go.'"
    """
    assert play(story, "jump / jump").count(">'Up\nwe go.'\n") == 1


def test_a_figure_can_be_shown_one_time_only():
    media = 'Sound of Din is the file "d.ogg". Figure of Map is the file "m.png".'
    phrases = "display the Figure of Map; display the Figure of Map, one time only"
    assert says(phrases, media) == "[Picture number 4 here.]"
