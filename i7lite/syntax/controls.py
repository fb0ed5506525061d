"""Turning the phrases of a definition into the terminals of `grammar/structure.lark`."""

from typing import NamedTuple

from i7lite.problems import Mistake, Problems, fixes, messages, quoted
from i7lite.source import Words, outside_brackets, spelling
from i7lite.syntax.sentences import Clause
from i7lite.syntax.structure_nodes import Step
from i7lite.wording import before, fits, match, without_suffix

CONDITIONALS = ("if", "unless")
ALTERNATIVES = ("otherwise", "else")

_OPENERS = frozenset({*CONDITIONALS, *ALTERNATIVES, "while", "--"})
_ENDS = {"if": "_END_IF", "unless": "_END_IF", "while": "_END_WHILE", "repeat": "_END_REPEAT"}


class Control(NamedTuple):
    """`detail` is its condition, or the value that it switches on or matches."""

    terminal: str
    words: Words
    detail: Words = ()
    unless: bool = False


Terminal = Control | Step


def is_control(words: Words) -> bool:
    """Whether a colon after these words opens a block, and not a new definition."""
    if words[0] == "repeat":
        return words[1:2] in (("with",), ("through",))
    return words[0] in _OPENERS


def controls_of(clause: Clause, problems: Problems) -> list[Terminal]:
    """The terminals of one phrase. Raises Mistake."""
    words = clause.words
    if clause.stop == ":":
        return [_before_colon(words, problems)]
    if words[0] == "end" and len(words) == 2 and words[1] in _ENDS:
        return [Control(_ENDS[words[1]], words)]
    if not is_control(words):
        return [Step(words)]
    if words[0] == "--":
        raise _needs_colon(words)
    if words[0] in ALTERNATIVES:
        return _alternative(words, problems)
    if words[-1] == "begin":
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
    raise Mistake(messages.OTHERWISE_CANNOT_OPEN_BLOCK.at(words))


def _case(words: Words, problems: Problems) -> Control:
    value = _required(words, 1)
    if value == ("else",):
        problems.add(messages.ELSE_AS_LAST_CASE.at(words, fix=fixes.reworded(value, "otherwise")))
    return Control("CASE", words, () if fits("otherwise/else", value) else value)


def _before_begin(words: Words, problems: Problems) -> Control:
    if head := before(", begin", words):
        fix = fixes.reworded(words, "{} begin", head)
        problems.add(messages.COMMA_BEFORE_BEGIN.at(words, fix=fix))
    head = head or without_suffix("begin", words)
    if head[0] == "repeat":
        return Control("REPEAT_BEGIN", head)
    if head[0] == "while":
        return Control("WHILE_BEGIN", head, _required(head, 1))
    return Control("IF_BEGIN", head, _required(head, 1), head[0] == "unless")


def _alternative(words: Words, problems: Problems) -> list[Terminal]:
    if len(words) == 1:
        return [Control("OTHERWISE", words)]
    if words[1] == ",":
        raise Mistake(messages.COMMA_AFTER_OTHERWISE.at(words[:2], keyword=quoted(words[:1])))
    if words[1] in CONDITIONALS:
        if _find(words, ","):
            raise Mistake(messages.OTHERWISE_IF_WITH_COMMA.at(words))
        head = without_suffix("begin", words)  # which opens no block of its own here
        return [Control("OTHERWISE_IF", head, _required(head, 2), head[1] == "unless")]
    if head := before("begin", words):
        raise Mistake(messages.BEGIN_AFTER_OTHERWISE.at(words, head=quoted(head)))
    return [Control("OTHERWISE_THEN", words[:1]), *_simple(words[1:], problems)]


def _simple(words: Words, problems: Problems) -> list[Terminal]:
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
            problems.add(messages.OLD_ONE_LINE_WHILE.at(words[: at + 1], head=spelling(head)))
        elif words[at] == "then":
            fix = fixes.reworded(words[: at + 1], "{},", head)
            problems.add(messages.OLD_IF_THEN.at(words[: at + 1], fix=fix))
        terminal = "WHILE_COMMA" if first == "while" else "IF_COMMA"
        found.append(Control(terminal, head, _required(head, 1), first == "unless"))
        words = _required(words, at + 1)
    return [*found, Step(words)]


def _find(words: Words, divider: str) -> int:
    for at in outside_brackets(words):
        if words[at] == divider:
            return at
    return 0


def _required(words: Words, start: int) -> Words:
    if start >= len(words):
        raise Mistake(messages.CONTROL_CUT_SHORT.at(words))
    return words[start:]


def _needs_colon(words: Words) -> Mistake:
    is_conditional = words[0] in CONDITIONALS
    comma = ", or put a comma and one phrase after the condition" if is_conditional else ""
    return Mistake(messages.CONTROL_WITHOUT_PHRASES.at(words, comma=comma))


def out_of_place(found: Terminal, wants_case: bool = False) -> Mistake:
    words, terminal = found.words, found.terminal
    if wants_case:
        return Mistake(messages.PHRASE_AMONG_CASES.at(words))
    if terminal == "CASE":
        return Mistake(messages.CASE_WITHOUT_IF.at(words))
    if terminal.startswith("_END"):
        return Mistake(messages.END_WITHOUT_BEGIN.at(words))
    if terminal == "OTHERWISE_THEN":
        return Mistake(messages.ONE_LINE_OTHERWISE_MISPLACED.at(words))
    if terminal.startswith("OTHERWISE"):
        return Mistake(messages.OTHERWISE_WITHOUT_IF.at(words))
    return Mistake(messages.CONTROL_OUT_OF_PLACE.at(words))
