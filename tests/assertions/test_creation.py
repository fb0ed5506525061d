"""Which mention of a name makes the object."""

from tests.playing import problem_names, says

THINGS = 'say "[a list of things]"'


def test_a_key_may_be_named_only_as_a_value():
    declarations = "The safe is a container. The matching key of the safe is the brass key."
    assert says(THINGS, declarations) == "yourself, a safe and a brass key"


def test_the_first_mention_gives_the_article_and_the_order():
    declarations = "The pal is a person that varies. The pal is the cook. Al and Cook are men."
    assert says(THINGS, declarations) == "yourself, a cook and Al"


def test_a_value_of_a_narrower_kind_must_be_declared_somewhere():
    source = "The Lab is a room. A room has a person called the host. The host of the Lab is Bbo."
    assert problem_names(source) == ["unknown-name"]


def test_a_certainty_about_the_kind_beats_the_article():
    declarations = "A key is a kind of thing. A key is always improper-named. Red key is a key."
    assert says(THINGS, declarations) == "yourself and a Red key"


def test_called_makes_nothing_new_if_the_name_is_exactly_an_old_one():
    declarations = "The cup is a thing. In the Lab is a container called a cup."
    assert says('say "[list of containers]; [number of things]"', declarations) == "cup; 2"


def test_a_name_after_the_place_is_the_new_things():
    declarations = "There is a closed container in the Lab called the crate."
    assert says('say "[list of closed containers in the Lab]"', declarations) == "crate"


def test_nothing_can_lie_in_a_direction():
    declarations = "The Yard is north of the Lab. Nothing is south of the Yard."
    assert says('say "[room south from the Yard]"', declarations) == "nothing"
