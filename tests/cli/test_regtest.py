"""RegTest files mean what they mean to regtest.py 1.13."""

from pathlib import Path

import pytest

KEYS = """Include Basic Screen Effects by Emily Short. The Café is a room.
Instead of jumping: say "Which?"; let K be the chosen letter; say "Key [K]."
Instead of thinking: say "aaaa."
"""


@pytest.fixture
def regtest(cli):
    def run(text, story="tower.ni"):
        Path("keys.ni").write_text(KEYS, "utf-8")
        Path("a.txt").write_text(text, "utf-8")
        return cli(f"test {story} a.txt")

    return run


REGTEST = """# A comment
** game: tower.ulx
* _fetch
> take lamp
Taken.
/flickers \\(\\d+\\)
!heavy
* good
Ann Other
>{include} _fetch
> n
{status} Keep
{count=2} e
* bad
> take statue
{invert} heavy
{vital} Taken.
never checked
"""


def test_the_files_in_the_tests_folder_are_run(cli):
    cli("test tower.ni --bless")
    (place := Path("tower.tests/a.REGTEST")).write_text(REGTEST)
    Path("tower.tests/._a.regtest").write_bytes(b"\0\5\x16\7\xff")
    status, out, _ = cli("test tower.ni")
    assert status == 1
    assert out.endswith(
        "ok    a.REGTEST: good\nFAIL  a.REGTEST: bad\n"
        f"      {place}:16: found once: {{invert}} heavy\n        | It is heavy.\n"
        f"      {place}:17: not found: {{vital}} Taken.\n\n2 passed, 1 failed.\n"
    )


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("** precommand: n\n* a\nAnn Other\n!Keep\n> look\nKeep", True),
        ("** pre: {include} _go\n* _go\n> n\n* a\n> look\nKeep", True),
        ("* a\n/Hall\\s+A long", False),
        ("* a\n/^Hall$", True),
        ("* b\nAnn Other\n> z\n* a\n> n\n>{include} b", True),
        ("* _b\n> z\nmissing\n* a\n>{include} _b", False),
        ("* a\n> take lamp\n!take lamp", True),
        ("** remformat: yes\n* a\n> take lamp\ntake lamp", True),
        ("** a remark with no colon\n* a\n!{invert} ! missing", True),
        ("* a\n{count=1} /Hall", False),
        ("* a\n{count=0} missing", False),
        ("* a\n> {char} x\nnot a verb", True),
        ("* a\n> save\n>{fileref_prompt} x\nOk.", True),
        ("* a\n>{fileref_prompt} x", False),
        ("* a\n>{char} x", False),
        ("* a\n> quit\n> y\n> look", False),
        ("** game: a.ulx\n* a\n** game: b.ulx\n> z", False),
        ("* _only included\n> z", False),
        ("", False),
    ],
)
def test_verdicts(regtest, text, passes):
    assert regtest(text).status == (not passes)


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("> jump\nWhich?\n!Key\n>{char} N\nKey 78.\n!Which?", True),
        ("> jump\n>{char}\nKey 13.\n> jump\n>{char} 0x41\nKey 65.", True),
        ("> jump\n>{char} Left\nKey -2.\n> jump\n>{char} 32\nKey 32.", True),
        ("> jump\n> look", False),
        ("> think\n{count=3} aa", True),
        ("> think\n{count=4} aa", False),
        ("Cafe\u0301\nAn\u00a0Interactive", True),
    ],
)
def test_keys_counts_and_pasted_text(regtest, text, passes):
    assert regtest(f"* a\n{text}", "keys.ni").status == (not passes)


def test_checks_that_regtest_drops_are_mentioned(regtest):
    status, out, _ = regtest("* _b\n> z\n* a\n>{include} _b\nmissing")
    assert status == 0 and "never makes the 1 check" in out


@pytest.mark.parametrize(
    "text",
    [
        *("\n> look", "* a\n/(", "* a\n>{include} a", "* a\n>{include} b", "* a\n* a"),
        *("* a\n{json} x", "* a\n{image=1}", "* a\n>{timer}", "* a\n>{char} xy"),
        *("\n** precomand: s", "* a\n** precommand: s", "\n** checkclass: x.py"),
    ],
)
def test_a_faulty_file_is_located(regtest, text):
    status, _, err = regtest(text)
    assert status == 2 and err.startswith("i7lite: a.txt:2: ")


def test_inclusions_that_multiply_are_refused(regtest):
    text = "".join(f"* _{n}\n" + f">{{include}} _{n + 1}\n" * 2 for n in range(40))
    assert "limit" in regtest(f"{text}* _40\n* a\n>{{include}} _0").err
