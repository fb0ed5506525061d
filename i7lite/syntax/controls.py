"""Turning the phrases of a definition into the terminals of `grammar/structure.lark`."""

from __future__ import annotations

from typing import NamedTuple

from i7lite.problems import Mistake, Problems, quoted
from i7lite.source import Words, outside_brackets, spelling
from i7lite.syntax.sentences import Clause
from i7lite.wording import before, fits, match, without_suffix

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
    if words[0] == "repeat":
        return words[1:2] in (("with",), ("through",))
    return words[0] in (*CONDITIONALS, *ALTERNATIVES, "while", "--")


def controls_of(clause: Clause, problems: Problems) -> list[Control]:
    """The terminals of one phrase. Raises Mistake."""
    words = clause.words
    if clause.stop == ":":
        return [_before_colon(words, problems)]
    if words[0] == "--":
        raise _needs_colon(words)
    if words[0] == "end" and fits("end if/unless/while/repeat", words):
        return [Control(_ENDS[words[1]], words)]
    if words[0] in ALTERNATIVES:
        return _alternative(words, problems)
    if words[-1] == "begin" and is_control(words):
        return [_before_begin(words, problems)]
    return _simple(words, problems)


def _before_colon(words: Words, problems: Problems) -> Control:
    first = words[0]
    if first == "--":
        return _case(words, problems)
    if first == "repeat":
        return Control("REPEAT_COLON", words)
    if first == "while":
        return Control("WHILE_COLON", words, _required(words, 1))
    if found := match("if (subject) is", words):
        return Control("IF_IS", words, found[0])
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


def _case(words: Words, problems: Problems) -> Control:
    value = _required(words, 1)
    if value == ("else",):
        message = "Inform does not take 'else' for the last case."
        problems.warning("inform-refuses", words, message, "Write '-- otherwise:'.")
    return Control("CASE", words, () if fits("otherwise/else", value) else value)


def _before_begin(words: Words, problems: Problems) -> Control:
    head = without_suffix(",? begin", words)
    if fits("(head) , begin", words):
        message = "Inform does not allow a comma before 'begin'."
        problems.warning("inform-refuses", words, message, f"Write '{spelling(head)} begin;'.")
    if head[0] == "repeat":
        return Control("REPEAT_BEGIN", head)
    if head[0] == "while":
        return Control("WHILE_BEGIN", head, _required(head, 1))
    return Control("IF_BEGIN", head, _required(head, 1), head[0] == "unless")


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
    if words[1] in CONDITIONALS:
        if _find(words, ","):
            raise Mistake(
                "bad-block",
                words,
                "'otherwise if' only divides a block, so a comma and a phrase cannot follow it.",
                "Write 'if ...:' and 'otherwise if ...:', each with its phrases indented below it.",
            )
        head = without_suffix("begin", words)  # which opens no block of its own here
        return [Control("OTHERWISE_IF", head, _required(head, 2), head[1] == "unless")]
    if head := before("begin", words):
        raise Mistake(
            "bad-block",
            words,
            f"{quoted(head)} belongs to a block that has begun, so it takes no 'begin'.",
            "Remove that word.",
        )
    return [Control("OTHERWISE_THEN", words[:1]), *_simple(words[1:], problems)]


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
    is_conditional = words[0] in CONDITIONALS
    comma = ", or put a comma and one phrase after the condition" if is_conditional else ""
    return Mistake(
        "bad-block",
        words,
        f"{quoted(words)} has no phrases to govern.",
        f"Give it a line that ends with a colon, and indent the phrases below it{comma}.",
    )


def _warn_of_age(words: Words, modern: str, problems: Problems) -> None:
    message = f"Inform 10 no longer accepts the wording {quoted(words)}."
    problems.warning("old-spelling", words, message, f"Write {modern}.")


def out_of_place(found: Control, wants_case: bool = False) -> Mistake:
    fault, hint = _fault(found, wants_case)
    return Mistake("bad-block", found.words, f"{quoted(found.words)} {fault}.", hint)


def _fault(found: Control, wants_case: bool) -> tuple[str, str]:
    terminal = found.terminal
    if wants_case:
        return (
            "stands directly inside 'if ... is:', where only cases can",
            "Put it below a case, such as '-- 1:' or '-- otherwise:'.",
        )
    if terminal == "CASE":
        return "is a case with no 'if ... is:' above it", "Indent it one tab more than that line."
    if terminal.startswith("_END"):
        return "ends a block that no 'begin' opened", "Remove it, or add the 'begin'."
    if terminal == "OTHERWISE_THEN":
        return (
            "with a phrase on the same line can only come directly after 'if ..., phrase'",
            "After a block, put 'otherwise' on a line of its own.",
        )
    if terminal.startswith("OTHERWISE"):
        return (
            "has no 'if' block to belong to",
            "It must line up with an 'if' that has not yet had its plain 'otherwise'.",
        )
    return "is out of place", "Give each 'if' and loop a line, with its phrases indented below."
