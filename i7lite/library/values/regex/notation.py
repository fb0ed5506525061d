"""Reading Inform's notation for regular expressions, into instructions for the matcher."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from i7lite.library.values.regex.characters import ANY, BadExpression, Characters, ranged, single
from i7lite.runtime import limits

# An instruction is a name and its operands. A jump is counted from the instruction that makes it.
Instruction = tuple[Any, ...]
Code = list[Instruction]

ENDLESS = 2**31

_PIECE = re.compile(
    r"""(?sx)
    (?P<comment>   \(\??\#[^)]*\) )
  | (?P<switch>    \(\?-?i\) )
  | (?P<opening>   \( (?: \?\([1-9]\) | \?(?=\(\?) | \?-?i: | \?[:=!] | \?<[=!] | \??> )? )
  | (?P<closing>   \) )
  | (?P<bar>       \| )
  | (?P<repeat>    (?: [*+?] | \{ (?!\}) [0-9]{0,9} (?:,[0-9]{0,9})? \} ) [?+]? )
  | (?P<range>     < \^? (?:\\.|[^\\]) (?:\\.|[^\\>])* >
                 | \[ \^? (?:\\.|[^\\]) (?:\\.|[^\\\]])* \] )
  | (?P<reference> \\[1-9] )
  | (?P<single>    \\?. )
"""
)
_SIGNS: dict[str, Instruction] = {
    "^": ("start",),
    "$": ("end",),
    ".": ("one", ANY),
    r"\b": ("boundary", True),
    r"\B": ("boundary", False),
}
_COUNTS = {"*": (0, ENDLESS), "+": (1, ENDLESS), "?": (0, 1)}
_LOOKS = ("(?=", "(?!", "(?<=", "(?<!")


class Expression(NamedTuple):
    code: Code
    groups: int  # counting the whole match
    loops: int


class _Piece(NamedTuple):
    sort: str
    written: str


@lru_cache(maxsize=256)
def read_expression(written: str, ignoring_case: bool, exactly: bool) -> Expression:
    """Raises `BadExpression`."""
    reader = _Reader(written, ignoring_case)
    code = _either(reader.alternatives(depth=0))
    if reader.waiting:
        raise BadExpression("it closes a bracket that was never opened")
    if reader.highest_reference >= reader.groups:
        raise BadExpression(f"it has no subexpression {reader.highest_reference}")
    if exactly:
        code = [("start",), *code, ("end",)]
    return Expression([*code, ("match",)], reader.groups, reader.loops)


class _Reader:
    def __init__(self, written: str, ignoring_case: bool) -> None:
        if len(written) > limits.EXPRESSION_LENGTH:
            raise _too_much(f"{limits.EXPRESSION_LENGTH:,} characters")
        pieces = (_Piece(each.lastgroup or "", each[0]) for each in _PIECE.finditer(written))
        self.waiting = [each for each in pieces if each.sort != "comment"][::-1]
        self.ignoring_case = ignoring_case
        self.groups, self.loops, self.highest_reference = 1, 0, 0

    def _next_is(self, *sorts: str) -> bool:
        return bool(self.waiting) and self.waiting[-1].sort in sorts

    def alternatives(self, depth: int) -> list[Code]:
        """As far as a closing bracket, or the end."""
        found: list[Code] = [[]]
        while self.waiting and not self._next_is("closing"):
            sort, written = self.waiting.pop()
            if sort == "bar":
                found.append([])
            elif sort == "switch":
                self.ignoring_case = "-" not in written
            elif sort == "opening":
                found[-1] += self._repeated(self._group(written, depth + 1))
            else:
                found[-1] += self._repeated([self._simple(sort, written)])
        return found

    def _simple(self, sort: str, written: str) -> Instruction:
        if sort == "repeat":
            raise BadExpression(f"there is nothing for its '{written}' to repeat")
        if sort == "range":
            return "one", ranged(written[1:-1], self.ignoring_case)
        if sort == "reference":
            return "again", self._reference(written[1]), self.ignoring_case
        if written in ("<", "[", "\\"):
            raise BadExpression(f"nothing finishes what its '{written}' begins")
        return _SIGNS.get(written) or ("one", single(written, self.ignoring_case))

    def _reference(self, digit: str) -> int:
        self.highest_reference = max(self.highest_reference, int(digit))
        return int(digit)

    def _repeated(self, code: Code) -> Code:
        if not self._next_is("repeat"):
            return code
        written = self.waiting.pop().written
        least, most = _COUNTS.get(written[0]) or _count(written.rstrip("?+")[1:-1])
        manner = written[1:][-1:]
        repeating = self._loop(code, least, most, is_lazy=manner == "?")
        return [("possess", [*repeating, ("match",)])] if manner == "+" else repeating

    def _loop(self, code: Code, least: int, most: int, is_lazy: bool) -> Code:
        if len(code) == 1 and code[0][0] == "one" and not is_lazy:
            return [("run", code[0][1], least, most)]
        loop, self.loops = self.loops, self.loops + 1
        test = "loop", loop, least, most, is_lazy, len(code) + 3
        return [("enter", loop), test, ("pass", loop), *code, ("jump", -len(code) - 2)]

    def _group(self, opening: str, depth: int) -> Code:
        if depth > limits.EXPRESSION_DEPTH:
            raise _too_much(f"{limits.EXPRESSION_DEPTH} brackets inside one another")
        outer, number = self.ignoring_case, self.groups
        self.groups += opening == "("
        if opening.endswith("i:"):
            self.ignoring_case = "-" not in opening
        condition = self._condition(opening, depth)
        choices = self.alternatives(depth)
        if not self.waiting:
            raise BadExpression("it opens a bracket that is never closed")
        self.waiting.pop()
        self.ignoring_case = outer
        if condition:
            return _conditional(condition, choices)
        code = _either(choices)
        if opening == "(":
            return [("open", number), *code, ("close", number)]
        if opening in _LOOKS:
            return [("look", [*code, ("match",)], "<" in opening, "=" in opening, _widest(code))]
        return [("possess", [*code, ("match",)])] if opening.endswith(">") else code

    def _condition(self, opening: str, depth: int) -> Instruction | None:
        """Of `(?(1)yes|no)` or `(?(?=ahead)yes|no)`."""
        if opening.startswith("(?("):
            return "matched", self._reference(opening[3])
        if opening != "(?":
            return None
        if self.waiting[-1].written not in _LOOKS:
            raise BadExpression("a condition must be a number, a lookahead or a lookbehind")
        return self._group(self.waiting.pop().written, depth + 1)[0]


def _too_much(limit: str) -> Exception:
    return limits.LimitReached(f"A regular expression passed the limit of {limit}.")


def _count(written: str) -> tuple[int, int]:
    """`3`, `3,5`, `3,` or `,5`."""
    fewest, comma, most = written.partition(",")
    counts = int(fewest or 0), int(most or ENDLESS) if comma else int(fewest)
    if counts[0] > counts[1]:
        raise BadExpression(f"its count '{{{written}}}' runs backwards")
    return counts


def _either(choices: list[Code]) -> Code:
    code: Code = []
    end = sum(len(each) + 2 for each in choices) - 2
    for choice in choices[:-1]:
        code += [("or", len(choice) + 2), *choice]
        code.append(("jump", end - len(code)))
    return code + choices[-1]


def _conditional(condition: Instruction, choices: list[Code]) -> Code:
    if len(choices) > 2:
        raise BadExpression("a condition can choose between only two alternatives")
    yes, no = (*choices, [])[:2]
    return [("if", [condition, ("match",)], len(yes) + 2), *yes, ("jump", len(no) + 1), *no]


def _widest(code: Code) -> int:
    """No match of this code is longer."""
    if any(each[0] in ("loop", "again", "possess") for each in code):
        return ENDLESS
    return sum(each[3] if each[0] == "run" else each[0] == "one" for each in code)


def first_character(code: Code) -> Characters | None:
    """What every match begins with, if that is plain to see."""
    first = next(each for each in code if each[0] != "open")
    is_needed = first[0] == "one" or (first[0] == "run" and first[2] > 0)
    return first[1] if is_needed else None
