import pytest

from tests.playing import problem_names, says


def value(wording):
    return says(f'say "[{wording}]"')


@pytest.mark.parametrize(
    ("wording", "printed"),
    [
        ("minus five", "-5"),
        ("2147483647 + 1", "-2147483648"),
        ("-7 / 2", "-3"),
        ("remainder after dividing -7 by 2", "-1"),
        ("25 to the nearest 10", "30"),
        ("-25 to the nearest 10", "-30"),
        ("square root of 2147483647", "46340"),
        ("cube root of 2147483647", "1290"),
        ("cube root of -30", "-3"),
        ("7 / 2.0", "3.5"),
        ("1.0 / 0", "∞"),
        ("0.0 / 0.0", "-⚠"),
        ("2.5 to the nearest whole number", "3"),
        ("7.3 to the nearest 0.5", "7.5"),
        ("2 to the power 10", "1024.0"),
        ("hyperbolic cosine of 0", "1.0"),
        ("logarithm to base 2 of 32", "5.0"),
        ("floor of -1.5", "-2.0"),
        ("pi to 2 decimal places", "3.14"),
        ("11:30 pm + 45 minutes", "12:15 am"),
        ("2 hours before 1 am", "11:00 pm"),
        ("1 hour 30 minutes / 15 minutes", "6"),
        ("4:52 pm to the nearest five minutes", "4:50 pm"),
        ("6:37 pm in words", "twenty-three minutes to seven"),
        ("minutes part of 6:37 pm", "37"),
        ("unicode 233", "é"),
    ],
)
def test_values(wording, printed):
    assert value(wording) == printed


@pytest.mark.parametrize(
    "condition",
    [
        "(16777216.0 + 1) is 16777216.0",
        "(logarithm of -1) is nonexistent",
        "plus infinity is infinite",
        "-3 is odd",
        "0 is not positive",
        "11 pm is before 2 am",
        "11 pm is greater than 2 am",
    ],
)
def test_conditions(condition):
    assert says(f'if {condition}, say "yes"') == "yes"


def test_a_negative_number_has_no_square_root():
    assert "Run-time problem" in value("square root of -4")


@pytest.mark.parametrize(
    ("wording", "name"),
    [
        ("2147483648", "bad-literal"),
        ("3 + 9 am", "bad-arithmetic"),
    ],
)
def test_mistakes(wording, name):
    assert problem_names(f"The Lab is a room. When play begins: let X be {wording}.") == [name]
