import pytest

from tests.playing import problems, says

PHYSICS = """
A span is a kind of value. 1.0m specifies a span.
A plot is a kind of value. 1.0 sq m specifies a plot. A span times a span specifies a plot.

Equation 1 - Rule of the Square
	A = w^2
where A is a plot, w is a span.

Equation - Ramp Law
	h = root(x^2 + y^2)
where h is a span, x is a span and y is a span.
"""


@pytest.mark.parametrize(
    ("algebra", "printed"),
    [
        ("x = 2 + 3a", "14"),
        ("x = 20 - a - 1", "15"),
        ("x = 48/2a", "6"),
        ("x = 2^a", "16"),
        ("x = -a + 1", "-3"),
        ("3x + 2 = 5a", "6"),
        ("10 - x = a", "6"),
        ("a = 20/x", "5"),
        ("x^2 = 9a", "6"),
    ],
)
def test_whole_numbers(algebra, printed):
    assert says(f"let a be 4; let x be given by {algebra}, where x is a number; say x") == printed


@pytest.mark.parametrize(
    ("algebra", "printed"),
    [("x = 1/4", "0.25"), ("2^x = 32", "5.0"), ("cos x = 1", "0.0"), ("x = 2pi", "6.28319")],
)
def test_a_real_symbol_makes_all_the_arithmetic_real(algebra, printed):
    assert says(f"let x be given by {algebra} where x is a real number; say x") == printed


def test_a_named_equation_is_solved_for_any_symbol():
    assert says("let w be 3m; let A be given by Equation 1; say A", PHYSICS) == "9.0 sq m"
    backwards = "let w be given by the Rule of the Square where A is 16 sq m; say w"
    assert says(backwards, PHYSICS) == "4.0m"
    assert says("let y be given by the Ramp Law where h = 5m, x = 3m; say y", PHYSICS) == "4.0m"


@pytest.mark.parametrize(
    ("phrase", "fragment"),
    [
        ("let w be given by Equation 1", "without a value for 'A'"),
        ("let w be given by Equation 1 where A is 3m", "stands for plots"),
        ("let q be given by Equation 1", "nowhere"),
        ("let x be given by x = x + 1 where x is a number", "more than once"),
        ("let x be given by x = 2q where x is a number", "'q' has no meaning"),
        ("let x be given by x = 2 where x is a span", "does not balance"),
        ("let x be given by abs x = 2 where x is a real number", "undo 'abs'"),
    ],
)
def test_mistakes(phrase, fragment):
    (problem,) = problems(f"The Lab is a room. {PHYSICS}\nWhen play begins: {phrase}.")
    assert fragment in problem.message


def test_an_equation_is_checked_though_never_solved():
    source = f"The Lab is a room. {PHYSICS}\nEquation 2\n\tA = s\nwhere A is a plot, s is a span."
    (problem,) = problems(source)
    assert "does not balance" in problem.message
