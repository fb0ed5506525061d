"""New verbs, relations, actions, rulebooks, scenes, files and options."""

import pytest

from tests.playing import opening, problem_names, replies, says

LAB = "The Lab is a room. Ann and Bob are people in the Lab.\n\n"


def test_title_line():
    banner = opening('"Boys\' Own" by Ann Lee\n\nThe Lab is a room.')
    assert banner.startswith("Boys' Own\nAn Interactive Fiction by Ann Lee")


def test_a_called_side_is_a_property():
    declarations = """
        Marriage relates one person to another (called the spouse).
        The verb to be married to means the marriage relation.
        Ann and Bob are people in the Lab. Ann is married to Bob.
    """
    assert says('say "[spouse of Bob] [spouse of the player]"', declarations) == "Ann nothing"


def test_a_relation_with_a_condition_and_a_reversed_verb():
    declarations = """
        Exceeding relates a number (called A) to a number (called B) when A > B.
        The verb to trail means the reversed exceeding relation.
    """
    assert says('if 1 trails 2, say "yes"', declarations) == "yes"


def test_a_relation_may_come_before_its_kinds():
    declarations = """
        Liking relates various people to one flavour (called the favourite).
        A flavour is a kind of value. The flavours are mint and plum.
        The verb to fancy means the liking relation. The player fancies plum.
    """
    assert says("say favourite of the player", declarations) == "plum"


def test_rulebooks_and_their_outcomes():
    declarations = """
        The mood rules are a number based rulebook.
        The mood rules have outcomes calm (success) and cross (failure - the default).
        A mood rule for 1: calm.
    """
    assert says("follow the mood rules for 1; say outcome of the rulebook", declarations) == "calm"


def test_an_action_with_a_value_and_a_variable():
    source = """
        The Lab is a room.
        Doubling is an action applying to one number. Understand "double [number]" as doubling.
        The doubling action has a number called the total.
        Setting action variables for doubling: now the total is the number understood * 2.
        Report doubling: say "[total]."
    """
    assert replies(source, "double 4") == ["8."]


def test_a_scene_follows_a_named_ending():
    source = """
        The Lab is a room. The Party is a scene. The Chase is a scene.
        The Party begins when the Chase ends happily. The Chase begins when play begins.
        The Chase ends happily when the turn count is 2.
        When the Party begins: say "Cheers."
    """
    assert "Cheers." in replies(source, "z")[0]


def test_new_options_and_character_names():
    declarations = """
        Use loud bells. Use loud bells translates as (- Constant LOUD; -).
        Snail translates into Unicode as 64.
    """
    assert says('if the loud bells option is active, say "[unicode snail]"', declarations) == "@"


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("Taking is an action applying to one thing.", "duplicate-name"),
        ("Adding is an action applying to two numbers.", "bad-action"),
        ("Petting is an action applying to one animal.", "bad-action"),
        ("Petting is an action acting on one thing.", "bad-action"),
        ("Counting is an activity on numbers.", "bad-activity"),
        ("Owning relates one person to various things (called the goods).", "bad-relation"),
        ("Owning relates one person to one thing when 1 is 1.", "bad-relation"),
        ("Owning relates one persn to various things.", "unknown-name"),
        ("The verb to adore means the adoring relation. Ann adores Bob.", "unknown-name"),
        ("The verb to carry means the wearing relation.", "duplicate-name"),
        ("The taking action has a number.", "bad-variable"),
        ("Printing the name has a number called the fee.", "bad-variable"),
        ("The takng action has a number called the fee.", "unknown-name"),
        ("To do is a rulebook.", "bad-name"),
        ("The every turn rules have default glory.", "bad-rulebook"),
        ("Ann begins when play begins.", "unknown-name"),
        ('The File of Notes is called "../notes".', "bad-file"),
        ("Use the serial coma.", "unknown-name"),
        ("Use scoring of at least 3.", "bad-use-option"),
        ("Use tricks translates as (- [ Trick; ]; -).", "inform-6"),
        ('The score variable translates into I6 as "score".', "inform-6"),
        ('Test me with "z" holding the moon.', "unknown-name"),
        ("Release along with a webiste.", "bad-release"),
    ],
)
def test_each_mistake_is_one_error(sentence, name):
    assert problem_names(LAB + sentence) == [name]
