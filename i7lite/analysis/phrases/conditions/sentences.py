"""Reading conditions.

condition   = statement | description            `the coin in the box`: see verbless.py
statement   = ( condition )
            | statement and statement            `and` binds more loosely than `or`
            | statement or statement
            | simple for the third time
            | simple
simple      = [not] phrase | action | activity   see action_conditions.py
            | subject verb object
            | there is description
"""

from __future__ import annotations

from collections.abc import Iterator

from i7lite.analysis.phrases.actions import pattern_tests, patterns
from i7lite.analysis.phrases.conditions import action_conditions, tenses
from i7lite.analysis.phrases.conditions.tenses import Repetition
from i7lite.analysis.phrases.conditions.verbless import verbless
from i7lite.analysis.phrases.descriptions import propositions
from i7lite.analysis.phrases.descriptions.propositions import conjunction
from i7lite.analysis.phrases.descriptions.relations import object_kind, verbs_at
from i7lite.analysis.phrases.descriptions.short_names import named_like_kind
from i7lite.analysis.phrases.matching import calls
from i7lite.analysis.phrases.reading.brackets import unbracketed
from i7lite.analysis.phrases.reading.nouns import Link, callings_in
from i7lite.analysis.phrases.reading.reader import Reader
from i7lite.analysis.phrases.values import is_lone_property
from i7lite.model import ir, kinds, primitives
from i7lite.model.english import RELATIVE_PRONOUNS
from i7lite.model.kinds import TRUTH, VALUE
from i7lite.problems import fixes, messages
from i7lite.source import Words, outside_brackets, spelling, without_article, without_the
from i7lite.wording import after, matches, without_suffix


def read_proviso(r: Reader, words: Words) -> ir.Expr | None:
    """A condition that is attached to something, as one after `when` is to a rule."""
    return r.once(_statement, words) or verbless(r, words, is_proviso=True) or _lenient(r, words)


def read_test(r: Reader, words: Words) -> ir.Expr | None:
    """A condition that a phrase takes, such as `if`. Like any argument, it loses a first `the`."""
    if inner := unbracketed(words):
        return r.test(inner)
    bare = after("the", words)
    if bare and not _begins_with_local(r, words) and (found := r.once(_statement, bare)):
        may_name_kind = bare[0] in r.world.term_lengths
        return conjunction([*(_kind_read_for_name(r, words) if may_name_kind else ()), found])
    return r.once(_statement, words) or verbless(r, words, is_proviso=False) or _lenient(r, words)


def _begins_with_local(r: Reader, words: Words) -> bool:
    """`(called a the hob)` makes a name that has a `the` of its own."""
    return any(r.scope.blocks) and any(words[: len(name)] == name for name in r.scope.visible())


def _kind_read_for_name(r: Reader, words: Words) -> Iterator[ir.Remark]:
    """`if the man is ...` asks about any man, even where there is an "old man"."""
    for subject, link in _divisions(r, words):
        kind = without_article(subject)
        if (meant := named_like_kind(r, subject)) and clause(r, kind, link):
            yield r.remark(
                messages.KIND_READ_FOR_NAME.at(subject, kind=spelling(kind), meant=meant)
            )


def _statement(r: Reader, words: Words) -> ir.Expr | None:
    if inner := unbracketed(words):
        return r.condition(inner)
    return (
        _joined(r, words, "and")
        or _joined(r, words, "or")
        or _counted(r, words)
        or _simple(r, words)
        or _listed(r, words)
    )


def _listed(r: Reader, words: Words) -> ir.Expr | None:
    """Commas mean `or` in `printing the name while looking, listing contents or going`."""
    is_context = r.scope.in_preamble and not r.scope.is_about_actor
    return _joined(r, words, ",") if is_context else None


def _part(r: Reader, words: Words) -> ir.Expr | None:
    """One side of `and` or `or`, where a description alone will not do."""
    return r.once(_statement, words) or _lenient(r, words)


def _joined(r: Reader, words: Words, joiner: str) -> ir.Expr | None:
    if joiner not in words:
        return None
    for left, right in matches(f"(condition) {joiner} (condition)", words):
        left = without_suffix(",", left)
        if first := _part(r, left):
            with r.seeing(callings_in(first) if "called" in left else ()):
                second = _part(r, right)
            if second:
                both = [first, second]
                return ir.And(both, (left, right)) if joiner == "and" else ir.Or(both)
            r.blame(right)
        elif r.noun(left) and _part(r, right):
            r.blame(left)
    return None


def _counted(r: Reader, words: Words) -> ir.Expr | None:
    """A condition that ends like `for the third time` or `more than twice`."""
    rest, repetition = tenses.split_repetition(words)
    if repetition is None or not rest:
        return None
    if found := action_conditions.counted(r, rest, repetition, words):
        return found
    if found := sentence(r, rest, repetition):
        return found
    present = _simple(r, rest) or verbless(r, rest, is_proviso=False) or _lenient(r, rest)
    return present and tenses.over_time(r, present, "present", repetition, words)


def _simple(r: Reader, words: Words) -> ir.Expr | None:
    if found := _deniable(r, words) or sentence(r, words) or existence(r, words):
        return found
    denied = after("not", words)
    found = _deniable(r, unbracketed(denied) or denied) if denied else None
    return found and ir.Not(found)


def _deniable(r: Reader, words: Words) -> ir.Expr | None:
    """The conditions that `not` can stand in front of."""
    if words in r.scope.options:
        return r.scope.options[words]
    if (entry := after("there is", words)) and (found := _entry_exists(r, entry)):
        return found
    return calls.condition(r, words) or action_conditions.happening(r, words)


def _lenient(r: Reader, words: Words) -> ir.Expr | None:
    """What is plain enough as a condition, though Inform does not take it."""
    mismatches = len(r.mismatches)
    value = r.term(words, TRUTH)
    del r.mismatches[mismatches:]
    if value:
        return conjunction(
            [r.remark(messages.TRUTH_STATE_AS_CONDITION.at(words, value=spelling(words))), value]
        )
    denied = after("not", words)
    if pattern := patterns.pattern(r, denied or words):
        warning = r.remark(messages.ACTOR_WITHOUT_TRYING.at(words))
        test = pattern_tests.test(r, pattern)
        return conjunction([warning, ir.Not(test) if denied else test])
    return None


def sentence(r: Reader, words: Words, repetition: Repetition | None = None) -> ir.Expr | None:
    """A subject, a verb and an object."""
    for subject, link in _divisions(r, words):
        test = clause(r, subject, link)
        if test is None:
            continue
        if link.tense == "present":  # a count is of the spells of just this, `not` and all
            return tenses.over_time(r, test, "present", repetition, words) if repetition else test
        positive = clause(r, subject, link._replace(negated=False)) if link.negated else test
        assert positive is not None
        tenses.refuse_action_variables(r, positive, words)
        past = tenses.over_time(r, positive, link.tense, repetition, words)
        return past and (ir.Not(past) if link.negated else past)
    return None


def _divisions(r: Reader, words: Words) -> Iterator[tuple[Words, Link]]:
    for at in outside_brackets(words):
        may_be_verb = words[at] in r.world.verbs.usage_lengths and 0 < at < len(words) - 1
        # With nothing before it, `who` can only be the name of a local.
        if may_be_verb and (at == 1 or words[at - 1] not in RELATIVE_PRONOUNS):
            for link in verbs_at(r, words, at):
                yield words[:at], link


def clause(r: Reader, subject: Words, link: Link) -> ir.Expr | None:
    if subject == ("there",):
        return _exists(r, link) if link.meaning is None and link.tense != "present" else None
    test = _about_noun(r, subject, link)
    if test is None:
        return None if link.meaning else _with_known_complement(r, subject, link)
    lone = [side for side in (subject, link.rest) if is_lone_property(r, side)]
    if lone and lone[0] is subject and link.meaning is None:
        test = _without_owner(r, test, subject)
    elif amounts := lone and [side for side in lone if _is_amount(r, side)]:
        warning = messages.OWNER_NEEDED_HERE.at(amounts[0], prop=spelling(amounts[0]))
        test = ir.And([r.remark(warning), test])
    return conjunction([_the_kind(r, subject), _the_kind(r, link.rest), test])


def _about_noun(r: Reader, subject: Words, link: Link) -> ir.Expr | None:
    meaning = link.meaning
    wanted = object_kind(meaning.reverse(), VALUE) if meaning else VALUE
    for noun in propositions.nouns(r, subject, wanted, as_term=True):
        party = propositions.as_party(noun, wanted if meaning else kinds.THING)
        for each in (party, noun) if party is not noun else (noun,):
            if test := propositions.quantified(r, each, lambda term: _predicate(r, term, link)):
                return test
    return None


def _the_kind(r: Reader, words: Words) -> ir.Expr:
    """Beside a verb, `the weapon` is not a description: it can only be short for a name."""
    if words[0] != "the" or propositions.is_named(r, without_the(words)):
        return ir.TRUE
    noun = r.noun(words)
    if noun is None or noun.kind is None or r.term(words):
        return ir.TRUE
    meant = named_like_kind(r, words)
    if meant is None:
        described = without_the(words)
        article = "an" if described[0][0] in "aeiou" else "a"
        is_plural = " ".join(described).endswith(noun.kind.plural.lower())
        fix = fixes.reworded(words, "{}" if is_plural else article + " {}", described)
        return r.remark(messages.OLD_THE_BEFORE_KIND.at(words, kind=noun.kind, fix=fix))
    if r.scope.in_preamble:
        return r.remark(messages.SHORT_NAME_REFUSED.at(words, meant=meant))
    return ir.TRUE


def _is_amount(r: Reader, words: Words) -> bool:
    value = r.term(words)
    return value is not None and value.kind.is_arithmetic


def _without_owner(r: Reader, fact: ir.Expr, name: Words) -> ir.Expr:
    """`now the weight is 3` changes the item described, but a test compares the property itself.

    That is never equal to any value, except that it counts as true.
    """
    if isinstance(fact, ir.Not):
        return ir.Not(_without_owner(r, fact.operand, name))
    if not (isinstance(fact, ir.Related) and fact.meaning is None):
        return fact
    result = fact.right if fact.right.kind is TRUTH else ir.FALSE
    test = ir.And(
        [
            r.remark(
                messages.PROPERTY_WITHOUT_OWNER.at(name, name=spelling(without_article(name)))
            ),
            result,
        ]
    )
    return ir.Related(None, fact.left, fact.right, test)


def _predicate(r: Reader, term: ir.Expr, link: Link) -> ir.Expr | None:
    test = propositions.predicate(r, term, link)
    is_action = test is None and term.kind is kinds.ACTION and link.meaning is None
    if is_action and (matching := action_conditions.matching(r, link.rest)):
        test = r.call(primitives.AS_ACTION, term, ir.Closure([], matching, VALUE))
        return ir.Not(test) if link.negated else test
    return test


def _with_known_complement(r: Reader, subject: Words, link: Link) -> ir.Expr | None:
    """`red is the colour of the hat`: the other side settles which `red` is meant."""
    other = r.term(link.rest)
    value = r.term(subject, other.kind) if other else None
    return value and propositions.predicate(r, value, link)


def existence(r: Reader, words: Words) -> ir.Expr | None:
    if words[0] == "there" and len(words) > 2:
        for link in verbs_at(r, words, 1):
            if link.meaning is None and link.tense == "present":
                return _exists(r, link)
    return None


def _exists(r: Reader, link: Link) -> ir.Expr | None:
    """`there is` a table entry, or something that fits a description."""
    words = link.rest
    if test := _entry_exists(r, words):
        return ir.Not(test) if link.negated else test
    if (denied := after("no", words)) and (test := _entry_exists(r, denied)):
        return test if link.negated else ir.Not(test)
    noun = r.noun(words)
    test = propositions.quantified(r, noun, lambda _: ir.TRUE) if noun else None
    if not (test and link.negated):
        return test
    if link.tense != "present":
        return ir.Not(test)
    return conjunction([r.remark(messages.THERE_IS_NOT.at(link.verb)), test])


def _entry_exists(r: Reader, words: Words) -> ir.Expr | None:
    entry = r.reading(words) or r.reading(without_article(words))
    if not (isinstance(entry, ir.Call) and entry.phrase and entry.phrase.exists):
        return None
    test = ir.Call(entry.phrase.exists, entry.arguments, TRUTH)
    test.citation = entry.citation
    return test
