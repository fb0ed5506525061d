import pytest

from tests.playing import says

SAMPLE = "Well... it's half-past (or so)![paragraph break]One[line break]two"


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("number of words", "8"),
        ("number of punctuated words", "13"),
        ("number of unpunctuated words", "7"),
        ("number of lines", "3"),
        ("number of paragraphs", "2"),
        ("word number 2", "it's"),
        ("punctuated word number 2", "..."),
        ("unpunctuated word number 3", "half-past"),
        ("character number 1", "W"),
        ("paragraph number 2", "One\ntwo"),
        ("word number 0", ""),
        ("character number 0", ""),
        ("line number 4", ""),
    ],
)
def test_a_text_divides_into_units(wording, expected):
    assert says(f'let T be "{SAMPLE}"; say "[{wording} in T]"') == expected


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ('replace the text "at" in T with "ow"', "The cow, a cowalogue; CAT"),
        ('replace the text "cat" in T with "ox", case insensitively', "The ox, a oxalogue; ox"),
        ('replace the word "cat" in T with "\\0"', "The \\0, a catalogue; CAT"),
        ('replace the punctuated word ";" in T with ":"', "The cat, a catalogue: CAT"),
        ('replace word number 2 in T with "dog"', "The dog, a catalogue; CAT"),
        ('replace word number 9 in T with "dog"', "The cat, a catalogue; CAT"),
        ('replace character number 1 in T with "S"', "She cat, a catalogue; CAT"),
    ],
)
def test_replacing(change, expected):
    assert says(f'let T be "The cat, a catalogue; CAT"; {change}; say T') == expected


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("lower", "große o'hara. half-way"),
        ("upper", "GROßE O'HARA. HALF-WAY"),
        ("title", "Große O'hara. Half-Way"),
        ("sentence", "Große o'hara. Half-way"),
    ],
)
def test_changing_case(case, expected):
    assert says(f'let T be "große O\'Hara. half-WAY"; say T in {case} case') == expected


@pytest.mark.parametrize(
    ("expression", "text", "matched"),
    [
        (r"\w+", "--it's_1+2, ok", "it's_1+2"),
        (r"<b-d>+", "abcde", "bcd"),
        (r"<^a\p>+", "a,bc.d", "bc"),
        (r"<>x>+", "a>x>b", ">x>"),
        (r"\u\l+", "the Élan", "Élan"),
        (r"\bfish\w*", "shellfish fishy", "fishy"),
        (r"a(?i)b(?-i)c", "ABc aBC aBc", "aBc"),
        (r"(\w)\1", "abbc", "bb"),
        (r"(?<!s)he\w", "shed hem", "hem"),
        (r"(>\d+)8|x", "768x", "x"),
        (r"(a)?(?(1)b|c)", "xc", "c"),
        (r"(?(?=\d)\d\d|z)", "1z", "z"),
        (r"a(# ignored)b", "ab", "ab"),
        (r"x{2,3}?", "xxxx", "xx"),
        (r"\* #", "a* #", "* #"),
    ],
)
def test_regular_expressions_use_informs_notation(expression, text, matched):
    test = f'if "{text}" matches the regular expression "{expression}"'
    assert says(f"{test}, say text matching regular expression") == matched


def test_a_replacement_can_reuse_what_was_matched():
    change = r'replace the regular expression "(\w+) (\w+)" in T with "\u2\n\1\\"'
    assert says(f'let T be "one two"; {change}; say T') == "TWO\none\\"


def test_an_exact_match_covers_every_alternative():
    assert says('say whether or not "ab" exactly matches the regular expression "a|b"') == "false"


@pytest.mark.parametrize(
    "expression", ["(a", "a)", "<a", "a\\", r"\N", "*", "(?P<x>a)", "(?R)", "((?#)?R)", "(*F)"]
)
def test_a_faulty_expression_is_a_run_time_problem(expression):
    printed = says(f'unless "a" matches the regular expression "{expression}", say "Onward"')
    assert "*** Run-time problem" in printed
    assert printed.endswith("Onward")
