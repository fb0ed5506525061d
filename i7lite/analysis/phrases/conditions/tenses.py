"""Conditions that look back: past tenses, and counts of times and turns."""

from typing import Any, NamedTuple

from i7lite.analysis.phrases.descriptions.determiners import cardinal
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, primitives
from i7lite.model.kinds import NUMBER, ROW, TRUTH
from i7lite.model.routines import Routine
from i7lite.model.rules import PastCondition
from i7lite.model.verbs import Tense
from i7lite.problems import Mistake, messages
from i7lite.source import Words, name_of
from i7lite.wording import before, without_suffix

_ORDINALS = name_of(
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
)
_ADVERBS = {"once": 1, "twice": 2, "thrice": 3}
_UNITS = {"time": "times", "times": "times", "turn": "turns", "turns": "turns"}
_COMPARISONS = {
    "exactly/only": "==",
    "at least": ">=",
    "at most": "<=",
    "more than": ">",
    "over": ">",
    "less/fewer than": "<",
    "under": "<",
}


class Repetition(NamedTuple):
    """`for more than three turns`. With no comparison, the tense decides what is meant."""

    counting: str
    comparison: Any
    amount: int
    upto: int | None = None

    @property
    def breadth(self) -> int:
        if self.upto is not None:
            return self.upto - self.amount + 1
        return {">": 10**6 - self.amount - 1, ">=": 10**6 - self.amount, "<": self.amount - 1,
                "<=": self.amount}.get(self.comparison, 1)  # fmt: skip


def _number(word: str) -> int | None:
    if word in _ORDINALS:
        return _ORDINALS.index(word)
    return cardinal(
        word[:-2] if word[0].isdigit() and word[-2:] in ("st", "nd", "rd", "th") else word
    )


def split_repetition(words: Words) -> tuple[Words, Repetition | None]:
    """Take `twice`, `for at least three turns` or `for the second to fourth time` off the end."""
    upto = None
    if words[-1] in _ADVERBS:
        counting, amount, rest = "times", _ADVERBS[words[-1]], words[:-1]
    elif words[-1] in _UNITS and len(words) > 1 and (number := _number(words[-2])) is not None:
        counting, amount, rest = _UNITS[words[-1]], number, words[:-2]
        if (start := before("to/or", rest)) and (lower := _number(start[-1])) is not None:
            amount, upto, rest = lower, amount, start[:-1]
    else:
        return words, None
    rest = without_suffix("the", rest)
    wording = next((each for each in _COMPARISONS if before(each, rest)), "")
    rest = without_suffix("for", without_suffix("the", without_suffix(wording, rest)))
    return rest, Repetition(counting, _COMPARISONS.get(wording), amount, upto)


def over_time(
    r: Reader, test: ir.Expr, tense: Tense, repetition: Repetition | None, words: Words
) -> ir.Expr:
    record = _record(r, test, words, is_action=False)
    if repetition is None:
        return r.call(primitives.HISTORY, record, tense, None, kind=TRUTH)
    count = r.call(primitives.HISTORY, record, tense, repetition.counting, kind=NUMBER)
    return compare_count(count, repetition, "==" if tense == "present" else ">=")


def counted_action(r: Reader, test: ir.Expr, repetition: Repetition, words: Words) -> ir.Expr:
    return ir.And([test, count_test(r, test, repetition, words)])


def count_test(r: Reader, test: ir.Expr, repetition: Repetition, words: Words) -> ir.Expr:
    """Whether the actions that pass a test have been tried as often as the repetition says."""
    record = _record(r, test, words, is_action=True)
    count = r.call(primitives.ACTION_COUNT, record, repetition.counting)
    return compare_count(count, repetition, "==")


def since_action(r: Reader, done: ir.Expr, repetition: Repetition, words: Words) -> ir.Expr:
    """`we have jumped for two turns`. It becomes true only once, so `twice` is never so."""
    if repetition.counting == "times" and repetition.amount > 1:
        raise Mistake(messages.PAST_ACTION_COUNTED.at(words))
    return over_time(r, done, "present", repetition, words)


def compare_count(count: ir.Expr, repetition: Repetition, usual: Any) -> ir.Expr:
    if repetition.upto is not None:
        return ir.Compare(
            "in", count, ir.Const(range(repetition.amount, repetition.upto + 1), NUMBER)
        )
    return ir.Compare(repetition.comparison or usual, count, ir.Const(repetition.amount, NUMBER))


def _record(r: Reader, test: ir.Expr, words: Words, is_action: bool) -> PastCondition:
    """Have the game keep a history of a test, which must make sense at any moment."""
    refuse_locals(r, test, words)
    key = r.analysis.site(words[0], len(words), " ".join(words))
    routine = Routine(words)
    routine.body = [ir.Return(test)]
    wording = " ".join(split_repetition(words)[0])
    return r.analysis.made(PastCondition(routine, key, wording, is_action))


def refuse_locals(r: Reader, test: ir.Expr, words: Words) -> None:
    visible = {*r.scope.visible().values(), r.scope.it}
    for node in test.walk():
        if isinstance(node, ir.Bind) and node.calling:
            reason = "give a name with '(called ...)'"
        elif isinstance(node, ir.Local) and node in visible:
            if node.kind is ROW and r.scope.in_preamble and r.scope.is_about_actor:
                continue
            reason = "use a table row" if node.kind is ROW else f"use the name '{node.name}'"
        else:
            continue
        raise Mistake(messages.PAST_CANNOT_BE_RECORDED.at(words, reason=reason))


def refuse_action_variables(r: Reader, test: ir.Expr, words: Words) -> None:
    nouns = r.standard.noun, r.standard.second_noun
    for node in test.walk():
        if isinstance(node, ir.Global) and node.variable in nouns:
            raise Mistake(messages.ACTION_VARIABLE_IN_PAST.at(words, variable=node.variable.name))
