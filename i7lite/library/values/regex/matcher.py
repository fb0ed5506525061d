"""Matching a regular expression by backtracking, and paying for each step."""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.library.values.regex.characters import IN_A_WORD, Characters
from i7lite.library.values.regex.notation import Code, Expression, first_character
from i7lite.library.values.texts import lower_case
from i7lite.runtime import limits
from i7lite.runtime.meter import Meter

Span = tuple[int, int]

_STEPS_PER_INSTRUCTION = 20
_INSTRUCTIONS_PER_PAYMENT = 1_000
_UNSET = -1


class Matcher:
    """One expression against one text."""

    def __init__(self, expression: Expression, text: str, meter: Meter) -> None:
        self._code = expression.code
        self._text = text
        self._meter = meter
        # For each group: where it last matched, and where it opened. For each loop: how many
        # passes it has made, and where the latest began.
        self._first_loop = 3 * expression.groups
        self._marks = [_UNSET] * (self._first_loop + 2 * expression.loops)
        self._trail: list[tuple[int, int]] = []  # each mark that was set, and how it was before

    def matches(self) -> Iterator[list[Span]]:
        """Each in turn: the span of the whole, and then of each subexpression."""
        text, marks, first = self._text, self._marks, first_character(self._code)
        last_start = 0 if self._code[0] == ("start",) else len(text)
        at = 0
        while at <= last_start:
            if first is not None:
                at = self._run_end(first, False, at, len(text))
            end = self._match(self._code, at)
            if end is not None:
                self._meter.spend(len(marks))
                groups = range(3, self._first_loop, 3)
                yield [(at, end), *((marks[each], marks[each + 1]) for each in groups)]
                self._take_back(0)
            at = max(at + 1, end or 0)  # nothing else starts where an empty match did

    def _set(self, mark: int, value: int) -> None:
        self._trail.append((mark, self._marks[mark]))
        self._marks[mark] = value

    def _take_back(self, kept: int) -> None:
        while len(self._trail) > kept:
            mark, self._marks[mark] = self._trail.pop()

    def _run_end(self, characters: Characters, wanted: bool, at: int, furthest: int) -> int:
        text, end = self._text, at
        while end < furthest and characters[text[end]] is wanted:
            end += 1
        self._meter.spend((end - at) * (1 + len(characters.tests) // 8))
        return end

    def _match(self, code: Code, at: int, must_end_at: int | None = None) -> int | None:
        """Where the first match from here ends. Unless there is one, the marks are unchanged."""
        text, marks, trail = self._text, self._marks, self._trail
        kept_at_first = len(trail)
        # Each way left to try: an instruction, the last and first places for it, and the trail.
        choices: list[tuple[int, int, int, int]] = []
        step = done = 0
        while True:
            done += 1
            if done == _INSTRUCTIONS_PER_PAYMENT:
                self._pay(done, len(choices))
                done = 0
            name, *operands = code[step]
            holds, onward = True, 1
            if name == "one":
                holds = at < len(text) and operands[0][text[at]]
                at += 1
            elif name == "run":
                characters, least, most = operands
                start, at = at, self._run_end(characters, True, at, min(at + most, len(text)))
                holds = at >= start + least
                if at > start + least:
                    choices.append((step + 1, at - 1, start + least, len(trail)))
            elif name == "or":
                choices.append((step + operands[0], at, at, len(trail)))
            elif name == "jump":
                onward = operands[0]
            elif name == "loop":
                loop, least, most, is_lazy, past = operands
                passes, began = self._loop_marks(loop)
                if marks[passes] >= least:
                    if marks[passes] == most or marks[began] == at:  # an empty pass is the last
                        onward = past
                    else:
                        onward, other = (past, 1) if is_lazy else (1, past)
                        choices.append((step + other, at, at, len(trail)))
            elif name == "if":
                onward = 1 if self._match(operands[0], at) is not None else operands[1]
            elif name == "match":
                if must_end_at in (None, at):
                    self._pay(done, 0)
                    return at
                holds = False
            else:
                end = self._obey(code[step], at)
                holds, at = end is not None, end or 0
            if holds:
                step += onward
            elif choices:
                step, at, first_place, kept = choices.pop()
                self._take_back(kept)
                if at > first_place:
                    choices.append((step, at - 1, first_place, kept))
            else:
                self._take_back(kept_at_first)
                self._pay(done, 0)
                return None

    def _pay(self, instructions: int, choices: int) -> None:
        self._meter.spend((instructions + 2) * _STEPS_PER_INSTRUCTION)
        if choices + len(self._trail) > limits.EXPRESSION_CHOICES:
            most = f"{limits.EXPRESSION_CHOICES:,} places to go back to"
            raise limits.LimitReached(f"A regular expression passed the limit of {most}.")

    def _loop_marks(self, loop: int) -> tuple[int, int]:
        passes = self._first_loop + 2 * loop
        return passes, passes + 1

    def _obey(self, instruction: tuple[object, ...], at: int) -> int | None:
        """An instruction that leaves no choice. This gives the place after it, unless it fails."""
        marks, holds = self._marks, True
        match instruction:
            case "open", int(group):
                self._set(3 * group + 2, at)
            case "close", int(group):
                self._set(3 * group, marks[3 * group + 2])
                self._set(3 * group + 1, at)
            case "pass", int(loop):
                passes, began = self._loop_marks(loop)
                self._set(passes, marks[passes] + 1)
                self._set(began, at)
            case "enter", int(loop):
                passes, began = self._loop_marks(loop)
                self._set(passes, 0)
                self._set(began, _UNSET)
            case ("start",):
                holds = at == 0
            case ("end",):
                holds = at == len(self._text)
            case "boundary", wanted:
                holds = (self._is_in_a_word(at - 1) != self._is_in_a_word(at)) == wanted
            case "matched", int(group):
                holds = marks[3 * group] != _UNSET
            case "again", int(group), bool(ignoring_case):
                return self._again(group, ignoring_case, at)
            case "possess", list(code):
                return self._match(code, at)
            case "look", list(code), bool(behind), wanted, int(widest):
                holds = self._is_seen(code, behind, widest, at) == wanted
        return at if holds else None

    def _is_in_a_word(self, at: int) -> bool:
        return 0 <= at < len(self._text) and IN_A_WORD[self._text[at]]

    def _again(self, group: int, ignoring_case: bool, at: int) -> int | None:
        start, end = self._marks[3 * group : 3 * group + 2]
        before, here = self._text[start:end], self._text[at : at + end - start]
        self._meter.spend(len(before) // 10)
        if ignoring_case:
            before, here = lower_case(before), lower_case(here)
        return at + len(here) if start != _UNSET and before == here else None

    def _is_seen(self, code: Code, behind: bool, widest: int, at: int) -> bool:
        if not behind:
            return self._match(code, at) is not None
        for start in range(at, max(at - widest, 0) - 1, -1):
            if self._match(code, start, must_end_at=at) is not None:
                return True
        return False
