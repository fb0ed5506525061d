"""The less usual ways of naming and changing a value."""

from tests.playing import replies, says

WEIGHTS = """
    A weight is a kind of value. 10kg specifies a weight. A thing has a weight.
    The pig is in the Lab. The pig is 45kg.
"""


def test_a_thing_is_its_measurement():
    phrases = 'if the pig is 45kg, now the pig is 50kg; say "[weight of the pig]"'
    assert says(phrases, WEIGHTS) == "50kg"


def test_the_player_may_put_a_space_before_a_unit():
    source = f"""The Lab is a room. {WEIGHTS}
    Guessing is an action applying to one weight. Understand "guess [weight]" as guessing.
    Report guessing: say "[the weight understood]."
    """
    assert replies(source, "guess 3 kg", "guess 4kg") == ["3kg.", "4kg."]


def test_a_capital_s_is_a_variable_and_a_small_one_a_plural():
    assert says('now S is 7; say "[S] cat[s]"', "S is a number that varies.") == "7 cats"


def test_a_response_can_be_reworded_through_a_variable():
    phrases = 'let R be the standard report waiting rule response (A); now R is "Zzz."; try waiting'
    assert says(phrases) == "Zzz."


def test_a_rulebook_can_go_without_the_word_rules():
    declarations = 'The greeting rules are a rulebook.\n\nGreeting: say "Hello."'
    assert says("follow greeting", declarations) == "Hello."


def test_a_rulebook_can_be_based_on_a_list():
    declarations = "The summing rules are a list of numbers based rulebook.\n\nSumming: say 3."
    assert says("follow the summing rules for {1, 2}", declarations) == "3"


def test_a_multiplication_sign_is_read_as_a_letter():
    assert says('say "3 \N{MULTIPLICATION SIGN} 4"') == "3 x 4"


def test_showme_prints_its_label_before_working_out_the_value():
    declarations = 'To decide which number is noisy: say "(bang) "; decide on 3.'
    assert says("showme noisy", declarations) == '"noisy" = number: (bang) 3'


def test_showme_gives_a_characters_number():
    assert says("let C be unicode 65; say C; showme C") == 'A"C" = unicode character: 65'
