"""Leaving a loop, a phrase or a rule, and running other rules and actions."""

from __future__ import annotations

from i7lite.analysis.phrases.reading.conversions import default, inner_kind, is_wider_list, owned
from i7lite.analysis.phrases.reading.phrasebook import form
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, kinds, primitives
from i7lite.model.kinds import NO_VALUE, TRUTH, VALUE
from i7lite.model.rules import Activity, Outcome
from i7lite.problems import Mistake, messages
from i7lite.source import Words, name_of, without_the

Code = list[ir.Statement] | None


@form("do", "do nothing")
def _do_nothing(r: Reader) -> Code:
    return []


def _jump(r: Reader, leaves_loop: bool) -> Code:
    if not r.scope.loops:
        raise Mistake(messages.OUTSIDE_LOOP.at(r.words))
    return [ir.Jump(leaves_loop)]


form("do", "break")(lambda r: _jump(r, leaves_loop=True))
form("do", "next")(lambda r: _jump(r, leaves_loop=False))


def ending_with(r: Reader, decided: bool) -> ir.Statement:
    """Leave the rule or phrase. One that owes a value gives the default."""
    if r.scope.result not in (NO_VALUE, TRUTH):
        return ir.Return(default(r.world, r.scope.result))
    return ir.Return(ir.TRUE if decided else ir.FALSE)


def _check_owes_nothing(r: Reader) -> None:
    if r.scope.result not in (NO_VALUE, kinds.UNKNOWN):
        help = messages.USE_DECIDE_YES if r.scope.result is TRUTH else messages.USE_DECIDE_ON
        raise Mistake(messages.LEAVES_WITHOUT_DECIDING.at(r.words, help=help))


@form("do", "stop", "stop the action")
def _stop(r: Reader) -> Code:
    _check_owes_nothing(r)
    return [ending_with(r, True)]


@form("do", "continue the action", "continue the activity", "make no decision")
def _continue(r: Reader) -> Code:
    _check_owes_nothing(r)
    return [ending_with(r, False)]


def _answer(r: Reader, answer: ir.Expr) -> Code:
    if r.scope.book and isinstance(r.scope.book.owner, Activity):
        return deciding(r, answer is ir.TRUE)
    if r.scope.result is not TRUTH and not r.scope.rule:
        help = messages.USE_STOP_HERE if r.scope.result is NO_VALUE else messages.USE_DECIDE_ON_HERE
        raise Mistake(messages.YES_OR_NO_MISPLACED.at(r.words, help=help))
    return [ir.Return(answer)]


form("do", "yes", "decide yes")(lambda r: _answer(r, ir.TRUE))
form("do", "no", "decide no")(lambda r: _answer(r, ir.FALSE))


@form("do", "decide on (words)")
def _decide_on(r: Reader, words: Words) -> Code:
    if r.scope.result is NO_VALUE:
        raise Mistake(messages.DECIDE_ON_MISPLACED.at(r.words))
    value = r.value(words, r.scope.result)
    if value and is_wider_list(value.kind, r.scope.result):
        r.mismatches.append((words, value.kind, r.scope.result))
        return None
    return [ir.Return(owned(r.world, value))] if value else None


def deciding(r: Reader, outcome: bool | Outcome, *result: ir.Expr) -> list[ir.Statement]:
    _check_owes_nothing(r)
    if isinstance(outcome, Outcome):
        decided = outcome.success is not None
        return [ir.Do(r.call(primitives.NAMED_OUTCOME, outcome)), ending_with(r, decided)]
    return [
        ir.Do(r.call(primitives.SUCCEED if outcome else primitives.FAIL, *result)),
        ending_with(r, True),
    ]


form("do", "the? rule succeeds")(lambda r: deciding(r, True))
form("do", "the? rule fails", "reject the player's command")(lambda r: deciding(r, False))


@form("do", "rule succeeds with result (words)")
def _produce(r: Reader, words: Words) -> Code:
    book = r.scope.book
    if book and book.result is NO_VALUE:
        raise Mistake(messages.RULEBOOK_GIVES_NO_RESULT.at(r.words, book=book.name))
    if not r.scope.rule:
        raise Mistake(messages.RESULT_OUTSIDE_RULE.at(r.words))
    value = r.value(words, book.result if book else VALUE)
    return deciding(r, True, owned(r.world, value)) if value else None


def named_outcome(r: Reader, words: Words) -> Code:
    r.words = words
    book = r.scope.book
    for spelt in (words, without_the(words)):
        for outcome in book.outcomes if book else ():
            if name_of(outcome.name) == spelt:
                return deciding(r, outcome)
    other = r.phrasebook.outcome(words)
    if other and book:
        raise Mistake(messages.OUTCOME_OF_OTHER_RULEBOOK.at(words, book=book.name))
    if other and not r.scope.rule:
        raise Mistake(messages.OUTCOME_OUTSIDE_RULE.at(words))
    return other and deciding(r, other)


def following(r: Reader, rule: ir.Expr, words: Words) -> ir.Expr | None:
    """A call that follows a rule or rulebook, and gives the rule that decided, if any did."""
    if not words:
        return r.call(primitives.FOLLOW, rule)
    basis = inner_kind(rule)
    value = r.value(words, VALUE if basis in (kinds.ACTION, NO_VALUE) else basis)
    return value and r.call(primitives.FOLLOW_FOR, rule, value)


@form("do", "follow (value based rule)", "follow (value based rule) for (words)")
def _follow(r: Reader, rule: ir.Expr, words: Words = ()) -> Code:
    call = following(r, rule, words)
    return [ir.Do(call)] if call else None


@form("do", "abide by (value based rule)", "abide by (value based rule) for (words)")
def _abide(r: Reader, rule: ir.Expr, words: Words = ()) -> Code:
    _check_owes_nothing(r)
    call = following(r, rule, words)
    return [ir.If(call, [ending_with(r, True)], [])] if call else None


@form(
    "do",
    "anonymously abide by (value based rule)",
    "anonymously abide by (value based rule) for (words)",
)
def _abide_anonymously(r: Reader, rule: ir.Expr, words: Words = ()) -> Code:
    call, decider = following(r, rule, words), ir.Local("", VALUE)
    leaving = ir.Return(decider) if r.scope.rule else ending_with(r, True)
    return [ir.Assign(decider, call), ir.If(decider, [leaving], [])] if call else None


@form("do", "try (action)")
def _try(r: Reader, action: ir.Expr) -> Code:
    return [ir.Do(r.call(primitives.TRY, action, False))]


@form("do", "silently try (action)", "try silently (action)")
def _try_silently(r: Reader, action: ir.Expr) -> Code:
    return [ir.Do(r.call(primitives.TRY, action, True))]


@form("do", "convert to (action name) on (object)")
def _convert(r: Reader, action: ir.Expr, noun: ir.Expr) -> Code:
    return [ir.Do(r.call(primitives.CONVERT, action, noun)), ending_with(r, True)]


@form("do", "convert to special going-with-push action")
def _convert_to_pushing(r: Reader) -> Code:
    return [ir.Do(r.call(primitives.GO_PUSHING)), ending_with(r, True)]


@form("do", "convert to request of (object) to perform (action name) with (object) and (object)")
def _convert_to_request(r: Reader, actor: ir.Expr, action: ir.Expr, *nouns: ir.Expr) -> Code:
    request = r.call(primitives.MAKE_ACTION, action, actor, *nouns, True)
    return [ir.Do(r.call(primitives.TRY, request, False)), ending_with(r, True)]
