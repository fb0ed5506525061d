"""Turning the phrases of a definition into the terminals of `grammar/structure.lark`."""

from __future__ import annotations

from typing import NamedTuple

from i7lite.problems import Mistake, Problems, quoted
from i7lite.source import Words, outside_brackets, spelling
from i7lite.syntax.sentences import Clause

CONDITIONALS = ("if", "unless")
ALTERNATIVES = ("otherwise", "else")

_ENDS = {"if": "_END_IF", "unless": "_END_IF", "while": "_END_WHILE", "repeat": "_END_REPEAT"}


class Control(NamedTuple):
    """A terminal. `detail` is its condition, or the value that it switches on or matches."""

    terminal: str
    words: Words
    detail: Words = ()
    unless: bool = False


def is_control(words: Words) -> bool:
    """Whether a colon after these words opens a block, and not a new definition."""
    first = words[0]
    if first == "repeat":
        return words[1:2] in (("with",), ("through",))
    return first in CONDITIONALS or first in ALTERNATIVES or first in ("while", "--")


def controls_of(clause: Clause, problems: Problems) -> list[Control]:
    """The terminals of one phrase. Raises Mistake."""
    words = clause.words
    if clause.stop == ":":
        return [_before_colon(words)]
    if words[0] == "--":
        raise _needs_colon(words)
    if len(words) == 2 and words[0] == "end" and words[1] in _ENDS:
        return [Control(_ENDS[words[1]], words)]
    if words[0] in ALTERNATIVES:
        return _alternative(words, problems)
    if words[-1] == "begin" and is_control(words):
        return [_before_begin(words)]
    return _simple(words, problems)


def _before_colon(words: Words) -> Control:
    first = words[0]
    if first == "--":
        value = _required(words, 1)
        return Control("CASE", words, () if value in (("otherwise",), ("else",)) else value)
    if first == "repeat":
        return Control("REPEAT_COLON", words)
    if first == "while":
        return Control("WHILE_COLON", words, _required(words, 1))
    if first == "if" and len(words) > 2 and words[-1] == "is":
        return Control("IF_IS", words, words[1:-1])
    if first in CONDITIONALS:
        return Control("IF_COLON", words, _required(words, 1), first == "unless")
    if len(words) == 1:
        return Control("OTHERWISE_COLON", words)
    if words[1] in CONDITIONALS:
        return Control("OTHERWISE_IF_COLON", words, _required(words, 2), words[1] == "unless")
    raise Mistake(
        "bad-block",
        words,
        f"{quoted(words)} cannot open a block.",
        "Write 'otherwise:' or 'otherwise if ...:', with the phrases on the lines below.",
    )


def _before_begin(words: Words) -> Control:
    words = words[:-2] if words[-2] == "," else words[:-1]
    if words[0] == "repeat":
        return Control("REPEAT_BEGIN", words)
    if words[0] == "while":
        return Control("WHILE_BEGIN", words, _required(words, 1))
    return Control("IF_BEGIN", words, _required(words, 1), words[0] == "unless")


def _alternative(words: Words, problems: Problems) -> list[Control]:
    if len(words) == 1:
        return [Control("OTHERWISE", words)]
    if words[1] == ",":
        raise Mistake(
            "bad-block",
            words[:2],
            f"{quoted(words[:1])} takes no comma before its phrase.",
            "Remove the comma.",
        )
    if words[-1] == "begin":
        raise Mistake(
            "bad-block",
            words,
            f"{quoted(words[:-1])} belongs to a block that has begun, so it takes no 'begin'.",
            "Remove that word.",
        )
    if words[1] not in CONDITIONALS:
        return [Control("OTHERWISE_THEN", words[:1]), *_simple(words[1:], problems)]
    if _find(words, ","):
        raise Mistake(
            "bad-block",
            words,
            "'otherwise if' only divides a block, so a comma and a phrase cannot follow it.",
            "Write 'if ...:' and 'otherwise if ...:', each with its phrases indented below it.",
        )
    return [Control("OTHERWISE_IF", words, _required(words, 2), words[1] == "unless")]


def _simple(words: Words, problems: Problems) -> list[Control]:
    """A phrase, after any number of `if C,`."""
    found = []
    while is_control(words):
        first = words[0]
        if first not in CONDITIONALS and first != "while":
            raise _needs_colon(words)
        at = _find(words, ",") or _find(words, "repeatedly" if first == "while" else "then")
        if not at:
            raise _needs_colon(words)
        head = words[:at]
        if first == "while":
            _warn_of_age(words[: at + 1], f"'{spelling(head)}:' and an indented block", problems)
        elif words[at] == "then":
            _warn_of_age(words[: at + 1], f"'{spelling(head)}, ...'", problems)
        terminal = "WHILE_COMMA" if first == "while" else "IF_COMMA"
        found.append(Control(terminal, head, _required(head, 1), first == "unless"))
        words = _required(words, at + 1)
    return [*found, Control("STEP", words)]


def _find(words: Words, divider: str) -> int:
    return next((at for at in outside_brackets(words) if words[at] == divider), 0)


def _required(words: Words, start: int) -> Words:
    if start >= len(words):
        message = f"Something is missing after {quoted(words)}."
        raise Mistake("bad-block", words, message, "Is there a stray semicolon or blank line?")
    return words[start:]


def _needs_colon(words: Words) -> Mistake:
    comma = ", or put a comma and one phrase after the condition" * (words[0] in CONDITIONALS)
    return Mistake(
        "bad-block",
        words,
        f"{quoted(words)} has no phrases to govern.",
        f"Give it a line that ends with a colon, and indent the phrases below it{comma}.",
    )


def _warn_of_age(words: Words, modern: str, problems: Problems) -> None:
    message = f"Inform 10 no longer accepts the wording {quoted(words)}."
    problems.warning("old-spelling", words, message, f"Write {modern}.")
