import pytest

from tests.playing import problem_names, problems, replies, says

UNITS = """
A fee is a kind of value. $9.99 specifies a fee with parts dollars and cents (optional, preamble optional).
A span is a kind of value. 1m specifies a span. 1cm specifies a span scaled down by 100.
1km (in km) specifies a span scaled up by 1000.
1 ell (singular, in ells) or 2 ells (plural, in ells) specifies a span equivalent to 114cm.
A plot is a kind of value. 1 sq m specifies a plot scaled at 10. A span times a span specifies a plot.
A stature is a kind of value. 5 foot 11 specifies a stature.
A cell is a kind of value. <9,19> specifies a cell with parts file and rank (without leading zeros).
A balance is a kind of value. -9.99 cr specifies a balance.
A pace is a kind of value. 1.0 m/s (in m/s) specifies a pace. 1 km/s specifies a pace scaled up by 1000.
A warmth is a kind of value. 1.0 K specifies a warmth. 1 C (in C) specifies a warmth offset by 273 K.
"""


@pytest.mark.parametrize(
    ("wording", "printed"),
    [
        ("$2.05 + $0.95", "$3"),
        ("$3 / 2", "$1.50"),
        ("$3 / $1.50", "2"),
        ("$3 * 1.5", "$4.50"),
        ("cents part of $2.05", "5"),
        ("cents part of ($0 - $12.34)", "-34"),
        ("dollars part of ($0 - $12.34)", "-12"),
        ("fee with dollars part 1 cents part 150", "$2.50"),
        ("0.4m", "40cm"),
        ("140cm", "1.4m"),
        ("0km", "0m"),
        ("1500m", "1.5km"),
        ("2m in km", "0.002km"),
        ("2 ells", "2.28m"),
        ("114cm in ells", "1 ell"),
        ("228cm in ells", "2 ells"),
        ("150cm * 3m", "4.5 sq m"),
        ("6 sq m / 4m", "1.5m"),
        ("square root of 2 sq m", "1.41m"),
        ("(2m * 3m * 4m) / 6 sq m", "4m"),
        ("5 foot 11 + 0 foot 4", "6 foot 3"),
        ("<1,19> + <0,4>", "<2,3>"),
        ("0.25 cr - 0.30 cr", "-0.05 cr"),
        ("2500 m/s", "2.5 km/s"),
        ("1 km/s in m/s", "1000.0 m/s"),
        ("20 C", "293.0 K"),
        ("300 K in C", "27.0 C"),
    ],
)
def test_values(wording, printed):
    assert says(f'say "[{wording}]"', UNITS) == printed


def test_the_player_can_type_any_notation():
    story = f"""The Lab is a room. {UNITS}
Pacing is an action applying to one span. Understand "pace [span]" as pacing.
Carry out pacing: say "[span understood]."
"""
    assert replies(story, "pace 2 ELLS", "pace 0.5km") == ["2.28m.", "500m."]


@pytest.mark.parametrize(
    ("wording", "fragment"),
    [
        ("5 foot 12", "at most 11"),
        ("0.001m", "more exact"),
        ("-5 foot 2", "minus sign"),
        ("9999999km", "too large"),
        ("$1 + 2m", "cannot be added"),
        ("$1 * $1", "No kind of value"),
        ("square root of $4", "root"),
    ],
)
def test_impossible_values(wording, fragment):
    (problem,) = problems(f"The Lab is a room. {UNITS}\nWhen play begins: say {wording}.")
    assert fragment in problem.message


@pytest.mark.parametrize(
    "sentence",
    [
        "A heap specifies a load.",
        "10 specifies a load.",
        "1 ton specifies a load scaled up by 10.",
        "1 ton (large) specifies a load.",
        "1 ton 19 specifies a load with parts tons.",
        "1 ton 19 specifies a load with parts tons (optional) and cwt.",
        "1 ton specifies a room.",
        "1 ton specifies a load. 1 sack specifies a load equivalent to 3.",
        "A load times a load specifies a load.",
    ],
)
def test_faulty_declarations(sentence):
    assert (
        problem_names(f"The Lab is a room. A load is a kind of value. {sentence}")[0] == "bad-unit"
    )
