import pytest

from tests.playing import replies, says

PEOPLE = "Ann, Bea, Cy and Di are people in the Lab."


def liking(form):
    return f"{PEOPLE} Liking relates {form}. The verb to like means the liking relation."


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("various people to various people", "{Bea, Cy} {} {Cy}"),
        ("various people to one person", "{Cy} {} {Cy}"),
        ("various people to one person (called the idol)", "{Cy} {} {Cy}"),
        ("one person to various people", "{Bea} {} {Cy}"),
        ("one person (called the fan) to various people", "{Bea} {} {Cy}"),
        ("one person to one person", "{} {} {Cy}"),
        ("people to each other", "{Bea, Cy} {Ann} {Cy}"),
        ("one person to another", "{} {} {Cy}"),
        ("one person to another (called the partner)", "{} {} {Cy}"),
        ("people to each other in groups", " ".join(["{Ann, Bea, Cy, Di}"] * 3)),
    ],
)
def test_a_new_pair_displaces_what_the_form_forbids(form, expected):
    lists = " ".join(
        f"[list of people liked by {name} in brace notation]" for name in ("Ann", "Bea", "Di")
    )
    phrases = f'now Ann likes Bea; now Ann likes Cy; now Di likes Cy; say "{lists}"'
    assert says(phrases, liking(form)) == expected


@pytest.mark.parametrize("leaver", ["Ann", "Bea"])
def test_leaving_a_group_keeps_the_rest_together(leaver):
    story = liking("people to each other in groups") + " Ann likes Bea. Bea likes Cy."
    stayer = "Bea" if leaver == "Ann" else "Ann"
    phrases = f"now {leaver} does not like Cy; say list of people liked by Cy"
    assert says(phrases, story) == f"{stayer} and Cy"


def test_a_relation_made_in_play_holds_texts_and_lists():
    phrases = """
        let R be a various-to-one relation of lists of numbers to texts;
        now R relates {2, 3} to "old";
        now R relates {2, 3} to "new";
        say the list of texts to which {2, 3} relates by R
    """
    assert says(phrases) == "new"


def test_emptying_a_relation():
    story = liking("various people to various people") + " Ann likes Bea."
    phrases = "now the liking relation is empty; say whether or not Ann likes Bea"
    assert says(phrases, story) == "false"


@pytest.mark.parametrize(("speed", "step"), [("", "Cy"), (" with fast route-finding", "Bea")])
def test_ties_between_routes(speed, step):
    story = liking(f"various people to various people{speed}")
    story += " Ann likes Bea and Cy. Bea likes Di. Cy likes Di."
    route = "via the liking relation from"
    phrases = f'say "[next step {route} Ann to Di] [number of steps {route} Ann to Di] [number of steps {route} Di to Ann]"'
    assert says(phrases, story) == f"{step} 2 -1"


def test_undo_restores_a_relation_and_the_listing_shows_it():
    story = f"""
        The Lab is a room. {liking("people to each other")} Ann likes Bea.
        Instead of jumping: now Cy likes Di; now Ann does not like Bea.
    """
    *_, changed, _, _, restored = replies(story, "jump", "relations", "undo", "undo", "relations")
    assert changed == "Liking relates people to each other:\n  Di  <=>  Cy"
    assert restored == "Liking relates people to each other:\n  Bea  <=>  Ann"
