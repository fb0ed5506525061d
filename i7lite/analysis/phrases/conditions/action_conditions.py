"""Conditions about actions and activities: `we are taking the lamp`, `we have looked`."""

from collections.abc import Iterator
from typing import NamedTuple

from i7lite.analysis.phrases.actions import pattern_tests, patterns
from i7lite.analysis.phrases.actions.action_names import Operands, applications
from i7lite.analysis.phrases.actions.patterns import ANYTHING, operand
from i7lite.analysis.phrases.conditions import tenses
from i7lite.analysis.phrases.conditions.tenses import Repetition
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.reading.citations import citing, naming
from i7lite.analysis.phrases.reading.nouns import Noun, callings_in
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.model import ir, primitives
from i7lite.model.code import Citation
from i7lite.model.entities import NO_OBJECT
from i7lite.model.kinds import OBJECT, TRUTH, VALUE
from i7lite.model.rules import Action, Activity
from i7lite.problems import messages
from i7lite.source import Words
from i7lite.wording import after, match, matches, without_prefix

_LONGEST_ACTIVITY = 12  # words


class _Past(NamedTuple):
    """A wording for an action in the past. Whoever it names, anyone's success counts."""

    wording: str
    has_participle: bool = False  # `taken`, and not `taking`


_PAST = (
    _Past("we have not? tried (action)"),
    _Past("we have not? asked (actor) to try (action)"),
    _Past("(actor) has not? tried (action)"),
    _Past("we have not? (action)", has_participle=True),
    _Past("an actor has not? (action)", has_participle=True),
)


def happening(r: Reader, words: Words) -> ir.Expr | None:
    """Whether an action is happening or has happened, or an activity is going on."""
    if r.scope.in_preamble and not r.scope.is_about_actor:  # where one name could mean either
        return _going_on(r, words) or _past(r, words, None) or _present(r, words)
    return _past(r, words, None) or _present(r, words) or _going_on(r, words)


def counted(r: Reader, words: Words, repetition: Repetition, whole: Words) -> ir.Expr | None:
    """`jumping for three turns`, or `we have jumped twice`."""
    pattern = patterns.pattern(r, without_prefix("we are", words), needs_trying=True)
    if pattern and repetition.counting == "turns":
        return tenses.counted_action(r, pattern_tests.test(r, pattern), repetition, whole)
    return _past(r, words, repetition)


def _present(r: Reader, words: Words) -> ir.Expr | None:
    if not r.phrasebook.mentions_action(words):
        return None
    if denied := after("we are not", words):
        test = matching(r, denied, needs_trying=True)
        return test and ir.Not(test)
    parts = match("(actor) not trying (action)", words) or match("(actor) not (action)", words)
    if parts and (parts[0] == ("an", "actor") or "trying" in words):
        pattern = patterns.pattern_by(r, *parts)
        return ir.Not(pattern_tests.test(r, pattern)) if pattern else None
    return matching(r, without_prefix("we are", words), needs_trying=True)


def matching(r: Reader, words: Words, needs_trying: bool = False) -> ir.Expr | None:
    """Whether the current action fits a pattern, which may end with `when` and a condition."""
    if pattern := patterns.pattern(r, words, needs_trying):
        return ir.Retyped(pattern_tests.test(r, pattern), TRUTH)  # one part, however it is tested
    for action, proviso in matches("(action) when/while (condition)", words):
        if test := matching(r, action, needs_trying):
            with r.seeing(callings_in(test)):
                condition = r.condition(proviso)
            return ir.And([test, condition]) if condition else None
    return None


def _going_on(r: Reader, words: Words) -> ir.Expr | None:
    """`printing the name`, or `printing the name of a room`."""
    if words[0] not in r.phrasebook.activity_openings:
        return None
    for end in range(min(len(words), _LONGEST_ACTIVITY), 0, -1):
        activity, rest = r.world.find(words[:end], Activity), words[end:]
        if activity and not rest:
            return naming(r.call(primitives.GOING_ON, activity), words, activity)
        if activity and (noun := operand(r, without_prefix("of/for", rest), activity.basis)):
            value = ir.Local("", activity.basis)
            if test := propositions.matches(r, noun, value):
                wanted = ir.Closure([value], test, VALUE)
                return naming(r.call(primitives.GOING_ON, activity, wanted), words, activity)
    return None


def _past(r: Reader, words: Words, repetition: Repetition | None) -> ir.Expr | None:
    if "have" not in words and "has" not in words:
        return None
    for action, operands, is_denied in _past_actions(r, words):
        if done := _has_happened(r, action, operands, repetition, words):
            done = citing(done, Citation(words, action, operands))
            return ir.Not(done) if is_denied else done
    return None


def _past_actions(r: Reader, words: Words) -> Iterator[tuple[Action, Operands, bool]]:
    is_denied = match("(actor) have/has not (rest)", words) is not None
    for wording, has_participle in _PAST:
        for *actor, deed in matches(wording, words):
            if not actor or actor[0] == ("an", "actor") or operand(r, actor[0], OBJECT):
                for action, operands in applications(r, deed, past=has_participle):
                    yield action, operands, is_denied


def _has_happened(
    r: Reader, action: Action, operands: Operands, repetition: Repetition | None, words: Words
) -> ir.Expr | None:
    first, second = operands
    if second and second not in ANYTHING:
        r.complain(messages.PAST_SECOND_NOUN.at(second))
        return None
    noun = operand(r, first, action.slots[0].kind) if first else None
    if first and (noun is None or not noun.domain.is_object):
        return None
    done = propositions.quantified(
        r,
        noun or Noun(words, value=ir.Const(NO_OBJECT, OBJECT)),
        lambda each: r.call(primitives.ACTION_HAS_HAPPENED, action, each),
    )
    if done and repetition:
        done = tenses.since_action(r, done, repetition, words)
    if done and "called" in words:
        tenses.refuse_locals(r, done, words)
    if done and not repetition and (len(action.slots) > 1 or (noun and noun.value is None)):
        done = ir.And([r.remark(messages.PAST_ACTION_TOO_DETAILED.at(words)), done])
    return done
