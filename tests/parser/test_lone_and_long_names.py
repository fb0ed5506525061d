from tests.playing import replies

BALLS = "The Lab is a room. A red ball is here. A blue ball is here."


def test_a_plural_too_long_for_the_dictionary_is_not_plural():
    source = "The Lab is a room. The red container and the blue container are containers in Lab."
    question = "Which do you mean, the red container or the blue container?"
    assert replies(source, "x container") == [question]


def test_an_order_to_several_objects_is_refused_by_the_name_of_the_first():
    assert replies(BALLS, "ball, hello") == ["You can't talk to the red ball."]


def test_all_finds_nothing_in_an_empty_room():
    assert replies("The Lab is a room.", "take all") == ["You can't see any such thing."]


def test_take_all_in_darkness_leaves_what_is_only_in_scope():
    source = """
    The Lab is a dark room. A rug and a mat are here.
    After deciding the scope of the player: place the location in scope.
    """
    assert replies(source, "take all") == ["There are none at all available!"]


def test_an_unset_pronoun_is_reported_even_for_a_token_that_reaches_anywhere():
    source = BALLS + ' Understand "find [any thing]" as examining.'
    assert replies(source, "find them") == ["I'm not sure what 'them' refers to."]
