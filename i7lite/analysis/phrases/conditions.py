"""Reading conditions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from i7lite.analysis.phrases import actions, calls, history, propositions
from i7lite.analysis.phrases.brackets import halves, unbracketed
from i7lite.analysis.phrases.descriptions import read_adjectives
from i7lite.analysis.phrases.history import Repetition
from i7lite.analysis.phrases.nouns import Link, Noun, callings_in
from i7lite.analysis.phrases.relating import links_at, object_kind
from i7lite.model import ir, kinds
from i7lite.model.kinds import TRUTH, VALUE
from i7lite.model.rules import Activity
from i7lite.problems import quoted
from i7lite.source import Words, outside_brackets, without_the

if TYPE_CHECKING:
    from i7lite.analysis.phrases.reader import Reader


def read_condition(r: Reader, words: Words) -> ir.Expr | None:
    if len(words) == 1:
        return _positive(r, words) or _bare(r, words)
    if inner := unbracketed(words):
        return r.condition(inner)
    return (
        _joined(r, words, "and")
        or _joined(r, words, "or")
        or _counted(r, words)
        or _simple(r, words)
    )


def _joined(r: Reader, words: Words, conjunction: str) -> ir.Expr | None:
    for before, after in halves(words, conjunction) if conjunction in words else ():
        first = r.condition(before[:-1] if len(before) > 1 and before[-1] == "," else before)
        if first is None:
            continue
        with r.seeing(callings_in(first) if "called" in before else ()):
            second = r.condition(after)
        if second is None or _lacks_subject(r, after):
            r.blame(after)
        elif _lacks_subject(r, before):
            r.blame(before)
        else:
            return (ir.And if conjunction == "and" else ir.Or)([first, second])
    return None


def _lacks_subject(r: Reader, words: Words) -> bool:
    """Adjectives alone are a condition, but not one that can be joined to another."""
    return bool(read_adjectives(r, words)) and not (_positive(r, words) or r.reading(words, TRUTH))


def _counted(r: Reader, words: Words) -> ir.Expr | None:
    """A condition that ends like `for the third time` or `more than twice`."""
    rest, repetition = history.split_repetition(words)
    if repetition is None or not rest:
        return None
    if repetition.counting == "turns" and (pattern := actions.pattern(r, _without_we_are(rest))):
        return history.counted_action(r, actions.test(r, pattern), repetition, words)
    if rest[:2] == ("we", "have"):
        return actions.past_action(r, rest, repetition)
    return sentence(r, rest, repetition) or (
        (present := _simple(r, rest))
        and history.over_time(r, present, "present", repetition, words)
    )


def _without_we_are(words: Words) -> Words:
    return words[2:] if words[:2] == ("we", "are") and len(words) > 2 else words


def _simple(r: Reader, words: Words) -> ir.Expr | None:
    if found := _positive(r, words) or sentence(r, words) or _existence(r, words):
        return found
    if words[:3] == ("we", "are", "not") and len(words) > 3:
        negated = _action(r, words[3:])
    else:
        negated = _positive(r, words[1:]) if words[0] == "not" and len(words) > 1 else None
    return ir.Not(negated) if negated else _bare(r, words)


def _positive(r: Reader, words: Words) -> ir.Expr | None:
    """The conditions that `not` can stand in front of."""
    if words in r.scope.options:
        return r.scope.options[words]
    if words[:2] == ("we", "have"):
        return calls.condition(r, words) or actions.past_action(r, words, None)
    return calls.condition(r, words) or _action(r, _without_we_are(words)) or _activity(r, words)


def _action(r: Reader, words: Words) -> ir.Expr | None:
    if pattern := actions.pattern(r, words):
        return ir.Retyped(actions.test(r, pattern), TRUTH)  # one part, however it is tested
    if not r.phrasebook.mentions_action(words):
        return None
    for before, after in (*halves(words, "when"), *halves(words, "while")):
        if test := _action(r, before):
            with r.seeing(callings_in(test)):
                proviso = r.condition(after)
            return ir.And([test, proviso]) if proviso else None
    return None


def _activity(r: Reader, words: Words) -> ir.Expr | None:
    """`printing the name`, or `printing the name of a room`: that activity is going on."""
    if words[0] not in r.phrasebook.activity_openings:
        return None
    for end in range(min(len(words), 12), 0, -1):
        activity = r.world.find(words[:end], Activity)
        if activity is None:
            continue
        rest = words[end:]
        if not rest:
            return r.primitive("going on", activity, kind=TRUTH)
        value = ir.Local("", activity.basis)
        if test := operand_test(r, rest[len(rest) > 1 and rest[0] in ("of", "for") :], value):
            return r.primitive("going on", activity, ir.Closure([value], test, VALUE), kind=TRUTH)
    return None


def operand_test(r: Reader, words: Words, value: ir.Expr) -> ir.Expr | None:
    noun = actions.operand(r, words, value.kind)
    return propositions.matches(r, noun, value) if noun else None


def _bare(r: Reader, words: Words) -> ir.Expr | None:
    """A truth state alone, or adjectives alone, which are about the item described."""
    mismatches = len(r.mismatches)
    value = r.reading(words, TRUTH)
    del r.mismatches[mismatches:]
    if value is not None:
        return value
    adjectives = read_adjectives(r, words)
    if not adjectives:
        return None
    noun = Noun(words).but(adjectives=adjectives)
    implied = r.variable("actor" if r.scope.is_about_actor else "item described")
    return propositions.matches(r, noun, r.scope.it or implied)


def sentence(r: Reader, words: Words, repetition: Repetition | None = None) -> ir.Expr | None:
    """A subject, a verb and an object."""
    for subject, link in _divisions(r, words):
        test = clause(r, subject, link)
        if test is None:
            continue
        if link.tense == "present":  # a count is of the spells of just this, `not` and all
            return history.over_time(r, test, "present", repetition, words) if repetition else test
        positive = clause(r, subject, link._replace(negated=False)) if link.negated else test
        assert positive is not None
        history.refuse_action_variables(positive, words)
        past = history.over_time(r, positive, link.tense, repetition, words)
        return past and (ir.Not(past) if link.negated else past)
    return None


def _divisions(r: Reader, words: Words) -> Iterator[tuple[Words, Link]]:
    for at in outside_brackets(words):
        if words[at] not in r.world.verbs.usage_lengths:
            continue
        if 0 < at < len(words) - 1 and words[at - 1] not in ("which", "who", "that"):
            for link in links_at(r, words, at, finite=True):
                yield words[:at], link


def clause(r: Reader, subject: Words, link: Link) -> ir.Expr | None:
    if subject == ("there",):
        return _exists(r, link) if link.meaning is None and link.tense != "present" else None
    meaning = link.meaning
    wanted = object_kind(meaning.reverse(), VALUE) if meaning else VALUE
    for noun in propositions.nouns(r, subject, wanted, as_term=True):
        party = propositions.as_party(noun, wanted if meaning else kinds.THING)
        for each in (party, noun) if party is not noun else (noun,):
            if test := propositions.quantified(r, each, lambda term: _predicate(r, term, link)):
                _warn_of_the_kind(r, noun, subject)
                return test
    return None if meaning else _with_known_complement(r, subject, link)


def _warn_of_the_kind(r: Reader, noun: Noun, words: Words) -> None:
    if words[0] == "the" and noun.is_kind and " ".join(words[1:]) == str(noun.kind).lower():
        message = f"{quoted(words)} is a kind, so this means any {noun.kind}, not a particular one."
        help = "Write 'the noun', or give it a name with '(called ...)'."
        r.world.problems.warning("old-spelling", words, message, help)


def _predicate(r: Reader, term: ir.Expr, link: Link) -> ir.Expr | None:
    test = propositions.predicate(r, term, link)
    is_action = test is None and term.kind is kinds.ACTION and link.meaning is None
    if is_action and (matching := _action(r, link.rest)):
        test = r.primitive("as action", term, ir.Closure([], matching, VALUE), kind=TRUTH)
        return ir.Not(test) if link.negated else test
    return test


def _with_known_complement(r: Reader, subject: Words, link: Link) -> ir.Expr | None:
    """`red is the colour of the hat`: the other side settles which `red` is meant."""
    other = r.reading(link.rest)
    value = r.reading(subject, other.kind) if other else None
    return value and propositions.predicate(r, value, link)


def _existence(r: Reader, words: Words) -> ir.Expr | None:
    if words[0] == "there" and len(words) > 2:
        for link in links_at(r, words, 1, finite=True):
            if link.meaning is None and link.tense == "present":
                return _exists(r, link)
    return None


def _exists(r: Reader, link: Link) -> ir.Expr | None:
    """`there is` a table entry, or something that fits a description."""
    words, negated = link.rest, link.negated
    is_denied = words[0] == "no" and len(words) > 1
    reference = r.reading(words[1:] if is_denied else words) or r.reading(
        without_the(words[1:] or words)
    )
    if isinstance(reference, ir.Call) and reference.phrase and reference.phrase.exists:
        test: ir.Expr | None = ir.Call(reference.phrase.exists, reference.arguments, TRUTH)
        if test and reference.phrase.chooses_row:
            test = propositions.choosing_row(r, test)
        negated ^= is_denied
    else:
        noun = r.noun(words)
        test = propositions.quantified(r, noun, lambda _: ir.TRUE) if noun else None
    return ir.Not(test) if test and negated else test
