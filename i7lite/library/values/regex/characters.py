"""The sets of characters that one piece of a regular expression can match."""

from __future__ import annotations

import re
from collections.abc import Callable
from unicodedata import category

from i7lite.library.values.texts import PUNCTUATION, SPACING, lower_case, upper_case

Test = Callable[[str], object]

_REMEMBERED = 1_000
_CONTROLS = {"n": "\n", "t": "\t"}
_DIVIDER = re.compile(f"[{SPACING}{PUNCTUATION}]").match
_CLASSES: dict[str, Test] = {  # a capital letter means the opposite
    "d": "0123456789".__contains__,
    "l": lambda character: category(character) == "Ll",
    "u": lambda character: category(character) == "Lu",
    "p": re.compile(f"[{PUNCTUATION}]").match,
    "s": re.compile(f"[{SPACING}]").match,
    "w": lambda character: not _DIVIDER(character),
}


class BadExpression(Exception):
    """The message finishes the sentence "The regular expression ... is faulty, because"."""


class Characters(dict[str, bool]):
    """Look a character up to learn whether it is in the set."""

    def __init__(self, tests: list[Test], negated: bool = False) -> None:
        self.tests = tests
        self._negated = negated

    def __missing__(self, character: str) -> bool:
        found = any(test(character) for test in self.tests) != self._negated
        if len(self) < _REMEMBERED:
            self[character] = found
        return found


ANY = Characters([], negated=True)
IN_A_WORD = Characters([_CLASSES["w"]])


def single(written: str, ignoring_case: bool) -> Characters:
    """A letter, `\\*` or `\\d`."""
    return Characters([_class(written) or _between(written, written, ignoring_case)])


def ranged(inside: str, ignoring_case: bool) -> Characters:
    """What stands between the brackets of `<a-z>` or `<^\\d.>`."""
    negated = inside.startswith("^") and len(inside) > 1
    tests = []
    for first, last in re.findall(r"(?s)(\\?.)(?:-(\\?.))?", inside[1:] if negated else inside):
        if last and not (_class(first) or _class(last)):
            tests.append(_between(first, last, ignoring_case))
        else:
            members = (first, "-", last) if last else (first,)
            tests += [_class(each) or _between(each, each, ignoring_case) for each in members]
    return Characters(tests, negated)


def _class(written: str) -> Test | None:
    """These mind case even when nothing else does."""
    test = _CLASSES.get(written[1:].lower()) if written.isascii() else None
    if test and written.isupper():
        return lambda character: not test(character)
    return test


def _literal(written: str) -> str:
    letter = written[-1]
    if len(written) == 1 or not (letter.isascii() and letter.isalpha()):
        return letter
    if letter not in _CONTROLS:
        raise BadExpression(f"'{written}' has no meaning")
    return _CONTROLS[letter]


def _between(first: str, last: str, ignoring_case: bool) -> Test:
    low, high = _literal(first), _literal(last)
    if low > high:
        raise BadExpression(f"its range '{first}-{last}' runs backwards")
    if not ignoring_case:
        return lambda character: low <= character <= high
    return lambda character: any(
        low <= each <= high for each in (character, lower_case(character), upper_case(character))
    )
