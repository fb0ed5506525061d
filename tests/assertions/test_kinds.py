"""Moving a kind under a new parent, and assemblies that involve values."""

from tests.playing import problem_names, replies, says

MAMMALS = """
    Bob is a man in the Lab. Rex is an animal in the Lab.
    A mammal is a kind of animal. A mammal has a number called legs.
    The legs of a mammal is usually 2. A tail is a kind of thing. A tail is part of every mammal.
    A man and a woman are kinds of mammal. Ann is a woman in the Lab.
"""
COLOURS = """
    A colour is a kind of value. The colours are red and green.
    Liking relates various people to various colours. The verb to like means the liking relation.
"""


def test_a_built_in_kind_takes_on_what_its_new_parent_has():
    assert says('say "[list of animals]; [legs of Bob]; [list of tails]"', MAMMALS) == (
        "Bob, Rex and Ann; 2; Bob's tail and Ann's tail"
    )


def test_other_stories_are_not_affected():
    says("say 1", MAMMALS)
    assert says("say number of animals", "Bob is a man.") == "0"


def test_its_built_in_subkinds_and_inferred_instances_move_too():
    source = """
        An enclosure is a kind of thing. A container is a kind of enclosure.
        The Lab is a room. The car is a vehicle in the Lab. The jar is in the Lab.
        The pea is in the jar. Instead of touching an enclosure, say "Hollow."
    """
    assert replies(source, "touch car", "touch jar", "take pea") == ["Hollow.", "Hollow.", "Taken."]


def test_a_kind_cannot_move_sideways():
    source = "The Lab is a room. A man is a kind of container."
    assert problem_names(source) == ["contradiction"]


def test_an_assembly_can_make_values():
    declarations = (
        COLOURS + "Ann is a woman. Every woman likes a colour. Every woman likes a colour."
    )
    assert says('say "[list of colours]"', declarations) == (
        "red, green, Ann's colour and Ann's colour 2"
    )


def test_a_value_can_own_what_an_assembly_makes():
    declarations = COLOURS + "A man (called its fan) likes every colour."
    assert says('say "[a list of men who like green]"', declarations) == "green's fan"


SAFES = "A safe is a kind of container. The vault is a safe. "
LOCKABLE = "say whether or not the vault is lockable"


def test_a_certainty_about_a_kind_has_its_implications():
    assert says(LOCKABLE, SAFES + "A safe is always locked.") == "true"


def test_a_likelihood_that_a_wider_kind_contradicts_has_none():
    assert says(LOCKABLE, SAFES + "A safe is usually locked.") == "false"


def test_an_implication_can_say_never():
    declarations = SAFES + "A safe is usually lit. An open container is never lit."
    assert says("say whether or not the vault is lit", declarations) == "false"
