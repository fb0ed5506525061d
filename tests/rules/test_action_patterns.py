"""What the preamble of a rule about actions matches."""

from tests.playing import replies

LAB = "The Lab is a room. The pen and the cup are in the Lab.\n\n"


def stopped(pattern, *commands, declarations=""):
    """The commands for which an Instead rule with this pattern applies."""
    source = f'{LAB}{declarations}\n\nInstead of {pattern}: say "Stopped."'
    answers = replies(source, *commands)
    return [each for each, answer in zip(commands, answers, strict=True) if answer == "Stopped."]


def test_an_exception_covers_its_own_noun():
    others = 'Instead of pushing the pen: say "No." Instead of pushing the cup: say "No."'
    commands = "x pen", "x cup", "touch pen", "wait"
    found = stopped("doing something other than examining the pen", *commands, declarations=others)
    assert found == ["x cup", "touch pen", "wait"]


def test_a_noun_after_with_is_required():
    commands = "x pen", "x cup", "touch pen", "wait"
    assert stopped("doing something other than examining with the pen", *commands) == ["touch pen"]
